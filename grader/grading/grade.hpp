#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "grader/intake/intake.hpp"
#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

struct GradeOptions {
    std::uint64_t seed = 101;
    // Told of each step as it starts: "prepare" (once per compiler), or a check's id.
    std::function<void(std::string_view step)> on_step = [](std::string_view) {};
    unsigned spare_cores = 0;  // Besides the caller's, for compiling and drawing.
    // Told of the faults that are known, as the search for their lines starts.
    std::function<void(const std::vector<Finding>&)> on_locating = [](const auto&) {};
    std::function<void()> on_lull = [] {};  // From any thread, when a core has nothing to do.
};

// Builds, runs and judges one program. Throws if rastercheck itself fails.
Verdict grade(const Submission& submission, const GradeOptions& options);

}  // namespace rastercheck::grader
