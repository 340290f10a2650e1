#include "reference/scene.hpp"

#include "reference/rasterizer.hpp"
#include "reference/transforms.hpp"

namespace rastercheck::reference {

Image render(const Scene& scene) {
    Rasterizer rasterizer(scene.width, scene.height, scene.samples);
    rasterizer.set_model(rotation_about_axis(scene.axis, scene.angle_degrees));
    rasterizer.set_view(view_from(scene.eye));
    rasterizer.set_projection(
        projection_matrix(scene.projection, scene.fov_degrees, scene.aspect, scene.near, scene.far),
        scene.near, scene.far);

    const PositionsId positions = rasterizer.load_positions(scene.positions);
    const IndicesId indices = rasterizer.load_indices(scene.indices);
    if (scene.fill == Fill::wireframe) {
        rasterizer.draw_wireframe(positions, indices);
    } else {
        rasterizer.draw_solid(positions, indices, rasterizer.load_colours(scene.colours));
    }
    return rasterizer.picture();
}

}  // namespace rastercheck::reference
