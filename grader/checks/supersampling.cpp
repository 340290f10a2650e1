#include "grader/checks/supersampling.hpp"

#include "grader/checks/mirrored_row.hpp"

namespace rastercheck::grader {
namespace {

using Kind = Pattern::Kind;

Finding finding(const Stage& stage, const std::string& id, const std::string& variant = "") {
    return stage.subject().finding(id, Role::rasterize, variant);
}

bool has_samples_outside_pixel(const Pattern& pattern) {
    const auto [left, right] =
        std::ranges::minmax(pattern.rules.samples, {}, &reference::Sample::x);
    const auto [bottom, top] =
        std::ranges::minmax(pattern.rules.samples, {}, &reference::Sample::y);
    return std::max(right.x - left.x, top.y - bottom.y) > 1 + 2 * left.radius;
}

std::optional<Finding> mirrored_seams(Stage& stage, const Pattern& pattern) {
    const Random random = stage.subject().random();
    if (pattern.kind != Kind::biased ||
        !blends_with_mirrored_row(stage.draw(slanted_scene(stage.size, random))))
        return std::nullopt;
    for (const Frame* frame :
         {&stage.draw_golden("a2"), &stage.draw(overlap_scene(stage.size, random))}) {
        if (judge(frame->scene, frame->picture, pattern.rules, Focus::seams)
                .count(PixelClass::missing) == 0)
            continue;
        return with_picture(finding(stage, "supersampling.dark-edge", "mirrored-row"), *frame,
                            pattern.rules, Focus::seams);
    }
    return std::nullopt;
}

// What is wrong with the edge of a lone triangle.
std::optional<Finding> pattern_fault(Stage& stage, const Pattern& pattern) {
    static const std::map<Kind, std::array<const char*, 2>> names{
        {Kind::gated, {"supersampling.centre-gate", ""}},
        {Kind::colliding, {"supersampling.index-collision", ""}},
        {Kind::smeared, {"supersampling.index-collision", ""}},
        {Kind::all_or_nothing, {"supersampling.wrong", "all-or-nothing"}},
        {Kind::biased, {"supersampling.wrong", ""}},
        {Kind::grid, {"supersampling.wrong", "too-wide"}}};
    if (!names.contains(pattern.kind) ||
        (pattern.kind == Kind::grid && !has_samples_outside_pixel(pattern)))
        return std::nullopt;
    if (auto seams = mirrored_seams(stage, pattern)) return seams;
    Rules right{{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}, {}, 1};
    if (pattern.kind == Kind::gated) right.samples = pattern.rules.samples;
    const auto [id, variant] = names.at(pattern.kind);
    return with_picture(finding(stage, id, variant),
                        stage.draw(slanted_scene(stage.size, stage.subject().random())), right,
                        Focus::all);
}

std::optional<Finding> seam_fault(Stage& stage, const Pattern& pattern, bool depth_is_right) {
    const std::array frames{&stage.draw_golden("a2"),
                            &stage.draw(overlap_scene(stage.size, stage.subject().random())),
                            &stage.draw_golden("a2-adjacent")};
    Rules rules = pattern.rules;
    // A gate also spoils the few pixels in which two edges cross. A seam is hundreds long.
    constexpr int most_crossing_pixels = 20;
    const int explained = pattern.kind == Kind::gated ? most_crossing_pixels : 0;
    for (const auto& [kind, id] : {std::pair{PixelClass::extra, "supersampling.accumulates"},
                                   {PixelClass::missing, "supersampling.dark-edge"}}) {
        for (const Frame* frame : frames) {
            const Judgement judgement = judge(frame->scene, frame->picture, rules, Focus::seams);
            if (judgement.count(kind) > explained &&
                judgement.count(kind) * 2 >= judgement.count(PixelClass::missing)) {
                return with_picture(finding(stage, id), *frame, rules, Focus::seams);
            }
        }
    }
    if (pattern.kind == Kind::gated) return std::nullopt;  // The gate explains the rest.
    if (depth_is_right) rules.order = Rules::Order::nearest;
    for (const Frame* frame : frames) {
        if (!passes(*frame, rules, Focus::all))
            return with_picture(finding(stage, "supersampling.wrong"), *frame, rules, Focus::all);
    }
    return std::nullopt;
}

// Nothing if frame_buf is not what is shown.
std::optional<Finding> where_resolved(Stage& stage) {
    const Records& seen = stage.draw(pinwheel_scene(stage.size)).run.seen;
    const Floats whole_frame{static_cast<float>(stage.size.width * stage.size.height)};
    const auto has_frame_buf = [](const SourceFile& file) {
        return file.source.mentions("framebuf");
    };
    const char* variant = "after-draw";
    if (seen.last_floats(Tag::lit_by_draw) == whole_frame) variant = "end-of-draw";
    if (seen.last_floats(Tag::lit_by_triangle) == whole_frame) variant = "while-rasterizing";
    if (!seen.has(Tag::lit_by_draw) &&
        std::ranges::none_of(stage.subject().sources().files, has_frame_buf))
        return std::nullopt;
    return finding(stage, "supersampling.convention", variant);
}

}  // namespace

Outcome check_supersampling(Stage& stage, const Pattern& pattern, bool depth_is_right) {
    if (!pattern.blends() && pattern.kind != Kind::all_or_nothing) return Outcome::not_attempted();
    if (pattern.kind == Kind::unfit) return Outcome::blocked("coverage.wrong");
    Outcome outcome;
    if (auto fault = pattern_fault(stage, pattern)) outcome.add(std::move(*fault));
    const bool seams_can_be_judged = outcome.findings.empty() || pattern.kind == Kind::gated;
    if (auto fault =
            seams_can_be_judged ? seam_fault(stage, pattern, depth_is_right) : std::nullopt)
        outcome.add(std::move(*fault));
    if (outcome.findings.empty() && !stage.needs_whole_vertices) {
        for (const Frame* frame : {&stage.draw_golden("a2-thin"),
                                   &stage.draw(box_scene(stage.size, stage.subject().random()))}) {
            if (passes(*frame, pattern.rules, Focus::lone)) continue;
            outcome.add(with_picture(finding(stage, "supersampling.wrong"), *frame, pattern.rules,
                                     Focus::lone));
            break;
        }
    }
    if (auto note = pattern.blends() ? where_resolved(stage) : std::nullopt)
        outcome.add(std::move(*note));
    return outcome;
}

}  // namespace rastercheck::grader
