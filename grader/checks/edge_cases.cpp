#include "grader/checks/edge_cases.hpp"

#include <fmt/format.h>

#include "grader/checks/advice.hpp"
#include "grader/checks/goldens.hpp"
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

constexpr std::array<Size, 2> other_sizes{{{820, 640}, {640, 820}}};

// Some constructors take the height first.
Stage resized(const Stage& stage, Size size, bool height_first) {
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    Stage other = stage.without_frames();
    other.size = size;
    other.requests.add(Tag::size, height_first ? Floats{height, width, height, width}
                                               : Floats{width, height, height, width});
    return other;
}

Scene size_scene(const Stage& stage) {
    Scene scene = slanted_scene(stage.size, stage.subject().random());
    scene.name = fmt::format("{}x{}", stage.size.width, stage.size.height);
    return scene;
}

Stage turned_clockwise(const Stage& stage) {
    Stage clockwise = stage.without_frames();
    clockwise.needs_clockwise = true;
    return clockwise;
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

        for (const Size size : other_sizes) {
            if (auto found = unless_right_at(size, finding)) return found;
        }
        return std::nullopt;
    }

    std::optional<Finding> shared_edge_gap(const Finding& finding) const {
        if (!sound_.pixels || !sound_.seams) return std::nullopt;
        if (auto found = gap_on(stage_, finding); found || !sound_.both_windings) return found;
        Stage clockwise = turned_clockwise(stage_);
        return gap_on(clockwise, finding);
    }

private:
    std::optional<Finding> unless_right_at(Size size, const Finding& finding) const {
        std::optional<Finding> first_failure;
        for (const bool height_first : {false, true}) {
            Stage other = resized(stage_, size, height_first);
            const Frame& frame = other.draw(size_scene(other));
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

std::vector<Request> edge_case_requests(const Stage& stage, Soundness sound) {
    std::vector requests{stage.request(golden_scene("a2-offscreen", stage.size))};
    for (const Size size : other_sizes) {
        const Stage other = resized(stage, size, false);
        requests.push_back(other.request(size_scene(other)));
    }
    if (!sound.pixels || !sound.seams) return requests;
    requests.push_back(stage.request(split_scene(stage.size)));
    if (sound.both_windings)
        requests.push_back(turned_clockwise(stage).request(split_scene(stage.size)));
    return requests;
}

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
