// rasterize_triangle is judged by the payloads that it hands to a shader of ours.
#include "grader/checks/shading/interpolation.hpp"

#include <algorithm>
#include <cmath>

#include "grader/checks/checks.hpp"
#include "grader/checks/raster/stages.hpp"
#include "grader/checks/shading/diagnosis.hpp"
#include "grader/conventions/attributes.hpp"

namespace rastercheck::grader {
namespace {

using golden::PixelClass;
using Weighting = AttributeView::Weighting;

// A view, and what the program made of it.
struct Sight {
    AttributeView view;
    const Observation* run = nullptr;
    reference::Image picture;
    AttributeView::Tally tally;

    Sight(const Canvas& canvas, Attribute attribute, double distance = 4)
        : view(canvas, attribute, canvas.fitting().size, distance),
          run(&canvas.program().run(view.request())) {
        if (!run->pictures.empty()) picture = canvas.fitting().layout.as_sent(run->pictures.back());
        tally = view.sound_tally(picture);
    }

    bool is_lit() const { return 2 * tally.lit > tally.pixels; }
    bool is_sound() const { return is_lit() && tally.wrong == 0; }
    bool fits(const Weighting& weighting) const {
        return is_lit() && view.tally(picture, weighting).wrong == 0;
    }

    bool has_weights_out_of_order() const {
        for (Weighting weighting : view.sound_weightings()) {
            while (std::ranges::next_permutation(weighting.order).found) {
                if (fits(weighting)) return true;
            }
        }
        return false;
    }

    // One that is far out of range moves too, though its picture is of one colour.
    bool has_moving_position() const {
        const std::vector<Floats> payloads = run->seen.floats(Tag::payload);
        const auto moves = [](float from, float to) { return std::abs(to - from) > 0; };
        return payloads.front().size() == payloads.back().size() && payloads.front().size() > 1 &&
               (moves(payloads.front()[0], payloads.back()[0]) ||
                moves(payloads.front()[1], payloads.back()[1]));
    }

    bool divides_by_screen_depth() const {
        const Floats corners = run->seen.last_floats(Tag::corners);
        return corners.size() == 3 * wire::corner_values &&
               fits({{corners[0], corners[wire::corner_values], corners[2 * wire::corner_values]}});
    }

    PictureEvidence evidence() const {
        const Weighting weighting = std::ranges::min(
            view.sound_weightings(), {}, [&](auto& way) { return view.tally(picture, way).wrong; });
        PictureEvidence shown{view.name(), picture, picture, {picture.width, picture.height}};
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const std::optional<reference::Rgb> due = view.expected(x, y, weighting);
                if (!due) continue;
                shown.expected.on_screen(x, y) = *due;
                if (!view.is_right(picture, x, y, weighting))
                    shown.classes.on_screen(x, y) = PixelClass::wrong_colour;
            }
        }
        return shown;
    }
};

Finding interpolation_finding(const Program& program, const char* id, const char* variant = "") {
    return program.finding(id, Role::rasterize, variant);
}

Finding shown_by(const Sight& sight, Finding found) {
    found.values["attribute"] = sight.view.name();
    found.evidence.emplace_back(sight.evidence());
    return found;
}

std::optional<Finding> wrong_weights(const Program& program, const Sight& sight) {
    if (sight.has_weights_out_of_order())
        return interpolation_finding(program, "interpolation.weights", "order");
    if (sight.divides_by_screen_depth())
        return interpolation_finding(program, "interpolation.weights");
    return std::nullopt;
}

Finding mistake_in(const Program& program, const Sight& sight, Attribute attribute) {
    if (std::optional<Finding> found = wrong_weights(program, sight)) return *found;
    const bool is_flat = sight.is_lit() && sight.tally.is_flat;
    if (attribute == Attribute::view_pos)
        return interpolation_finding(program, "interpolation.view-pos",
                                     is_flat && !sight.has_moving_position() ? "" : "other");
    if (!is_flat) {
        Finding found = interpolation_finding(program, "interpolation.wrong");
        found.failed_share = 1.0 / all_attributes.size();
        return found;
    }
    return interpolation_finding(program, attribute == Attribute::normal
                                              ? "interpolation.flat"
                                              : "interpolation.tex-coords");
}

std::vector<Finding> judge_attributes(const Canvas& canvas, const std::vector<Sight>& sights) {
    const Program& program = canvas.program();
    std::vector<Finding> findings;
    for (const Attribute attribute : all_attributes) {
        const Sight& sight = sights[static_cast<std::size_t>(attribute)];
        if (sight.is_sound()) continue;
        Finding found = mistake_in(program, sight, attribute);
        const auto same = std::ranges::find(findings, found.id, &Finding::id);
        if (same != findings.end()) {
            same->failed_share += found.failed_share;
        } else if (findings.empty() || sight.tally.is_flat || sights[1].is_sound()) {
            // Weights that are wrong for the others explain a view_pos that is wrong too.
            findings.push_back(shown_by(sight, std::move(found)));
        }
    }
    if (!findings.empty()) return findings;

    // At the course's distances the screen's depths are so alike that dividing by them is no harm.
    const Sight near(canvas, Attribute::tex_coords, 0.15);
    if (near.is_sound() || !near.divides_by_screen_depth()) return {};
    return {shown_by(near, interpolation_finding(program, "interpolation.weights"))};
}

// The course gives every corner one colour, so any sound mix of theirs is that colour.
bool has_colour_of_corners(const Canvas& canvas, const Sight& sight) {
    constexpr float scale = 200;
    constexpr float offset = 28;
    Request request = sight.view.request();
    request.records = {};
    request.records.add(Tag::show_attribute,
                        {wire::colour_in_payload, scale, offset, offset, offset});
    request.records.add_missing(sight.view.request().records);
    const Observation& run = canvas.program().run(request);
    const Floats corners = run.seen.last_floats(Tag::corners);
    if (run.pictures.empty() || corners.size() != 3 * wire::corner_values) return true;

    const reference::Image picture = canvas.fitting().layout.as_sent(run.pictures.back());
    const auto is_between = [&](const reference::Rgb& colour, int channel) {
        const float* first = &corners[1 + channel];
        const auto [low, high] =
            std::minmax({first[0], first[wire::corner_values], first[2 * wire::corner_values]});
        const float level = (colour[channel] - offset) / scale;
        return level >= low - 0.02F && level <= high + 0.02F;
    };
    for (int y = 0; y < picture.height; y += 4) {
        for (int x = 0; x < picture.width; x += 4) {
            if (!sight.view.expected(x, y, {}) || sight.picture.on_screen(x, y) == reference::Rgb())
                continue;
            const reference::Rgb colour = picture.on_screen(x, y);
            if (!is_between(colour, 0) || !is_between(colour, 1) || !is_between(colour, 2))
                return false;
        }
    }
    return true;
}

// The rest of a payload.
std::vector<Finding> judge_payloads(const Canvas& canvas, const Sight& sight) {
    const Program& program = canvas.program();
    const Floats payload = sight.run->seen.last_floats(Tag::payload);
    if (payload.size() != wire::payload_values + 1) return {};
    std::vector<Finding> findings;
    if (!has_colour_of_corners(canvas, sight))
        findings.push_back(interpolation_finding(program, "interpolation.payload", "colour"));
    if (payload.back() == 0 && !rasterizer_uses(program, {"texture"}))
        findings.push_back(interpolation_finding(program, "interpolation.payload"));

    // The first pixels lie near a corner, whose normal was of unit length. The cow's are not.
    Records scaled;
    scaled.add(Tag::colours, Floats(9, full_level));
    const Floats own = program.run(program.request(scaled, program.own_run().cpu_limit))
                           .seen.last_floats(Tag::payload);
    if (own.size() != payload.size()) return findings;
    const float* n = &own[wire::normal_in_payload];
    const float length = std::hypot(n[0], n[1], n[2]);
    if (length > 0 && std::abs(length - 1) > 0.01 && needs_unit_normal(program))
        findings.push_back(interpolation_finding(program, "interpolation.not-unit"));
    return findings;
}

std::vector<Sight> sights_of(const Canvas& canvas) {
    std::vector<Sight> sights;
    for (const Attribute attribute : all_attributes) {
        const Sight& sight = sights.emplace_back(canvas, attribute);
        if (sight.run->pictures.empty())
            throw canvas.program().failure(*sight.run, sight.view.name());
    }
    return sights;
}

CheckResult check_interpolation(const Trial& trial) {
    if (!trial.conventions.sampling()) return trial.given.blocked("coverage");
    const Canvas& canvas = trial.conventions.sampling()->canvas;
    if (!canvas.fitting().layout.keeps_colours()) return trial.given.blocked("colours");
    if (!trial.given.holds("shapes") && std::ranges::none_of(sights_of(canvas), &Sight::is_lit))
        return trial.given.blocked("shapes");
    return judge_interpolation(canvas);
}

// The scenes get their colours from our shader, so nothing can be read from them without it.
CheckResult check_shader_call(const Trial& trial) {
    const Calibration* found =
        trial.given.holds("finishes") ? trial.conventions.calibration_if_drawn() : nullptr;
    if (found == nullptr || found->result == Calibration::Result::blank ||
        found->run->seen.has(Tag::payload))
        return CheckResult::passed();
    if (found->result == Calibration::Result::not_swapped ||
        rasterizer_uses(trial.program, {"shad"}))
        return CheckResult::unjudged("no-shader");
    return CheckResult::judged(interpolation_finding(trial.program, "interpolation.unimplemented"));
}

}  // namespace

CheckResult judge_interpolation(const Canvas& canvas) {
    const Program& program = canvas.program();
    const std::vector<Sight> sights = sights_of(canvas);
    const std::vector<Floats> payloads = sights[0].run->seen.floats(Tag::payload);
    const std::size_t calls = payloads.size();
    if (calls == 0) return CheckResult::unjudged("no-shader");
    if (calls <= 3) {
        return CheckResult::judged(
            interpolation_finding(program, "interpolation.per-vertex", calls == 3 ? "" : "once"));
    }
    // It shades the three corners again for each pixel.
    if (payloads[3] == payloads[0] && payloads[1] != payloads[0] && payloads[2] != payloads[1])
        return CheckResult::judged(interpolation_finding(program, "interpolation.per-vertex"));
    if (std::ranges::all_of(sights, [](const Sight& sight) { return sight.tally.is_flat; }))
        return CheckResult::judged(interpolation_finding(program, "interpolation.unfinished"));
    std::vector<Finding> findings = judge_attributes(canvas, sights);
    std::ranges::move(judge_payloads(canvas, sights[0]), std::back_inserter(findings));
    return CheckResult::judged(std::move(findings));
}

Check shader_call_check() {
    return {.id = "shader-call", .follows = {"inside"}, .run = check_shader_call};
}

Check interpolation_check() {
    return {.id = "interpolation",
            .needs = {"coverage"},
            .follows = {"depth"},
            .failures_go_to = "run",
            .run = check_interpolation};
}

}  // namespace rastercheck::grader
