#pragma once

#include <Eigen/Core>

#include "reference/image.hpp"
#include "reference/samples.hpp"
#include "reference/triangle.hpp"

namespace rastercheck::reference {

// The half of the pipeline that works on the screen.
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
