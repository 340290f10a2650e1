#include "grader/checks/survey.hpp"

namespace rastercheck::grader {
namespace {

using reference::Image;
using reference::Rgb;
using Tally = std::map<Rgb, int>;

constexpr int smallest_side = 100;

Rgb most_common(const Tally& tally) {
    return std::ranges::max_element(tally, {}, &Tally::value_type::second)->first;
}

Rgb background_of(const Image& picture) {
    constexpr std::size_t stride = 97;
    Tally tally;
    for (std::size_t at = 0; at < picture.values.size(); at += stride) ++tally[picture.values[at]];
    return most_common(tally);
}

struct Box {
    Tally colours;
    int lit = 0;
    double area = 0;
};

std::vector<Box> boxes_in(const Image& picture, const Scene& scene, Rgb background) {
    constexpr int margin = 4;
    std::vector<Box> boxes;
    for (const Facet& facet : scene.facets) {
        const auto [low, high] = reference::box_of(facet.corners);
        Box& box = boxes.emplace_back(Box{.area = (high.x - low.x) * (high.y - low.y)});
        for (int y = static_cast<int>(low.y) - margin; y < high.y + margin; ++y) {
            for (int x = static_cast<int>(low.x) - margin; x < high.x + margin; ++x) {
                if (picture.on_screen(x, y) == background) continue;
                ++box.colours[picture.on_screen(x, y)];
                ++box.lit;
            }
        }
    }
    return boxes;
}

// The way up at which nearly all that is lit lies at the landmarks.
bool find_way_up(const Frame& frame, Layout& layout) {
    const auto lit = std::ssize(frame.picture.values) -
                     std::ranges::count(frame.picture.values, layout.background);
    for (int way = 0; way < (frame.picture.width == frame.picture.height ? 8 : 4); ++way) {
        const Layout trial{{way % 2 == 1, way / 2 % 2 == 1}, way >= 4, {}, layout.background};
        int at_landmarks = 0;
        for (const Box& box :
             boxes_in(trial.upright(frame.picture), frame.scene, layout.background))
            at_landmarks += box.lit;
        if (at_landmarks < 0.9 * static_cast<double>(lit)) continue;
        layout = trial;
        return true;
    }
    return false;
}

}  // namespace

Survey survey_stage(Stage& stage) {
    using Result = Survey::Result;
    Survey survey{.frame = stage.draw_raw(landmark_scene(stage.size))};
    Frame& frame = survey.frame;
    stage.size = {frame.picture.width, frame.picture.height};
    frame.scene = landmark_scene(stage.size);
    const auto with = [&](Result result) {
        survey.result = result;
        return survey;
    };
    for (const Tag tag : {Tag::positions, Tag::indices, Tag::projection}) {
        if (!frame.run.seen.has(tag)) return with(Result::not_swapped);
    }
    if (std::min(stage.size.width, stage.size.height) < smallest_side)
        return with(Result::unrecognised);
    if (is_blank(frame.picture)) return with(Result::blank);

    Layout& layout = stage.layout = {.background = background_of(frame.picture)};
    const bool nothing_astray = find_way_up(frame, layout);
    const std::vector<Box> boxes =
        boxes_in(layout.upright(frame.picture), frame.scene, layout.background);
    for (const int winding : {0, 1}) {
        const auto is_drawn = [&](const Box& box) {
            return box.lit > (nothing_astray ? 0 : box.area / 4);
        };
        survey.draws[winding] =
            std::all_of(boxes.begin() + 3 * winding, boxes.begin() + 3 * winding + 3, is_drawn);
    }
    // A test of the wrong sign can leave a trace along the edges, or outside them.
    for (const int winding : {0, 1}) {
        if (10 * boxes[3 * winding].lit < boxes[3 - 3 * winding].lit) survey.draws[winding] = false;
    }
    if (!survey.draws[0] && !survey.draws[1]) return with(Result::unrecognised);
    stage.needs_clockwise = !survey.draws[0];
    const int first = stage.needs_clockwise ? 3 : 0;
    for (int number = 0; number < 3; ++number)
        layout.primaries[number] = most_common(boxes[first + number].colours);
    survey.fills_boxes = boxes[first].lit > 0.95 * boxes[first].area;
    return survey;
}

}  // namespace rastercheck::grader
