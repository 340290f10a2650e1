#pragma once

#include "grader/checks/projection.hpp"
#include "grader/checks/sheet.hpp"

namespace rastercheck::grader {

// Assignment 2's checks: inside, coverage, depth, edge-cases and supersampling.
void check_filling(const Subject& subject, const ProjectionOutcome& projection, Sheet& sheet);

}  // namespace rastercheck::grader
