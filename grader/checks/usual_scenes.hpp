#pragma once

#include "grader/checks/edge_cases.hpp"

// Has spare cores begin on the scenes that a program is likely to be asked for. They are fitted to
// what the stage knows so far, so a wrong guess costs only time.
namespace rastercheck::grader {

void expect_usual_scenes(const Stage& stage);

// Which of these are asked for depends on what the graded scenes showed.
void expect_advice_scenes(const Stage& stage, Soundness sound, bool with_mirror);

}  // namespace rastercheck::grader
