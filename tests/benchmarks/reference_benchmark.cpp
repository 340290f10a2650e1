// Each step clears the frame, draws the scene and has its picture in memory.

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdlib>
#include <numbers>
#include <random>

#include "golden/library.hpp"
#include "reference/fast_frame.hpp"
#include "reference/scene_renderer.hpp"
#include "support/locations.hpp"
#include "tests/golden/llvmpipe.hpp"

namespace rastercheck {
namespace {

using reference::Scene;

// Equilateral triangles within the frame, each turned, tilted and placed at random.
Scene scattered(int count, float pixels_across) {
    Scene scene;
    std::seed_seq seed{count};
    std::mt19937 random(seed);
    const auto between = [&](float least, float most) {
        return std::uniform_real_distribution(least, most)(random);
    };
    constexpr float third_of_a_turn = 2 * std::numbers::pi_v<float> / 3;
    const float reach = std::tan(scene.fov_degrees * std::numbers::pi_v<float> / 360);
    const float radius = pixels_across / std::numbers::sqrt3_v<float> / 350;
    for (int first = 0; first < 3 * count; first += 3) {
        const float x = between(radius - 1, 1 - radius);
        const float y = between(radius - 1, 1 - radius);
        const float middle = between(5, 20);
        const float turn = between(0, third_of_a_turn);
        const Eigen::Vector3f colour{between(0, 255), between(0, 255), between(0, 255)};
        for (int corner = 0; corner < 3; ++corner) {
            const float angle = turn + third_of_a_turn * static_cast<float>(corner);
            const Eigen::Vector3f ray{reach * (x + radius * std::cos(angle)),
                                      reach * (y + radius * std::sin(angle)), -1};
            scene.positions.emplace_back(scene.eye + ray * (middle + between(-1, 1)));
            scene.colours.push_back(colour);
        }
        scene.indices.emplace_back(first, first + 1, first + 2);
    }
    return scene;
}

Scene a2() {
    return golden::load_golden(support::resource("golden"), "a2").scene;
}
Scene small() {
    return scattered(100'000, 5);
}
Scene large() {
    return scattered(1'000, 300);
}
Scene more_triangles() {
    return scattered(1'000'000, 5);
}
Scene more_pixels() {
    Scene scene = large();
    scene.width = scene.height = 2214;
    return scene;
}

template <class Renderer, Scene (*make_scene)()>
void draw(benchmark::State& state) {
    Renderer renderer(make_scene());
    renderer.draw();  // llvmpipe compiles its shaders.
    while (state.KeepRunning()) benchmark::DoNotOptimize(renderer.draw());
}

using golden::Llvmpipe;
using Reference = reference::SceneRenderer<reference::FastFrame>;

BENCHMARK(draw<Reference, a2>)->Name("reference/a2");
BENCHMARK(draw<Llvmpipe, a2>)->Name("llvmpipe/a2");
BENCHMARK(draw<Reference, small>)->Name("reference/small");
BENCHMARK(draw<Llvmpipe, small>)->Name("llvmpipe/small");
BENCHMARK(draw<Reference, large>)->Name("reference/large");
BENCHMARK(draw<Llvmpipe, large>)->Name("llvmpipe/large");
BENCHMARK(draw<Reference, more_triangles>)->Name("reference/triangles-x10");
BENCHMARK(draw<Reference, more_pixels>)->Name("reference/pixels-x10");

}  // namespace
}  // namespace rastercheck

int main(int argc, char** argv) {
    setenv("LP_NUM_THREADS", "0", 1);  // llvmpipe then draws on the calling thread.
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
