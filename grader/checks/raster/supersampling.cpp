#include <algorithm>
#include <map>
#include "grader/build/places.hpp"
#include "grader/checks/checks.hpp"
#include "grader/checks/evidence.hpp"
#include "grader/checks/raster/colours.hpp"
#include "grader/checks/raster/mirrored_row.hpp"

namespace rastercheck::grader {
namespace {

using Kind = SamplePattern::Kind;

Finding sampling_finding(const Canvas& canvas, const std::string& id,
                         const std::string& variant = "") {
    return canvas.program().finding(id, Role::rasterize, variant);
}

bool has_samples_outside_pixel(const SamplePattern& pattern) {
    const auto [left, right] =
        std::ranges::minmax(pattern.rules.samples, {}, &reference::Sample::x);
    const auto [bottom, top] =
        std::ranges::minmax(pattern.rules.samples, {}, &reference::Sample::y);
    return std::max(right.x - left.x, top.y - bottom.y) > 1 + 2 * left.radius;
}

std::optional<Finding> mirrored_seams(const Canvas& canvas, const SamplePattern& pattern) {
    if (pattern.kind != Kind::biased || !blends_with_mirrored_row(canvas.draw("slanted")))
        return std::nullopt;
    for (const Rendering& frame : canvas.draw_all({"a2", "overlap"})) {
        if (judge(frame, pattern.rules, Focus::seams).count(PixelClass::missing) == 0) continue;
        return with_picture(sampling_finding(canvas, "supersampling.dark-edge", "mirrored-row"),
                            frame, pattern.rules, Focus::seams);
    }
    return std::nullopt;
}

// What is wrong with the edge of a lone triangle.
std::optional<Finding> pattern_fault(const Canvas& canvas, const SamplePattern& pattern) {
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
    if (auto seams = mirrored_seams(canvas, pattern)) return seams;
    Rules right{{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}, {}, 1};
    if (pattern.kind == Kind::gated) right.samples = pattern.rules.samples;
    const auto [id, variant] = names.at(pattern.kind);
    return with_picture(sampling_finding(canvas, id, variant), canvas.draw("slanted"), right,
                        Focus::all);
}

std::optional<Finding> seam_fault(const Canvas& canvas, const SamplePattern& pattern,
                                  bool depth_is_right) {
    std::vector<Rendering> frames = {canvas.draw("a2"), canvas.draw("overlap")};
    std::ranges::move(canvas.draw_all({"a2-adjacent"}), std::back_inserter(frames));
    Rules rules = pattern.rules;
    // A gate also spoils the few pixels in which two edges cross. A seam is hundreds long.
    constexpr int most_crossing_pixels = 20;
    const int explained = pattern.kind == Kind::gated ? most_crossing_pixels : 0;
    for (const auto& [kind, id] : {std::pair{PixelClass::extra, "supersampling.accumulates"},
                                   {PixelClass::missing, "supersampling.dark-edge"}}) {
        for (const Rendering& frame : frames) {
            const Judgement judgement = judge(frame, rules, Focus::seams);
            if (judgement.count(kind) > explained &&
                judgement.count(kind) * 2 >= judgement.count(PixelClass::missing)) {
                return with_picture(sampling_finding(canvas, id), frame, rules, Focus::seams);
            }
        }
    }
    if (pattern.kind == Kind::gated) return std::nullopt;  // The gate explains the rest.
    if (depth_is_right) rules.order = Rules::Order::nearest;
    for (const Rendering& frame : frames) {
        if (!passes(frame, rules, Focus::all))
            return with_picture(sampling_finding(canvas, "supersampling.wrong"), frame, rules,
                                Focus::all);
    }
    return std::nullopt;
}

// Nothing if frame_buf is not what is shown.
std::optional<Finding> where_resolved(const Canvas& canvas) {
    const Records& seen = canvas.observe("slanted").seen;
    const Floats whole_frame{
        static_cast<float>(canvas.fitting().size.width * canvas.fitting().size.height)};
    const auto has_frame_buf = [](const SourceFile& file) {
        return file.source.mentions("framebuf");
    };
    const char* variant = "after-draw";
    if (seen.last_floats(Tag::lit_by_draw) == whole_frame) variant = "end-of-draw";
    if (seen.last_floats(Tag::lit_by_triangle) == whole_frame) variant = "while-rasterizing";
    if (!seen.has(Tag::lit_by_draw) &&
        std::ranges::none_of(canvas.program().sources().files, has_frame_buf))
        return std::nullopt;
    return sampling_finding(canvas, "supersampling.convention", variant);
}

std::optional<Finding> thin_fault(const Canvas& canvas, const SamplePattern& pattern) {
    if (canvas.fitting().needs_whole_vertices) return std::nullopt;
    for (const Rendering& frame : canvas.draw_all({"a2-thin", "boxes"})) {
        if (!passes(frame, pattern.rules, Focus::lone))
            return with_picture(sampling_finding(canvas, "supersampling.wrong"), frame,
                                pattern.rules, Focus::lone);
    }
    return std::nullopt;
}

// A bonus that was not attempted is no finding, but a function that is named for it was begun.
CheckResult empty_function(const Program& program) {
    const Sources& sources = program.sources();
    for (std::size_t file = 0; sources.is_own(file); ++file) {
        for (const Function& function : sources.files[file].functions) {
            const std::string name = plain_name(function.name);
            const auto names_it = [&](const char* part) {
                return name.find(part) != std::string::npos;
            };
            if (!function.body.children().empty() ||
                std::ranges::none_of(std::array{"msaa", "ssaa", "supersampl"}, names_it))
                continue;
            return CheckResult::judged(
                Finding{.id = "supersampling.unimplemented",
                        .function = function.name,
                        .location = place_at(sources, file, function.name_line)});
        }
    }
    return CheckResult::not_attempted();
}

CheckResult check_supersampling(const Trial& trial) {
    const Sampling& sampling = trial.conventions.sampling().value();
    const Canvas& canvas = sampling.canvas;
    const SamplePattern& pattern = sampling.pattern;
    // Boxes that are filled whole have no edges that samples could show on.
    if (sampling.follows_wrong_inside_test && trial.conventions.calibration().fills_boxes)
        return trial.given.blocked("inside-shape");
    if (!pattern.has_several_samples()) return empty_function(trial.program);
    if (is_brightness_fault(sampling) && pattern.kind != Kind::colliding)
        return CheckResult::judged(wrong_colours("supersampling.brightness", trial.conventions));
    if (pattern.kind == Kind::unfit)
        return trial.given.blocked(trial.given.holds("coverage") ? "inside-shape" : "coverage");

    std::vector<Finding> findings;
    const auto add = [&](std::optional<Finding> found) {
        if (found) findings.push_back(std::move(*found));
    };
    // Only with a right depth test can a seam's colours be held to the order of depth.
    const bool depth_is_right =
        trial.conventions.projection_if_answered().for_scenes && trial.given.holds("depth");
    add(pattern_fault(canvas, pattern));
    if (findings.empty() || pattern.kind == Kind::gated)
        add(seam_fault(canvas, pattern, depth_is_right));
    if (findings.empty()) add(thin_fault(canvas, pattern));
    if (pattern.blends()) add(where_resolved(canvas));
    return CheckResult::judged(std::move(findings));
}

}  // namespace

Check supersampling_check() {
    return {.id = "supersampling",
            .needs = {"depth"},
            .failures_go_to = "run",
            .run = check_supersampling};
}

}  // namespace rastercheck::grader
