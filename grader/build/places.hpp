#pragma once

#include <optional>
#include <string>

#include "grader/build/sources.hpp"
#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

// Nothing for a file that is not the student's.
std::optional<Location> place_at(const Sources& sources, std::size_t file, int line);

// The first `file:line` in a tool's output that lies in the student's own code.
std::optional<Location> first_own_place(const Sources& sources, const std::string& output);

std::string with_real_names(const Sources& sources, const std::string& output);

}  // namespace rastercheck::grader
