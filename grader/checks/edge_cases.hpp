#pragma once

#include "grader/checks/pattern.hpp"

namespace rastercheck::grader {

// Advice only. `seams_are_right` is false for a program whose seams are known to be dark.
Outcome check_edge_cases(Stage& stage, const Pattern& pattern, bool seams_are_right);

}  // namespace rastercheck::grader
