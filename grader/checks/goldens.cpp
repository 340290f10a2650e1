#include "grader/checks/goldens.hpp"

#include "golden/library.hpp"
#include "golden/scene_file.hpp"
#include "reference/transforms.hpp"
#include "support/errors.hpp"
#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

// A damaged golden is our failure, and no fault of the input.
template <class Read>
auto from_library(Read read) {
    try {
        return read(support::resource("golden"));
    } catch (const support::InputError& damage) {
        throw std::runtime_error(damage.what());
    }
}

reference::Scene scene_named(const std::string& name) {
    return from_library(
        [&](const auto& folder) { return golden::read_scene(golden::scene_file(folder, name)); });
}

template <class List>
Floats flattened(const List& points) {
    Floats values;
    for (const auto& point : points) values.insert(values.end(), point.begin(), point.end());
    return values;
}

}  // namespace

Records golden_request(const std::string& name) {
    const reference::Scene source = scene_named(name);
    Records request;
    request.add(Tag::positions, flattened(source.positions));
    request.add(Tag::indices, flattened(source.indices));
    request.add(Tag::colours, flattened(source.colours));
    const Eigen::Matrix4f by_rows = reference::view_from(source.eye).transpose();
    request.add(Tag::view, Floats(by_rows.data(), by_rows.data() + by_rows.size()));
    return request;
}

Scene golden_scene(const std::string& name, Size size) {
    const reference::Scene source = scene_named(name);
    const Eigen::Matrix4f to_clip =
        reference::projection_matrix(reference::Projection::opengl, source.fov_degrees,
                                     source.aspect, source.near, source.far) *
        reference::view_from(source.eye) *
        reference::rotation_about_axis(source.axis, source.angle_degrees);
    Scene scene{name, {}, true};
    for (const Eigen::Vector3i& triangle : source.indices) {
        Facet& facet = scene.facets.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const Eigen::Vector3f& position = source.positions[triangle[corner]];
            const Eigen::Vector4f clip =
                to_clip * Eigen::Vector4f(position.x(), position.y(), position.z(), 1);
            facet.corners[corner] = {(clip.x() / clip.w() + 1.0) * size.width / 2,
                                     (clip.y() / clip.w() + 1.0) * size.height / 2};
            facet.distances[corner] = clip.w();
            facet.colour[corner] =
                source.colours.empty()
                    ? 255
                    : static_cast<std::uint8_t>(source.colours[triangle[0]][corner]);
        }
    }
    return scene;
}

reference::Image golden_picture(const std::string& name) {
    return from_library(
        [&](const auto& folder) { return golden::load_golden(folder, name).picture; });
}

}  // namespace rastercheck::grader
