#include "tests/golden/llvmpipe.hpp"

#include <GL/osmesa.h>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <string_view>

namespace rastercheck::golden {

using reference::Grid;
using reference::Projection;
using reference::Scene;

namespace {

using Rgba = std::array<std::uint8_t, 4>;

// OpenGL clips away all that a lecture matrix sees, so its effects are asked for by name.
void set_camera(const Scene& scene) {
    glMatrixMode(GL_PROJECTION);
    if (scene.projection == Projection::lecture_positive) glScaled(-1, -1, 1);
    if (scene.projection == Projection::lecture_negated) glDepthRange(1, 0);
    const double top = scene.near * std::tan(scene.fov_degrees * std::numbers::pi / 360);
    glFrustum(-top * scene.aspect, top * scene.aspect, -top, top, scene.near, scene.far);

    glMatrixMode(GL_MODELVIEW);
    glTranslatef(-scene.eye.x(), -scene.eye.y(), -scene.eye.z());
    glRotatef(scene.angle_degrees, scene.axis.x(), scene.axis.y(), scene.axis.z());
}

Grid<Rgba> draw(const Scene& scene, int width, int height) {
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    Grid<Rgba> frame(width, height);
    const std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context(
        OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, nullptr), OSMesaDestroyContext);
    if (!context ||
        !OSMesaMakeCurrent(context.get(), frame.values.data(), GL_UNSIGNED_BYTE, width, height) ||
        !std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
             .starts_with("llvmpipe")) {
        throw std::runtime_error("OSMesa has no llvmpipe");
    }
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    set_camera(scene);

    glBegin(GL_TRIANGLES);
    for (const Eigen::Vector3i& triangle : scene.indices) {
        const Eigen::Vector3f colour = scene.colours[triangle[0]] / 255;
        glColor3fv(colour.data());
        for (const int index : triangle) glVertex3fv(scene.positions[index].data());
    }
    glEnd();
    glFinish();
    return frame;
}

}  // namespace

reference::Image render_with_llvmpipe(const Scene& scene) {
    // The pixel centres of a frame twice the size are the 2×2 samples.
    const int side = scene.samples == 4 ? 2 : 1;
    const Grid<Rgba> samples = draw(scene, scene.width * side, scene.height * side);
    reference::Image image(scene.width, scene.height);
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            for (int channel = 0; channel < 3; ++channel) {
                double sum = 0;
                for (int i = 0; i < scene.samples; ++i) {
                    sum += samples.at(column * side + i % side, row * side + i / side)[channel];
                }
                image.at(column, row)[channel] = std::lrint(sum / scene.samples);
            }
        }
    }
    return image;
}

}  // namespace rastercheck::golden
