#include "reference/frame.hpp"

#include <algorithm>

namespace rastercheck::reference {

using Eigen::Vector3f;

Frame::Frame(int width, int height, int samples)
    : side_(samples_per_side(samples)),
      colour_(width * side_, height * side_, Vector3f::Zero()),
      depth_(width * side_, height * side_, infinitely_far) {}

void Frame::clear(Buffers buffers) {
    if (includes(buffers, Buffers::colour)) std::ranges::fill(colour_.values, Vector3f(0, 0, 0));
    if (includes(buffers, Buffers::depth)) std::ranges::fill(depth_.values, infinitely_far);
}

void Frame::set_pixel(int x, int y, const Vector3f& colour) {
    if (x < 0 || x >= width() || y < 0 || y >= height()) return;
    for (int j = y * side_; j < (y + 1) * side_; ++j) {
        for (int i = x * side_; i < (x + 1) * side_; ++i) colour_.on_screen(i, j) = colour;
    }
}

void Frame::fill_triangle(const ScreenVertices& vertices, const Vector3f& colour) {
    const BoundingBox box = bounding_box(vertices, width(), height());
    for (int j = box.y_begin * side_; j < box.y_end * side_; ++j) {
        for (int i = box.x_begin * side_; i < box.x_end * side_; ++i) {
            const double x = sample_position(i, side_);
            const double y = sample_position(j, side_);
            if (!inside_triangle(vertices, x, y)) continue;

            // The z-buffer keeps the smaller depth.
            const auto depth = static_cast<float>(interpolate_depth(vertices, x, y));
            if (depth < depth_.on_screen(i, j)) {
                depth_.on_screen(i, j) = depth;
                colour_.on_screen(i, j) = colour;
            }
        }
    }
}

Image Frame::resolve() const {
    Image image(width(), height());
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.on_screen(x, y) = mean_colour(side_, [&](int i, int j) {
                return colour_.on_screen(x * side_ + i, y * side_ + j);
            });
        }
    }
    return image;
}

}  // namespace rastercheck::reference
