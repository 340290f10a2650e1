// ctest fixes the seed through RC_PARAMS.

#include "reference/fast_frame.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdint>
#include <random>

#include "reference/frame.hpp"

namespace rastercheck::reference {
namespace {

using Eigen::Vector3f;

// Triangles that invite a difference: corners on the samples or a float away from them, shared
// and level edges, slivers, huge ones, and depths that are equal or nearly so.
class AwkwardTriangles {
public:
    explicit AwkwardTriangles(std::uint32_t seed) : random_(seed) {}

    ScreenVertices next() {
        const ScreenVertices last = vertices_;
        for (Vector3f& vertex : vertices_) {
            vertex = {coordinate(), coordinate(), 0};
            if (one_in(3)) vertex = last[random_() % 3];
        }
        if (one_in(4)) vertices_[1].y() = vertices_[0].y();
        if (one_in(6)) vertices_[2] = (vertices_[0] + vertices_[1]) / 2;
        for (Vector3f& vertex : vertices_) {
            vertex.z() = one_in(8) ? between(-50, 50) : 3 + vertex.x() / 8 - vertex.y() / 16;
            for (float& part : vertex) {
                if (one_in(8)) part = std::nextafter(part, between(-1e6, 1e6));
            }
        }
        return vertices_;
    }

    Vector3f colour() { return {between(-9, 270), std::round(between(0, 510)) / 2, 255}; }

private:
    bool one_in(unsigned count) { return random_() % count == 0; }
    float between(float least, float most) {
        return std::uniform_real_distribution(least, most)(random_);
    }
    float coordinate() {
        if (one_in(20)) return between(-5000, 5000);
        return one_in(2) ? between(-8, 56) : std::round(between(-32, 224)) / 4;
    }

    std::mt19937 random_;
    ScreenVertices vertices_{Vector3f::Zero(), Vector3f::Zero(), Vector3f::Zero()};
};

RC_GTEST_PROP(FastFrame, DrawsWhatFrameDoes, ()) {
    AwkwardTriangles triangles(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<unsigned>()));
    const int samples = *rc::gen::element(1, 4);
    Frame plain(45, 31, samples);
    FastFrame fast(45, 31, samples);
    for (int step = 1; step <= 40; ++step) {
        const ScreenVertices vertices = triangles.next();
        const Vector3f colour = triangles.colour();
        const auto draw_on = [&](auto& frame) {
            if (step % 7 == 0) frame.clear(Buffers::depth);
            if (step % 17 == 0) frame.clear(Buffers::colour);
            frame.set_pixel(step * 2 - 9, step - 4, colour.reverse());
            frame.fill_triangle(vertices, colour);
            return frame.resolve();
        };
        RC_ASSERT(draw_on(fast).values == draw_on(plain).values);
    }
}

}  // namespace
}  // namespace rastercheck::reference
