#pragma once

#include <GL/osmesa.h>

#include <memory>

#include "reference/scene.hpp"

// A solid scene as Mesa's llvmpipe draws it, with OpenGL's own matrices and clipping. No code of
// the reference takes part.
namespace rastercheck::golden {

// Only one may exist at a time.
class Llvmpipe {
public:
    using Samples = reference::Grid<std::array<std::uint8_t, 4>>;

    explicit Llvmpipe(const reference::Scene& scene);
    const Samples& draw();

private:
    Samples samples_;
    std::vector<Eigen::Vector3f> positions_;  // Three for each triangle.
    std::vector<Eigen::Vector3f> colours_;
    std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_;
};

reference::Image render_with_llvmpipe(const reference::Scene& scene);

}  // namespace rastercheck::golden
