#pragma once

#include "grader/checks/inside.hpp"
#include "grader/checks/survey.hpp"

namespace rastercheck::grader {

// Right frames are what an inside test is for. They overrule the outcome so far, `inside`, for a
// function that the program does not use, or whose convention is unknown to us.
Outcome settle_inside(const Subject& subject, const InsideReading& reading, const Survey& survey,
                      bool frames_are_right, Outcome inside);

}  // namespace rastercheck::grader
