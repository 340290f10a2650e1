#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "reference/image.hpp"

// A pixel holds a square grid of samples, each with a colour from 0 to 255 and a depth.
namespace rastercheck::reference {

constexpr float infinitely_far = std::numeric_limits<float>::infinity();

enum class Buffers : std::uint8_t { colour = 1, depth = 2 };

constexpr Buffers operator|(Buffers a, Buffers b) {
    return static_cast<Buffers>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

constexpr bool includes(Buffers buffers, Buffers one) {
    return (buffers | one) == buffers;
}

inline int samples_per_side(int samples) {
    if (samples != 1 && samples != 4) throw std::invalid_argument("a pixel has 1 or 4 samples");
    return samples == 4 ? 2 : 1;
}

// In pixels. A sample sits at the centre of its own part of the pixel.
inline double sample_position(int index, int side) {
    return (index + 0.5) / side;
}

// The mean of colour_of(i, j) over a pixel's samples, in 8 bits. Halves go to the even neighbour,
// as they do when the course saves its picture.
template <class ColourOf>
Rgb mean_colour(int side, const ColourOf& colour_of) {
    Eigen::Vector3f sum = Eigen::Vector3f::Zero();
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) sum += colour_of(i, j);
    }
    const Eigen::Vector3f mean = sum / static_cast<float>(side * side);
    const auto to_byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lrint(std::clamp(channel, 0.0F, 255.0F)));
    };
    return {to_byte(mean.x()), to_byte(mean.y()), to_byte(mean.z())};
}

}  // namespace rastercheck::reference
