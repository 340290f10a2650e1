#pragma once

#include <array>

#include "reference/image.hpp"

namespace rastercheck::grader {

// How a program's picture holds its frame: which way up, and in what colours.
struct Layout {
    std::array<bool, 2> flips{};
    bool transposed = false;
    std::array<int, 2> shift{};  // The picture lies this many pixels left of, and below, its place.

    reference::Rgb background{};
    // What the full red, green and blue come out as.
    std::array<reference::Rgb, 3> primaries{{{240, 0, 0}, {0, 240, 0}, {0, 0, 240}}};

    double gamma = 1;  // A pixel's share of its full colour, to this power, is its share of light.

    bool is_upright() const { return !flips[0] && !flips[1] && !transposed; }
    // Whether it flips only axes that the projection flipped first.
    bool only_undoes(const std::array<bool, 2>& flipped) const {
        return (!flips[0] || flipped[0]) && (!flips[1] || flipped[1]);
    }
    // As they were sent, or with red and blue exchanged as OpenCV has them.
    bool keeps_colours() const;
    bool keeps_colours_apart() const;
    // Whether the colours are right but for a common factor.
    bool keeps_hues() const;

    reference::Image upright(reference::Image picture) const;
    // Upright, on black, and in the colours that were sent as far as they can be told.
    reference::Image as_sent(reference::Image picture) const;
};

}  // namespace rastercheck::grader
