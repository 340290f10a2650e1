#include <algorithm>
#include <climits>
#include <cstring>

#include "grader/locate/input.hpp"
#include "grader/locate/miniatures.hpp"

namespace rastercheck::grader::locate {
namespace {

using reference::Image;

// What the program may keep of its own layout: all that is no fault of the rasterizer's.
Layout sound_layout(const Conventions& conventions, const Calibration* found) {
    Layout layout;
    if (found == nullptr || found->result != Calibration::Result::found) return layout;
    const Layout& own = found->canvas.fitting().layout;
    if (!own.transposed && own.only_undoes(conventions.projection_if_answered().flips))
        layout.flips = own.flips;
    layout.background = own.background;
    if (own.keeps_hues() && own.primaries[0][0] == 0)
        std::swap(layout.primaries[0], layout.primaries[2]);
    return layout;
}

Image picture_in(std::span<const float> reply, Size size) {
    Image picture(size.width, size.height);
    constexpr std::size_t sides = 2;
    const std::size_t bytes = picture.values.size() * sizeof(reference::Rgb);
    if (reply.size() != sides + (bytes + sizeof(float) - 1) / sizeof(float)) return {};
    std::memcpy(static_cast<void*>(picture.values.data()), reply.data() + sides, bytes);
    return picture;
}

ScreenScene fitted(ScreenScene scene, const Canvas& canvas, bool is_small) {
    if (!is_small) scene.size = canvas.fitting().size;
    for (Facet& facet : scene.facets) {
        if ((reference::twice_area(facet.corners) < 0) == canvas.fitting().needs_clockwise)
            continue;
        std::swap(facet.corners[1], facet.corners[2]);
        std::swap(facet.distances[1], facet.distances[2]);
    }
    return scene;
}

// Some programs have 700 written into their indices or their viewport.
bool draws_small_frames(const Canvas& canvas, const Layout& layout, const ScreenScene& scene) {
    const Program& program = canvas.program();
    if (!program.own_run().seen.has(Tag::size)) return false;
    if (program.own_run().pictures.empty()) return true;
    const auto& small = program.run(canvas.raw_request(fitted(scene, canvas, true))).pictures;
    const auto& large = program.run(canvas.raw_request(fitted(scene, canvas, false))).pictures;
    if (large.empty()) return true;
    if (small.empty() || size_of(small.back()) != scene.size) return false;
    const Image one = layout.upright(small.back());
    const Image other = layout.upright(large.back());
    const auto is_lit = [&](const reference::Rgb& colour) { return colour != layout.background; };
    int lit = 0;
    int lit_in_both = 0;
    for (int y = 0; y < one.height; ++y) {
        for (int x = 0; x < one.width; ++x) {
            if (!other.contains(x, y) || !is_lit(other.on_screen(x, y))) continue;
            ++lit;
            lit_in_both += is_lit(one.on_screen(x, y)) ? 1 : 0;
        }
    }
    return 2 * lit_in_both >= lit;
}

}  // namespace

Inputs frame_inputs(const Program& program, const Conventions& conventions) {
    const bool hangs = program.own_run().timed_out();
    const Calibration* found = hangs ? nullptr : conventions.calibration_if_drawn();
    if (found != nullptr && found->result == Calibration::Result::not_swapped) return {};
    Canvas::Fitting fitting = found != nullptr ? found->canvas.fitting() : Canvas::Fitting();
    fitting.perspective =
        conventions.projection_if_answered().for_scenes.value_or(standard_perspective());
    // With none of the help that lets the checks see past a fault.
    fitting.depth_clear.reset();
    fitting.depth_shift = 0;
    fitting.has_all_inside = false;
    fitting.shows_frame_buffer = false;
    const Canvas canvas(program, fitting);
    Layout layout = sound_layout(conventions, found);
    const Sampling* sampling = hangs ? nullptr : conventions.sampling_if_drawn();
    std::vector<Rules> patterns =
        sound_patterns(sampling != nullptr ? &sampling->pattern : nullptr);
    const bool has_shaders = program.assignment()->has_shaders;
    // Its framework samples at the corner, and writes each row one too low.
    if (has_shaders) patterns.push_back({.samples = {{0, 0}}});
    const std::array usual_shift{0, has_shaders ? 1 : 0};
    layout.shift = sampling != nullptr ? sampling->canvas.fitting().layout.shift : usual_shift;
    // A shift by whole pixels may be the framework's, which stays, or a slip's, which goes.
    std::vector layouts{layout};
    if (!has_shaders && layout.shift != usual_shift)
        layouts.emplace_back(layout).shift = usual_shift;

    const std::vector<Miniature> all = miniatures();
    const bool is_small = draws_small_frames(canvas, layout, all[0].scene);
    Inputs inputs;
    for (const Miniature& miniature : all) {
        const ScreenScene scene = fitted(miniature.scene, canvas, is_small);
        const MiniatureJudge pixels(miniature, patterns, fitting.perspective.depth_leverage());
        const auto judge = [=](std::span<const float> reply) {
            MiniatureJudge::Fit best{INT_MAX};
            for (const Layout& one : layouts) {
                const auto fit = pixels.fit(one.as_sent(picture_in(reply, scene.size)));
                if (fit.wrong_pixels < best.wrong_pixels) best = fit;
            }
            const auto [wrong, pattern] = best;
            // Throwing all samples but one away also gives a sound picture.
            return Score{{wrong}, patterns[pattern].samples.size() == 1 ? 1 : 0};
        };
        // It may scan the whole frame for each triangle, with 16 samples and a loop over 3 edges.
        const long area = scene.size.width * scene.size.height;
        inputs.push_back(
            {canvas.raw_request(scene), 1, area / 2, area * 100 * std::ssize(scene.facets), judge});
    }
    if (!has_shaders) return inputs;
    const auto as_sent = [layout](std::span<const float> reply, Size size) {
        return layout.as_sent(picture_in(reply, size));
    };
    std::ranges::move(attribute_inputs(canvas, is_small ? Size{48, 48} : fitting.size, as_sent),
                      std::back_inserter(inputs));
    return inputs;
}

}  // namespace rastercheck::grader::locate
