#pragma once

#include "grader/checks/scenes.hpp"
#include "grader/probe/runner.hpp"

namespace rastercheck::grader {

struct Frame {
    Scene scene;  // As it was sent.
    reference::Image picture;
    Run run;
};

}  // namespace rastercheck::grader
