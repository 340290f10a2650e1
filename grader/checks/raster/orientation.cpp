#include "grader/checks/raster/orientation.hpp"

namespace rastercheck::grader {

std::optional<Finding> flipped_frame(const Conventions& conventions) {
    const Calibration& found = conventions.calibration();
    const Layout& layout = found.canvas.fitting().layout;
    if (!layout.transposed && layout.only_undoes(conventions.projection_if_answered().flips))
        return std::nullopt;
    Finding flipped = found.canvas.program().finding("coverage.flipped", Role::draw);
    flipped.values["scene"] = found.landmarks.scene.name;
    return flipped;
}

}  // namespace rastercheck::grader
