#pragma once

#include <filesystem>
#include <optional>

#include "grader/verdict/verdict.hpp"

// A verdict is kept so that another rubric or language needs no second build. It holds the
// expected answers at every feedback level, so it never goes to a student with their result.
namespace rastercheck::grader {

void store_verdict(const Verdict& verdict, const std::filesystem::path& file);

// Nothing if the file is missing or damaged.
std::optional<Verdict> stored_verdict(const std::filesystem::path& file);

}  // namespace rastercheck::grader
