#pragma once

#include "reference/scene.hpp"

namespace rastercheck::golden {

// A solid scene as Mesa's llvmpipe draws it, with OpenGL's own matrices and clipping. No code of
// the reference takes part.
reference::Image render_with_llvmpipe(const reference::Scene& scene);

}  // namespace rastercheck::golden
