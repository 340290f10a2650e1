#pragma once

#include "grader/checks/sheet.hpp"
#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

// Shows what a wrong model or projection matrix does to the course's scene, beside its golden.
// The pictures explain a fault, and never decide one.
void illustrate_matrix_faults(const Subject& subject, Assignment assignment, Sheet& sheet);

// The golden of the course's own scene, as this program should draw it.
std::string course_golden(Assignment assignment, const Sheet& sheet);

}  // namespace rastercheck::grader
