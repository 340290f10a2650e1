#pragma once

#include "grader/checks/pattern.hpp"

namespace rastercheck::grader {

// `depth_is_right` says whether a seam's colours can be held to the order of depth.
Outcome check_supersampling(Stage& stage, const Pattern& pattern, bool depth_is_right);

}  // namespace rastercheck::grader
