#pragma once

#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

Outcome check_model(const Subject& subject);

}  // namespace rastercheck::grader
