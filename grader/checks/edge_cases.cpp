#include "grader/checks/edge_cases.hpp"

#include "grader/checks/advice.hpp"
#include "grader/probe/mishap.hpp"

namespace rastercheck::grader {
namespace {

// A stray index is a weakness even where the picture happens to survive it.
std::optional<Finding> unless_right(Finding finding, const Stage& stage, const Frame& frame,
                                    const Rules& rules, bool usually_strays) {
    if (!usually_strays && frame.run.seen.has(Tag::out_of_range)) {
        const Finding stray =
            describe_stray_index(stage.subject().sources(), stage.subject().program(), frame.run);
        finding.variant = "out-of-range";
        finding.evidence = stray.evidence;
        if (stray.location) finding.location = stray.location;
    } else if (passes(frame, rules, Focus::lone)) {
        return std::nullopt;
    }
    return with_picture(finding, frame, rules, Focus::lone);
}

std::optional<Finding> offscreen(const Finding& finding, Stage& stage, const Rules& rules,
                                 bool usually_strays) {
    // The handed-out row shift loses the outermost line of pixels, and writes it past the buffer.
    if (stage.layout.shift != std::array{0, 0}) return std::nullopt;
    Frame frame = stage.draw_golden("a2-offscreen");
    // Clamping to the frame's last pixel, then stopping before it, is part of coverage.box-short.
    const reference::Oracle oracle(frame.scene.facets, rules, stage.size.width);
    for (int y = 0; y < stage.size.height; ++y) {
        const int stride = y == 0 || y == stage.size.height - 1 ? 1 : stage.size.width - 1;
        for (int x = 0; rules.box_margin > 0 && x < stage.size.width; x += stride) {
            if (frame.picture.on_screen(x, y) == reference::Rgb{})
                frame.picture.on_screen(x, y) = oracle.ideal(x, y);
        }
    }
    return unless_right(finding, stage, frame, rules, usually_strays);
}

// The size can be changed only if main writes it where the rasterizer and the picture are made.
std::optional<Finding> other_size(const Finding& finding, const Stage& stage, const Rules& rules,
                                  bool usually_strays) {
    const auto width = static_cast<float>(stage.size.width);
    const auto height = static_cast<float>(stage.size.height);
    const std::vector<Floats> given = stage.subject().own_run().seen.floats(Tag::size);
    const auto was_given = [&](float first, float second) {
        return given.size() == 2 && std::ranges::count(given, Floats{0, first}) +
                                            std::ranges::count(given, Floats{1, second}) ==
                                        2;
    };
    if (stage.layout.transposed || (!was_given(width, height) && !was_given(height, width)))
        return std::nullopt;

    constexpr float wide = 820;
    constexpr float tall = 640;
    std::optional<Finding> first_failure;
    for (const Floats& size : {Floats{wide, tall, tall, wide}, Floats{tall, wide, tall, wide}}) {
        Stage other = stage;
        other.forget_frames();
        other.size = {static_cast<int>(wide), static_cast<int>(tall)};
        other.requests.add(Tag::size, size);
        Scene scene = slanted_scene(other.size, stage.subject().random());
        scene.name = "820x640";
        const Frame& frame = other.draw(scene);
        if (Size{frame.picture.width, frame.picture.height} != other.size) return std::nullopt;
        std::optional<Finding> failure = unless_right(finding, other, frame, rules, usually_strays);
        if (!failure) return std::nullopt;
        if (!first_failure) first_failure = std::move(failure);
    }
    return first_failure;
}

std::optional<Finding> shared_edge_gap(const Finding& finding, Stage& stage, const Rules& rules) {
    Frame frame = stage.draw(split_scene(stage.size));
    frame.scene = whole_scene(stage.size);
    if (judge(frame.scene, frame.picture, rules, Focus::all).count(PixelClass::missing) == 0)
        return std::nullopt;
    return with_picture(finding, frame, rules, Focus::all);
}

}  // namespace

Outcome check_edge_cases(Stage& stage, const Pattern& pattern, bool seams_are_right) {
    const Rules& rules = pattern.rules;
    const bool usually_strays =
        stage.draw(pinwheel_scene(stage.size)).run.seen.has(Tag::out_of_range);
    Advice advice(stage.subject());
    advice.test("coverage.offscreen", [&](const Finding& finding) {
        return offscreen(finding, stage, rules, usually_strays);
    });
    advice.test("coverage.frame-size", [&](const Finding& finding) {
        return other_size(finding, stage, rules, usually_strays);
    });
    if (seams_are_right && !stage.needs_whole_vertices) {
        advice.test("coverage.shared-edge-gap",
                    [&](const Finding& finding) { return shared_edge_gap(finding, stage, rules); });
    }
    return advice.outcome();
}

}  // namespace rastercheck::grader
