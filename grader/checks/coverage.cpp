#include "grader/checks/coverage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace rastercheck::grader {
namespace {

using Kind = Pattern::Kind;

constexpr double measuring_error = 0.02;

Finding finding(const Stage& stage, const std::string& id, const std::string& variant = "") {
    return stage.subject().finding(id, Role::rasterize, variant);
}

const Frame& slanted_frame(Stage& stage) {
    return stage.draw(slanted_scene(stage.size, stage.subject().random()));
}

// Nothing if the samples' mean is within a quarter of a pixel of the centre.
std::optional<Finding> misplaced_samples(Stage& stage, const Pattern& pattern) {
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
    Finding misplaced =
        stage.subject().finding(id, Role::rasterize, from_box ? "from-box" : "", {"inside"});
    misplaced.values = {{"x", fmt::format("{:.2g}", pattern.mean.x)},
                        {"y", fmt::format("{:.2g}", pattern.mean.y)}};
    return with_picture(misplaced, slanted_frame(stage), centred, Focus::lone);
}

// How far into a pixel, from its low side and from its high side, some sample is sure to lie.
std::array<double, 2> sample_span(const Pattern& pattern, double Point::* axis) {
    if (pattern.rules.gate) return {*pattern.rules.gate.*axis, *pattern.rules.gate.*axis};
    if (pattern.kind != Kind::grid) return {pattern.mean.*axis, pattern.mean.*axis};
    const auto along = [&](const reference::Sample& sample) {
        return Point{sample.x, sample.y}.*axis;
    };
    const auto [first, last] = std::ranges::minmax(pattern.rules.samples, {}, along);
    return {along(first), along(last)};
}

// Whether the line of pixels that holds the facet's edge across `axis` is dark, although a sample
// of each lies inside.
bool loses_edge(const Frame& frame, const Facet& facet, const Pattern& pattern,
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

std::optional<Finding> short_box(Stage& stage, const Pattern& pattern) {
    const Frame& frame = stage.draw(box_scene(stage.size, stage.subject().random()));
    if (pattern.kind == Kind::from_box || pattern.kind == Kind::all_or_nothing ||
        pattern.kind == Kind::smeared)
        return std::nullopt;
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
    Finding lost = finding(stage, "coverage.box-short");
    lost.values["sides"] = fmt::format("{}", fmt::join(sides, ", "));
    return with_picture(lost, frame, whole_box, Focus::lone);
}

// With several samples, what goes wrong at an edge is the bonus's affair.
std::optional<Finding> other_wrong_pixels(Stage& stage, const Pattern& pattern) {
    if (pattern.blends() || pattern.kind == Kind::all_or_nothing) return std::nullopt;
    std::vector frames{&stage.draw(box_scene(stage.size, stage.subject().random())),
                       &stage.draw_golden("a2"), &stage.draw_golden("a2-adjacent")};
    if (!stage.needs_whole_vertices) frames.push_back(&stage.draw_golden("a2-thin"));
    for (const Frame* frame : frames) {
        const Judgement judgement = judge(frame->scene, frame->picture, pattern.rules, Focus::all);
        if (judgement.wrong() == 0) continue;
        const bool is_colour =
            judgement.count(PixelClass::missing) == 0 && passes(*frame, pattern.rules, Focus::lone);
        return with_picture(finding(stage, is_colour ? "coverage.colour" : "coverage.wrong"),
                            *frame, pattern.rules, Focus::all);
    }
    return std::nullopt;
}

Finding convention(const Stage& stage, const Pattern& pattern) {
    std::vector<std::string> places;
    places.reserve(pattern.rules.samples.size());
    for (const reference::Sample& sample : pattern.rules.samples)
        places.push_back(fmt::format("({:.3g}, {:.3g})", sample.x, sample.y));
    const char* regular = pattern.blends() ? "several" : "single";
    Finding note =
        finding(stage, "coverage.convention", pattern.kind == Kind::grid ? regular : "irregular");
    note.values = {{"count", std::to_string(pattern.count)},
                   {"samples", fmt::format("{}", fmt::join(places, ", "))}};
    return note;
}

}  // namespace

Outcome check_coverage(Stage& stage, const Pattern& pattern) {
    if (pattern.kind == Kind::unfit) {
        return Outcome::of(with_picture(finding(stage, "coverage.wrong"), slanted_frame(stage),
                                        pattern.rules, Focus::all));
    }
    Outcome outcome;
    for (const auto& look : {misplaced_samples, short_box, other_wrong_pixels}) {
        if (std::optional<Finding> found = look(stage, pattern)) outcome.add(std::move(*found));
    }
    if (pattern.is_sound()) outcome.add(convention(stage, pattern));
    return outcome;
}

Outcome check_coverage_by_answers(Stage& stage, const InsideReading& inside) {
    // A pixel is predicted where the four corners of the square around it get the same answer.
    constexpr int half = 3;
    constexpr int square = 2 * half;
    const Frame& frame = slanted_frame(stage);
    for (const Facet& facet : frame.scene.facets) {
        Floats call;
        for (const Point& corner : facet.corners) {
            call.insert(call.end(), {static_cast<float>(corner.x), static_cast<float>(corner.y),
                                     inside.flat_z.value_or(49.3F)});
        }
        const auto [low, high] = reference::box_of(facet.corners);
        std::vector<std::array<int, 2>> pixels;
        for (int y = static_cast<int>(low.y) + square; y < high.y - square; y += square) {
            for (int x = static_cast<int>(low.x) + square; x < high.x - square; x += square) {
                pixels.push_back({x, y});
                for (int corner = 0; corner < 4; ++corner) {
                    call.push_back(static_cast<float>(x + (corner % 2 == 0 ? -half : half)));
                    call.push_back(static_cast<float>(y + (corner < 2 ? -half : half)));
                }
            }
        }
        Floats answers = stage.subject().call(Role::inside, {call}).value()[0];
        answers.resize(4 * pixels.size());
        int surprises = 0;
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            const auto yes =
                std::count(answers.begin() + 4 * at, answers.begin() + 4 * at + 4, 1.0F);
            const bool lit =
                frame.picture.on_screen(pixels[at][0], pixels[at][1]) != reference::Rgb{};
            if (yes == (lit ? 0 : 4)) ++surprises;
        }
        constexpr int corners_that_can_poke_in = 6;  // Where three lines meet, on both sides.
        if (surprises > corners_that_can_poke_in) {
            return Outcome::of(
                with_picture(finding(stage, "coverage.wrong"), frame, {}, Focus::all));
        }
    }
    return {};
}

}  // namespace rastercheck::grader
