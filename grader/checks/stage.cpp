#include "grader/checks/stage.hpp"

#include "grader/checks/goldens.hpp"

namespace rastercheck::grader {
namespace {

// A power of two, which rounds nothing.
constexpr double magnification = 2;

// The course's scene has two triangles, and a program may scan the whole frame for each.
int seconds_for(const Scene& scene, const Run& own) {
    constexpr int at_least = 4;
    const double own_seconds = own.pictures.empty() ? 0.25 : own.exit.cpu_seconds;
    return at_least + static_cast<int>(2 * own_seconds * static_cast<double>(scene.facets.size()));
}

void turn_over(Facet& facet) {
    std::swap(facet.corners[1], facet.corners[2]);
    std::swap(facet.distances[1], facet.distances[2]);
}

}  // namespace

Stage::Stage(const Subject& subject, const Lens& lens)
    : subject_(&subject), lens_(lens.focused(magnification, magnification)) {}

Request Stage::raw_request(const Scene& scene) const {
    Floats positions;
    Floats colours;
    Floats indices;
    for (const Facet& facet : scene.facets) {
        for (int corner = 0; corner < 3; ++corner) {
            const auto [x, y] = facet.corners[corner];
            const double distance = facet.distances[corner];
            for (const double ndc : {2 * x / size.width - 1, 2 * y / size.height - 1}) {
                positions.push_back(static_cast<float>(ndc * distance / magnification));
            }
            positions.push_back(static_cast<float>(lens_.ahead * distance));
            colours.insert(colours.end(), facet.colour.begin(), facet.colour.end());
            indices.push_back(static_cast<float>(indices.size()));
        }
    }
    const Floats identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    Records records = requests;
    records.add(Tag::positions, positions);
    records.add(Tag::colours, colours);
    records.add(Tag::indices, indices);
    records.add(Tag::model, identity);
    records.add(Tag::view, identity);
    records.add(Tag::projection, floats_of(lens_.cells));
    return subject_->request(std::move(records), seconds_for(scene, subject_->own_run()));
}

Frame Stage::draw_raw(Scene scene) const {
    Run run = subject_->run(raw_request(scene));
    if (run.pictures.empty()) subject_->interrupt(run, scene.name);
    reference::Image picture = std::move(run.pictures.back());
    run.pictures.clear();
    return {std::move(scene), std::move(picture), std::move(run)};
}

Stage Stage::without_frames() const {
    Stage stage = *this;
    stage.forget_frames();
    return stage;
}

Scene Stage::fitted(Scene scene) const {
    for (std::size_t number = 0; number < scene.facets.size(); ++number) {
        Facet& facet = scene.facets[number];
        if (!layout.keeps_colours_apart()) {
            facet.colour = primary(0);
        } else if ((!layout.keeps_colours() || layout.background != reference::Rgb{}) &&
                   std::ranges::count(facet.colour, 0) != 2) {
            facet.colour = primary(number);
        }
        for (Point& corner : facet.corners) {
            if (needs_whole_vertices)
                corner = {std::round(corner.x) + 0.004, std::round(corner.y) + 0.004};
        }
        if ((reference::twice_area(facet.corners) < 0) != needs_clockwise) turn_over(facet);
        if (scene.keeps_vertex_order) continue;
        // Each vertex gets its turn at being first.
        std::rotate(facet.corners.begin(), facet.corners.begin() + number % 3, facet.corners.end());
        std::rotate(facet.distances.begin(), facet.distances.begin() + number % 3,
                    facet.distances.end());
    }
    return scene;
}

const Frame& Stage::draw(const Scene& scene) {
    if (!frames_.contains(scene.name)) {
        Frame frame = draw_raw(fitted(scene));
        frame.picture = layout.as_sent(frame.picture);
        frames_.emplace(scene.name, std::move(frame));
    }
    return frames_.at(scene.name);
}

const Frame& Stage::draw_golden(const std::string& name) {
    return frames_.contains(name) ? frames_.at(name) : draw(golden_scene(name, size));
}

}  // namespace rastercheck::grader
