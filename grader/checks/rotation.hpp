#pragma once

#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

Outcome check_rotation(const Subject& subject);

}  // namespace rastercheck::grader
