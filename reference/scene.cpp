#include "reference/scene.hpp"

#include "reference/fast_frame.hpp"
#include "reference/scene_renderer.hpp"

namespace rastercheck::reference {

Image render(const Scene& scene) {
    return SceneRenderer<FastFrame>(scene).draw();
}

}  // namespace rastercheck::reference
