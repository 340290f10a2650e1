#include "grader/checks/coverage.hpp"

#include <fmt/format.h>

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
    if (!from_box &&
        (is_around(0.5) || pattern.kind == Kind::smeared || pattern.kind == Kind::biased))
        return std::nullopt;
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

std::string sides_lost(const Frame& frame, const Judgement& judgement) {
    std::set<std::string> sides;
    for (const Facet& facet : frame.scene.facets) {
        const auto [low, high] = reference::box_of(facet.corners);
        const auto lost = [&](double x, double y) {
            return judgement.classes.on_screen(static_cast<int>(x), static_cast<int>(y)) !=
                   PixelClass::same;
        };
        const Point middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
        if (lost(low.x, middle.y)) sides.insert("min x");
        if (lost(high.x, middle.y)) sides.insert("max x");
        if (lost(middle.x, low.y)) sides.insert("min y");
        if (lost(middle.x, high.y)) sides.insert("max y");
    }
    return fmt::format("{}", fmt::join(sides, ", "));
}

std::optional<Finding> short_box(Stage& stage, const Pattern& pattern) {
    const Frame& frame = stage.draw(box_scene(stage.size, stage.subject().random()));
    Rules whole_box = pattern.rules;
    whole_box.box_margin = 0;
    const Judgement judgement = judge(frame.scene, frame.picture, whole_box, Focus::lone);
    if (judgement.wrong() == 0 || !passes(frame, pattern.rules, Focus::lone)) return std::nullopt;
    Finding lost = finding(stage, "coverage.box-short");
    lost.values["sides"] = sides_lost(frame, judgement);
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
    constexpr int square = 6;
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
                    call.push_back(
                        static_cast<float>(x + (corner % 2 == 0 ? -square : square) / 2));
                    call.push_back(static_cast<float>(y + (corner < 2 ? -square : square) / 2));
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
