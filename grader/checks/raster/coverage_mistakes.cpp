#include "grader/checks/raster/coverage_mistakes.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <set>
#include "grader/checks/evidence.hpp"

namespace rastercheck::grader {
namespace {

using Kind = SamplePattern::Kind;

// A pinwheel's edge drifts 4.6 pixels over 400 or more, so its readings are 0.012 apart at most.
// A mean is taken from two edges.
constexpr double measuring_error = 0.02;

Finding coverage_finding(const Canvas& canvas, const std::string& id,
                         const std::string& variant = "") {
    return canvas.program().finding(id, Role::rasterize, variant);
}

// Nothing if the samples' mean is within a quarter of a pixel of the centre.
std::optional<Finding> misplaced_samples(const Canvas& canvas, const SamplePattern& pattern) {
    const auto is_around = [&](double place) {
        return std::max(std::abs(pattern.mean.x - place), std::abs(pattern.mean.y - place)) <=
               0.25 + measuring_error;
    };
    const bool from_box = pattern.kind == Kind::from_box;
    if (!from_box && (is_around(0.5) || pattern.hides_its_mean())) return std::nullopt;
    const char* id = "coverage.off-centre";
    if (!from_box && is_around(0)) id = "coverage.pixel-corner";
    if (!from_box && is_around(1)) id = "coverage.double-offset";

    Rules centred = pattern.rules;
    for (reference::Sample& sample : centred.samples) {
        const double centring = from_box ? 0 : 0.5;
        sample = {sample.x + centring - pattern.mean.x, sample.y + centring - pattern.mean.y,
                  from_box ? 0 : sample.radius};
    }
    Finding misplaced = canvas.program().finding(id, Role::rasterize, from_box ? "from-box" : "");
    misplaced.values = {{"x", fmt::format("{:.2g}", pattern.mean.x)},
                        {"y", fmt::format("{:.2g}", pattern.mean.y)}};
    return with_picture(misplaced, canvas.draw("slanted"), centred, Focus::lone);
}

// How far into a pixel, from its low side and from its high side, some sample is sure to lie.
std::array<double, 2> sample_span(const SamplePattern& pattern, double Point::* axis) {
    const std::optional<Point>& gate = pattern.rules.gate;
    if (pattern.kind != Kind::grid && !gate) return {pattern.mean.*axis, pattern.mean.*axis};
    const auto along = [&](const reference::Sample& sample) {
        return Point{sample.x, sample.y}.*axis;
    };
    const auto [first, last] = std::ranges::minmax(pattern.rules.samples, {}, along);
    if (!gate) return {along(first), along(last)};
    return {std::max(along(first), *gate.*axis), std::min(along(last), *gate.*axis)};
}

// Whether the line of pixels that holds the facet's edge across `axis` is dark, although a sample
// of each lies inside.
bool loses_edge(const Rendering& frame, const Facet& facet, const SamplePattern& pattern,
                double Point::* axis, bool at_high_side) {
    const auto [low, high] = reference::box_of(facet.corners);
    const double edge = (at_high_side ? high : low).*axis;
    const auto [first, last] = sample_span(pattern, axis);
    const double fraction = edge - std::floor(edge);
    if ((at_high_side ? fraction - first : last - fraction) < 3 * measuring_error) return false;
    for (const double along : {0.3, 0.4, 0.5, 0.6, 0.7}) {
        Point pixel{std::lerp(low.x, high.x, along), std::lerp(low.y, high.y, along)};
        pixel.*axis = edge;
        if (frame.picture.on_screen(static_cast<int>(pixel.x), static_cast<int>(pixel.y)) !=
            reference::Rgb{})
            return false;
    }
    return true;
}

std::optional<Finding> short_box(const Canvas& canvas, const SamplePattern& pattern) {
    const std::optional<Rendering> boxes = canvas.try_drawing("boxes");
    if (!boxes || pattern.kind == Kind::from_box || pattern.kind == Kind::all_or_nothing ||
        pattern.kind == Kind::smeared)
        return std::nullopt;
    const Rendering& frame = *boxes;
    std::set<std::string> sides;
    for (std::size_t number = 0; number < frame.scene.facets.size(); ++number) {
        const bool high = 2 * number >= frame.scene.facets.size();
        if (loses_edge(frame, frame.scene.facets[number], pattern, &Point::x, high))
            sides.insert(high ? "max x" : "min x");
        if (loses_edge(frame, frame.scene.facets[number], pattern, &Point::y, high))
            sides.insert(high ? "max y" : "min y");
    }
    if (sides.empty()) return std::nullopt;
    Rules whole_box = pattern.rules;
    whole_box.box_margin = 0;
    for (reference::Sample& sample : whole_box.samples)
        sample.radius = std::min(sample.radius, measuring_error);
    if (passes(frame, whole_box, Focus::lone)) return std::nullopt;
    Finding lost = coverage_finding(canvas, "coverage.box-short");
    lost.values["sides"] = fmt::format("{}", fmt::join(sides, ", "));
    return with_picture(lost, frame, whole_box, Focus::lone);
}

// With several samples, what goes wrong at an edge is the bonus's affair.
std::optional<Finding> other_wrong_pixels(const Canvas& canvas, const SamplePattern& pattern) {
    if (pattern.has_several_samples()) return std::nullopt;
    std::vector<std::string> scenes{"boxes", "a2", "a2-adjacent"};
    if (!canvas.fitting().needs_whole_vertices) scenes.emplace_back("a2-thin");
    for (const Rendering& frame : canvas.draw_all(scenes)) {
        const Judgement judgement = judge(frame, pattern.rules, Focus::all);
        if (judgement.wrong() == 0) continue;
        const bool is_colour =
            judgement.count(PixelClass::missing) == 0 && passes(frame, pattern.rules, Focus::lone);
        return with_picture(
            coverage_finding(canvas, is_colour ? "coverage.colour" : "coverage.wrong"), frame,
            pattern.rules, Focus::all);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Finding> failing_triangle(const Canvas& canvas) {
    const Program& program = canvas.program();
    for (const char* name : {"edges", "boxes", "a2-adjacent", "a2-thin"}) {
        const Observation& whole = canvas.observe(name);
        if (!whole.pictures.empty()) continue;
        if (whole.timed_out()) throw program.failure(whole, name);

        const ScreenScene scene = canvas.fitted(canvas.scene(name));
        const auto fails_alone = [&](const Facet& facet) {
            return program.run(canvas.raw_request({name, scene.size, {facet}})).pictures.empty();
        };
        const auto facet = std::ranges::find_if(scene.facets, fails_alone);
        Finding finding = program.failure(whole, name).finding;
        finding.id = "coverage.crash";
        finding.variant = facet == scene.facets.end() ? "together" : "";
        if (facet == scene.facets.end()) return finding;
        std::vector<std::string> corners;
        for (const auto [x, y] : facet->corners)
            corners.push_back(fmt::format("({:.1f}, {:.1f})", x, y));
        finding.values["triangle"] = fmt::format("{}", fmt::join(corners, ", "));
        return finding;
    }
    return std::nullopt;
}

std::vector<Finding> coverage_mistakes(const Sampling& sampling) {
    std::vector<Finding> findings;
    for (const auto& look : {misplaced_samples, short_box, other_wrong_pixels}) {
        if (std::optional<Finding> found = look(sampling.canvas, sampling.pattern))
            findings.push_back(std::move(*found));
    }
    return findings;
}

}  // namespace rastercheck::grader
