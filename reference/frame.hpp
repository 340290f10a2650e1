#pragma once

#include <Eigen/Core>
#include <cstdint>

#include "reference/image.hpp"
#include "reference/triangle.hpp"

namespace rastercheck::reference {

enum class Buffers : std::uint8_t { colour = 1, depth = 2 };

constexpr Buffers operator|(Buffers a, Buffers b) {
    return static_cast<Buffers>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

// The half of the pipeline that works on the screen. Each pixel holds a square grid of samples,
// and each sample has a colour and a depth of its own. Colours run from 0 to 255.
class Frame {
public:
    // `samples` is 1, or 4 for 2×2 supersampling. The frame starts clear.
    Frame(int width, int height, int samples);

    int width() const { return colour_.width / side_; }
    int height() const { return colour_.height / side_; }

    void clear(Buffers buffers);
    void set_pixel(int x, int y, const Eigen::Vector3f& colour);  // Ignored outside the frame.
    void fill_triangle(const ScreenVertices& vertices, const Eigen::Vector3f& colour);

    // Each pixel is the mean of its samples, rounded to 8 bits.
    Image resolve() const;

private:
    int side_;  // Samples along one side of a pixel.
    Grid<Eigen::Vector3f> colour_;
    Grid<float> depth_;
};

}  // namespace rastercheck::reference
