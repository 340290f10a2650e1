#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "grader/build/sources.hpp"
#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

struct BuildFailure {
    enum class Kind { compile, link, limit, only_with_probe };
    Kind kind = Kind::compile;
    std::string variant;  // Of the finding that tells the student.
    std::string first_error;
    std::string log;
    std::optional<Location> place;
};

struct Build {
    std::filesystem::path program;  // In the cache. Empty after a failure.
    std::optional<BuildFailure> failure;
    Sources sources;             // As they were built, with whatever remedies they needed.
    std::vector<Finding> notes;  // About what was supplied.
    Provenance provenance;
};

struct BuildOptions {
    std::function<void()> on_preparing = [] {};  // Before the one-time work for a new compiler.
    bool has_spare_core = false;
    std::string salt;  // A program is reused from the cache if its sources and this are the same.
    bool is_draft = false;  // Any error lies in what the caller wrote in, and needs no explaining.
    std::function<void()> on_lull = [] {};  // From any thread, when a compile leaves a core idle.
};

Build build_program(const Sources& sources, const BuildOptions& options);

}  // namespace rastercheck::grader
