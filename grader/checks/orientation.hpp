#pragma once

#include <optional>

#include "grader/checks/projection.hpp"
#include "grader/checks/sheet.hpp"
#include "grader/checks/survey.hpp"

namespace rastercheck::grader {

// A frame that is flipped only to undo a flipped matrix is no second fault: the matrix's finding
// is then told of it. Any other flipped frame gives a finding of its own.
std::optional<Finding> judge_way_up(const Stage& stage, const Survey& survey,
                                    const ProjectionOutcome& projection, Sheet& sheet);

}  // namespace rastercheck::grader
