#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <opencv2/core/types.hpp>

#include "golden/difference.hpp"
#include "golden/picture.hpp"

namespace rastercheck::golden {

// The default is exact.
struct Tolerance {
    double steps = 0;  // How far a channel may be off, out of 255.
    int pixels = 0;    // How many pixels may be further off than that.
};

// The largest difference of any channel, out of 65535.
inline int distance(const Pixel& a, const Pixel& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]),
                     std::abs(a[3] - b[3])});
}

// One comparison of eight bytes, where OpenCV's operator makes four.
inline bool identical(const Pixel& a, const Pixel& b) {
    return std::memcmp(a.val, b.val, sizeof a.val) == 0;
}

inline bool within(const Tolerance& tolerance, const Pixel& a, const Pixel& b) {
    return identical(a, b) || distance(a, b) <= tolerance.steps * byte_step;
}

struct Comparison {
    // Covers both pictures, aligned at the top left, or past max_pixels just the expected one.
    reference::Grid<PixelClass> classes;
    std::map<PixelClass, int> counts;  // Of all but `same`.
    cv::Rect region;                   // Around every pixel that is not the same.
    int largest_distance = 0;
    bool passed = false;

    int count(PixelClass kind) const;
    int count_beyond_tolerance() const;
};

// The expected picture's top left pixel is taken for the background, to tell missing from extra.
Comparison compare(const Picture& expected, const Picture& actual, const Tolerance& tolerance);

}  // namespace rastercheck::golden
