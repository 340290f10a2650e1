#include "grader/checks/lens.hpp"

namespace rastercheck::grader {

bool Lens::has_perspective() const {
    const auto is_finite = [](float cell) { return std::isfinite(cell); };
    return std::ranges::all_of(floats_of(cells), is_finite) && cells[3][2] != 0;
}

Lens Lens::focused(double x_magnification, double y_magnification) const {
    return {{{{x_magnification * w_per_distance(), 0, 0, 0},
              {0, y_magnification * w_per_distance(), 0, 0},
              {0, 0, cells[2][2], cells[2][3]},
              {0, 0, cells[3][2], 0}}},
            ahead};
}

Lens standard_lens() {
    return {opengl_projection(45, 1, 0.1, 50)};
}

}  // namespace rastercheck::grader
