#include "reference/frame.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace rastercheck::reference {

using Eigen::Vector3f;

namespace {

constexpr float infinitely_far = std::numeric_limits<float>::infinity();

int samples_per_side(int samples) {
    if (samples != 1 && samples != 4) throw std::invalid_argument("a pixel has 1 or 4 samples");
    return samples == 4 ? 2 : 1;
}

// Halves go to the even neighbour, as they do when the course saves its picture.
std::uint8_t to_byte(float channel) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(channel, 0.0F, 255.0F)));
}

}  // namespace

Frame::Frame(int width, int height, int samples)
    : side_(samples_per_side(samples)),
      colour_(width * side_, height * side_, Vector3f::Zero()),
      depth_(width * side_, height * side_, infinitely_far) {}

void Frame::clear(Buffers buffers) {
    const auto includes = [&](Buffers one) { return (buffers | one) == buffers; };
    if (includes(Buffers::colour)) std::ranges::fill(colour_.values, Vector3f(0, 0, 0));
    if (includes(Buffers::depth)) std::ranges::fill(depth_.values, infinitely_far);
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
            // Sample (i, j) sits at the centre of its own part of the pixel.
            const double x = (i + 0.5) / side_;
            const double y = (j + 0.5) / side_;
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
            Vector3f sum = Vector3f::Zero();
            for (int j = y * side_; j < (y + 1) * side_; ++j) {
                for (int i = x * side_; i < (x + 1) * side_; ++i) sum += colour_.on_screen(i, j);
            }
            const Vector3f mean = sum / static_cast<float>(side_ * side_);
            image.on_screen(x, y) = {to_byte(mean.x()), to_byte(mean.y()), to_byte(mean.z())};
        }
    }
    return image;
}

}  // namespace rastercheck::reference
