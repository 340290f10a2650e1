#pragma once

#include "grader/checks/inside.hpp"
#include "grader/checks/pattern.hpp"

namespace rastercheck::grader {

Outcome check_coverage(Stage& stage, const Pattern& pattern);

// For a program whose inside test is plainly wrong: the frames must follow its answers.
Outcome check_coverage_by_answers(Stage& stage, const InsideReading& inside);

}  // namespace rastercheck::grader
