#pragma once

#include "grader/checks/projection.hpp"
#include "grader/checks/sheet.hpp"

namespace rastercheck::grader {

// Throws Interrupted.
Outcome check_wireframe(const Subject& subject, const ProjectionOutcome& projection, Sheet& sheet);

}  // namespace rastercheck::grader
