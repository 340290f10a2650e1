#pragma once

#include "grader/checks/stage.hpp"

namespace rastercheck::grader {

// Has spare cores begin on the scenes that a right program is asked for. They are fitted to what
// the stage knows so far, so a wrong guess costs only time.
void expect_usual_scenes(const Stage& stage);

}  // namespace rastercheck::grader
