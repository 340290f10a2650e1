#include <algorithm>
#include "grader/checks/checks.hpp"
#include "grader/checks/evidence.hpp"
#include "grader/checks/raster/orientation.hpp"
#include "grader/scenes/goldens.hpp"
#include "grader/verify/lines.hpp"

namespace rastercheck::grader {
namespace {

std::optional<Finding> missing_lines(const Canvas& canvas, const std::string& scene) {
    const Layout& layout = canvas.fitting().layout;
    Rendering frame = canvas.draw_raw(canvas.scene(scene));
    frame.picture = layout.upright(std::move(frame.picture));
    LineJudgement lines = judge_lines(frame, layout.background);
    if (lines.missing == 0) return std::nullopt;

    if (has_golden(scene) && size_of(frame.picture) == Size())
        lines.expected = golden_picture(scene);
    Finding finding = canvas.program().finding("wireframe.wrong", Role::draw,
                                               is_blank(frame.picture) ? "blank" : "");
    finding.values = {{"scene", scene}, {"pixels", std::to_string(lines.missing)}};
    finding.failed_share = static_cast<double>(lines.missing) / lines.steps;
    finding.evidence.emplace_back(
        PictureEvidence{scene, std::move(lines.expected), std::move(frame.picture),
                        std::move(lines.classes), triangles_of(frame.scene)});
    return finding;
}

CheckResult check_wireframe(const Trial& trial) {
    if (!trial.given.holds("projection-written") &&
        !trial.conventions.projection_if_answered().for_scenes)
        return trial.given.blocked("projection-written");
    const Calibration& found = trial.conventions.calibration();
    if (found.result == Calibration::Result::not_swapped) return CheckResult::unjudged("no-scene");
    if (found.result == Calibration::Result::blank && trial.program.own_run().shows_something())
        return CheckResult::unjudged("unrecognised");

    std::vector<Finding> findings;
    if (auto flipped = flipped_frame(trial.conventions)) findings.push_back(std::move(*flipped));
    const std::vector<std::string>& scenes = trial.program.assignment()->scenes.graded;
    std::vector<Request> requests(scenes.size());
    std::ranges::transform(scenes, requests.begin(), [&](const std::string& scene) {
        return found.canvas.raw_request(found.canvas.scene(scene));
    });
    trial.program.expect(requests);
    for (const std::string& scene : scenes) {
        std::optional<Finding> missing = missing_lines(found.canvas, scene);
        if (!missing) continue;
        findings.push_back(std::move(*missing));
        break;
    }
    return CheckResult::judged(std::move(findings));
}

}  // namespace

Check wireframe_check() {
    return {.id = "wireframe", .needs = {"run"}, .failures_go_to = "run", .run = check_wireframe};
}

}  // namespace rastercheck::grader
