#include "grader/checks/orientation.hpp"

namespace rastercheck::grader {

std::optional<Finding> judge_way_up(const Stage& stage, const Survey& survey,
                                    const ProjectionOutcome& projection, Sheet& sheet) {
    const Layout& layout = stage.layout;
    if (layout.is_upright()) return std::nullopt;
    const auto undoes = [&](int axis) { return !layout.flips[axis] || projection.flips[axis]; };
    if (layout.transposed || !undoes(0) || !undoes(1)) {
        Finding flipped = stage.subject().finding("coverage.flipped", Role::draw);
        flipped.values["scene"] = survey.frame.scene.name;
        return flipped;
    }
    for (Finding& finding : sheet["projection"].findings) {
        if (finding.id == "projection.inverted" && layout.flips == projection.flips)
            finding.variant = "turned-back";
    }
    return std::nullopt;
}

}  // namespace rastercheck::grader
