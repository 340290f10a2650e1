#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <vector>

#include "reference/image.hpp"
#include "reference/samples.hpp"
#include "reference/triangle.hpp"

namespace rastercheck::reference {

// Draws the very pictures that Frame does, sooner. To learn how they are made, read Frame.
class FastFrame {
public:
    FastFrame(int width, int height, int samples);

    int width() const { return colour_.width / side_; }
    int height() const { return colour_.height / side_; }

    void clear(Buffers buffers);
    void set_pixel(int x, int y, const Eigen::Vector3f& colour);
    void fill_triangle(const ScreenVertices& vertices, const Eigen::Vector3f& colour);
    Image resolve() const;

private:
    class Painter;

    void use(const BoundingBox& box);
    std::uint32_t entry_for(const Eigen::Vector3f& colour);

    int side_;
    std::vector<Eigen::Vector3f> palette_;  // The colours used since the last clearing.
    Grid<std::uint32_t> colour_;            // Entries of the palette.
    Grid<float> depth_;  // Each row has a margin, so that a block can start at any sample.
    BoundingBox used_;   // All else is clear.
    Image blank_;        // Copied sooner than it is filled, three bytes at a time.
};

}  // namespace rastercheck::reference
