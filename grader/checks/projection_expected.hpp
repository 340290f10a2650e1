// What a call should have returned, in the student's own conventions.
#pragma once

#include "grader/checks/projection_calls.hpp"

namespace rastercheck::grader {

bool is_about(double value, double wanted);

// The usual ranges are -1 to 1, and 0 to 1, either way round or negated.
bool spans_depth_range(const ProjectionCall& call);

// With the squeeze to a box applied last, w becomes the box's z, shifted or scaled or both.
bool has_product_reversed(const ProjectionCall& call);

// It keeps the call's sign of w and direction of depth.
Lens with_depth_put_right(const ProjectionCall& call);

// Depth is left as the student has it, where that is only a matter for advice.
Matrix expected_for(const ProjectionCall& call);

MatrixEvidence evidence_for(const ProjectionCall& call, const Matrix& expected);

}  // namespace rastercheck::grader
