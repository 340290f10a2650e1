#include "grader/checks/projection_expected.hpp"

namespace rastercheck::grader {

bool is_about(double value, double wanted) {
    return std::abs(value - wanted) <= 10 * cell_error * std::abs(wanted);
}

bool spans_depth_range(const ProjectionCall& call) {
    const auto [low, high] =
        std::minmax({call.lens.depth_at(call.near), call.lens.depth_at(call.far)});
    const auto is = [](double value, int end) { return std::abs(value - end) < 5 * cell_error; };
    return (is(low, -1) && (is(high, 1) || is(high, 0))) || (is(low, 0) && is(high, 1));
}

bool has_product_reversed(const ProjectionCall& call) {
    const double w_of_z = std::abs(call.lens.cells[3][2]);
    const double w_offset = std::abs(call.lens.cells[3][3]);
    const double middle = (call.near + call.far) / 2;
    return is_about(w_offset, middle * w_of_z) || is_about(w_offset, middle) ||
           (is_about(w_of_z, 2 / (call.far - call.near)) && !spans_depth_range(call));
}

Lens with_depth_put_right(const ProjectionCall& call) {
    Lens lens{opengl_projection(call.fov_degrees, call.aspect, call.near, call.far)};
    if (!call.lens.has_perspective()) return lens;
    const double w = std::copysign(1, call.lens.w_per_distance());
    const double direction = call.lens.nearer_is_larger() ? -w : w;
    lens.ahead = call.lens.ahead;
    lens.cells[2] = {0, 0, -lens.ahead * direction * lens.cells[2][2],
                     direction * lens.cells[2][3]};
    lens.cells[3][2] = w * lens.ahead;
    return lens;
}

Matrix expected_for(const ProjectionCall& call) {
    const bool keeps_depth =
        call.lens.has_perspective() && call.lens.cells[2][3] != 0 && !has_product_reversed(call);
    const double magnification = 1 / std::tan(radians(call.fov_degrees) / 2);
    return (keeps_depth ? call.lens : with_depth_put_right(call))
        .focused(magnification / call.aspect, magnification)
        .cells;
}

MatrixEvidence evidence_for(const ProjectionCall& call, const Matrix& expected) {
    const double tolerance =
        10 * cell_error * std::max(std::abs(expected[3][2]), std::abs(expected[1][1]));
    return {call.name(), expected, call.lens.cells,
            differing_cells(expected, call.lens.cells, tolerance)};
}

}  // namespace rastercheck::grader
