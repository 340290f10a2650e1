#include <algorithm>
#include <cmath>

#include "grader/conventions/attributes.hpp"
#include "grader/conventions/shader_calls.hpp"
#include "grader/locate/input.hpp"
#include "grader/program/assets.hpp"

namespace rastercheck::grader::locate {
namespace {

constexpr long work_of_a_call = 20;

// For each kind of question, the levels by which its answers miss the nearest sound ones. Undoing
// one of two slips then shows.
Input nearest_of(const std::vector<Colours>& sound, const std::vector<std::size_t>& kinds,
                 double error) {
    const std::size_t count = std::ranges::max(kinds) + 1;
    const auto judge = [=](std::span<const float> reply) {
        Colours answers = colours_in(reply);
        answers.resize(kinds.size(), Colour::Constant(std::nan("")));
        std::pair<double, Score> best{std::numeric_limits<double>::infinity(), {}};
        for (const Colours& due : sound) {
            Score score{std::vector<int>(count)};
            double sum = 0;
            for (std::size_t at = 0; at < kinds.size() && sum < best.first; ++at) {
                const double apart = levels_apart(due[at], answers[at]);
                if (apart > error) score.errors[kinds[at]] += static_cast<int>(apart);
                sum += apart;
            }
            if (sum < best.first) best = {sum, score};
        }
        return best.second;
    };
    const long work = work_of_a_call * std::ssize(kinds);
    return {{}, count, work, 100 * work, judge};
}

Input shader_input(Role role, const Fragments& fragments) {
    const reference::Texture texture{test_texture()};
    std::vector<Colours> sound;
    for (const reference::Material& material : sound_materials(shader_of(role)))
        sound.push_back(shade_all(material, texture, fragments));
    // With or without a highlight, which is all that a slip in the specular term spoils.
    const reference::Material& course = sound_materials(shader_of(role))[0];
    std::vector<std::size_t> kinds;
    for (const reference::Fragment& fragment : fragments) {
        const auto terms = blinn_phong(course.lighting, with_texture(course, texture, fragment));
        kinds.push_back(role != Role::bump && terms.specular.x() > 1e-4 ? 1 : 0);
    }
    return nearest_of(sound, kinds, shader_error);
}

}  // namespace

Inputs shading_inputs(const Program& program, Role role) {
    if (role == Role::texel) return {};
    // Whatever the checks' seed, so that every seed gives the same line.
    const Random random(~std::uint64_t{101});
    Input input;
    std::optional<Request> request;
    if (is_shader(role)) {
        const Fragments fragments = shader_questions(role, random, 12);
        input = shader_input(role, fragments);
        request = program.call_request(role, calls_for(fragments), 0, shader_setting(program));
    } else {
        const std::vector<Eigen::Vector2d> uvs = sampler_questions(random, 12);
        std::vector<Colours> sound;
        for (const TexelGrid& grid : sound_grids())
            sound.push_back(grid.mix_all(test_texture(), uvs));
        input = nearest_of(sound, std::vector<std::size_t>(uvs.size()), sampler_error);
        request = program.call_request(role, calls_for(uvs), 0);
    }
    if (!request) return {};
    input.request = *request;
    return {std::move(input)};
}

Inputs attribute_inputs(const Canvas& canvas, Size size, const PictureReader& picture_of) {
    Inputs inputs;
    for (const Attribute attribute : all_attributes) {
        const AttributeView view(canvas, attribute, size);
        const auto judge = [=](std::span<const float> reply) {
            const AttributeView::Tally tally = view.sound_tally(picture_of(reply, size));
            return Score{{tally.wrong + tally.pixels - tally.lit}};
        };
        const long area = size.width * size.height;
        inputs.push_back({view.request(), 1, area / 2, area * 100, judge});
    }
    return inputs;
}

}  // namespace rastercheck::grader::locate
