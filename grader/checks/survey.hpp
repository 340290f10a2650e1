#pragma once

#include "grader/checks/stage.hpp"

namespace rastercheck::grader {

struct Survey {
    enum class Result { found, blank, unrecognised, not_swapped };
    Result result = Result::found;
    Frame frame;                  // As it came.
    std::array<bool, 2> draws{};  // Anticlockwise triangles, and clockwise ones.
    bool fills_boxes = false;
};

// Draws the landmarks, and sets the stage's size, layout and winding from them.
Survey survey_stage(Stage& stage);

}  // namespace rastercheck::grader
