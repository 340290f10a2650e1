#include "grader/checks/edge_cases.hpp"

#include <fmt/format.h>

#include "grader/checks/advice.hpp"
#include "grader/probe/mishap.hpp"

namespace rastercheck::grader {
namespace {

// Wrong pixels but for the outermost ones.
bool has_wrong_interior(const Judgement& judgement) {
    const auto& classes = judgement.classes;
    for (int y = 1; y < classes.height - 1; ++y) {
        for (int x = 1; x < classes.width - 1; ++x) {
            if (classes.at(x, y) != PixelClass::same) return true;
        }
    }
    return false;
}

class EdgeCases {
public:
    EdgeCases(Stage& stage, const Pattern& pattern, Soundness sound)
        : stage_(stage),
          rules_(pattern.rules),
          sound_(sound),
          // The handed-out row shift loses a line of pixels, and writes it past the buffer.
          is_shifted_(stage.layout.shift != std::array{0, 0}),
          usually_strays_(stage.draw(pinwheel_scene(stage.size)).run.seen.has(Tag::out_of_range)) {}

    std::optional<Finding> offscreen(const Finding& finding) const {
        if (auto found = unless_right(finding, stage_.draw_golden("a2-offscreen"))) return found;
        return unless_right(finding, stage_.draw(corners_scene(stage_.size)));
    }

    // The size can be changed only if main writes it where the rasterizer and the picture are made.
    std::optional<Finding> other_size(const Finding& finding) const {
        const auto width = static_cast<float>(stage_.size.width);
        const auto height = static_cast<float>(stage_.size.height);
        if (stage_.layout.transposed ||
            (!was_made_with(width, height) && !was_made_with(height, width)))
            return std::nullopt;

        if (auto found = unless_right_at({820, 640}, finding)) return found;
        return unless_right_at({640, 820}, finding);
    }

    std::optional<Finding> shared_edge_gap(const Finding& finding) const {
        if (!sound_.pixels || !sound_.seams) return std::nullopt;
        if (auto found = gap_on(stage_, finding); found || !sound_.both_windings) return found;
        Stage clockwise = stage_.resized(stage_.size);
        clockwise.needs_clockwise = true;
        return gap_on(clockwise, finding);
    }

private:
    std::optional<Finding> unless_right_at(Size size, const Finding& finding) const {
        const auto width = static_cast<float>(size.width);
        const auto height = static_cast<float>(size.height);
        std::optional<Finding> first_failure;
        // Some constructors take the height first.
        for (const Floats& given :
             {Floats{width, height, height, width}, Floats{height, width, height, width}}) {
            Stage other = stage_.resized(size);
            other.requests.add(Tag::size, given);
            Scene scene = slanted_scene(size, stage_.subject().random());
            scene.name = fmt::format("{}x{}", size.width, size.height);
            const Frame& frame = other.draw(scene);
            if (Size{frame.picture.width, frame.picture.height} != size) return std::nullopt;
            std::optional<Finding> failure = unless_right(finding, frame);
            if (!failure) return std::nullopt;
            if (!first_failure) first_failure = std::move(failure);
        }
        return first_failure;
    }

    std::optional<Finding> gap_on(Stage& stage, const Finding& finding) const {
        Frame frame = stage.draw(split_scene(stage.size));
        frame.scene = whole_scene(stage.size);
        if (judge(frame.scene, frame.picture, rules_, Focus::all).count(PixelClass::missing) == 0)
            return std::nullopt;
        return with_picture(finding, frame, rules_, Focus::all);
    }

    bool was_made_with(float first, float second) const {
        const std::vector<Floats> given = stage_.subject().own_run().seen.floats(Tag::size);
        return given == std::vector<Floats>{{0, first}, {1, second}} ||
               given == std::vector<Floats>{{1, second}, {0, first}};
    }

    // A stray index is a weakness even where the picture happens to survive it.
    std::optional<Finding> unless_right(Finding finding, const Frame& frame) const {
        const Judgement judgement = judge(frame.scene, frame.picture, rules_, Focus::lone);
        const bool is_wrong =
            is_shifted_ || !sound_.boxes ? has_wrong_interior(judgement) : judgement.wrong() > 0;
        if (!usually_strays_ && !is_shifted_ && frame.run.seen.has(Tag::out_of_range)) {
            const Finding stray = describe_stray_index(stage_.subject().sources(),
                                                       stage_.subject().program(), frame.run);
            finding.variant = "out-of-range";
            finding.evidence = stray.evidence;
            if (stray.location) finding.location = stray.location;
        } else if (!sound_.pixels || !is_wrong) {
            return std::nullopt;
        }
        return with_picture(finding, frame, rules_, Focus::lone);
    }

    Stage& stage_;
    const Rules& rules_;
    Soundness sound_;
    bool is_shifted_;
    bool usually_strays_;
};

}  // namespace

Outcome check_edge_cases(Stage& stage, const Pattern& pattern, Soundness sound) {
    const EdgeCases cases(stage, pattern, sound);
    Advice advice(stage.subject());
    advice.test("coverage.offscreen",
                [&](const Finding& finding) { return cases.offscreen(finding); });
    advice.test("coverage.frame-size",
                [&](const Finding& finding) { return cases.other_size(finding); });
    advice.test("coverage.shared-edge-gap",
                [&](const Finding& finding) { return cases.shared_edge_gap(finding); });
    return advice.outcome();
}

}  // namespace rastercheck::grader
