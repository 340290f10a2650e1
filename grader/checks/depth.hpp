#pragma once

#include <optional>

#include "grader/checks/pattern.hpp"

namespace rastercheck::grader {

struct DepthSetting {
    // The student's own, if the stage uses it. With ours in its place, either direction passes.
    std::optional<Lens> lens;
    bool needed_clearing = false;  // Nothing was drawn until we cleared the buffer for it.
};

Outcome check_depth(Stage& stage, const Pattern& pattern, const DepthSetting& setting);

// Advice, for a program whose depth is otherwise right.
Outcome check_depth_finely(Stage& stage, const Pattern& pattern, const Lens& lens);

// The stored depth, over its change for a change of 1 in 1/distance.
double depth_leverage(const Lens& lens);

}  // namespace rastercheck::grader
