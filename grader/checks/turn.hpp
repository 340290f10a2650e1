#pragma once

#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

// Whether -r ANGLE or a key turns the triangle. `other_fault` says that a wrong matrix may hide it.
Outcome check_turn(const Subject& subject, bool other_fault);

}  // namespace rastercheck::grader
