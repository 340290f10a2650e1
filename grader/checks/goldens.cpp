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

}  // namespace

Scene golden_scene(const std::string& name, Size size) {
    const reference::Scene source = from_library(
        [&](const auto& folder) { return golden::read_scene(golden::scene_file(folder, name)); });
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
