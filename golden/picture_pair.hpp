#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "golden/recognise.hpp"

// Private to this folder: what the searches for a flip and for a shift share.
namespace rastercheck::golden {

constexpr int explained_per_unexplained = 10;

using Pixel = cv::Vec4b;

inline bool within(const Tolerance& tolerance, const Pixel& a, const Pixel& b) {
    // One comparison of four bytes, where OpenCV's operator makes four.
    if (std::memcmp(a.val, b.val, sizeof a.val) == 0) return true;
    return tolerance.steps >= 1 &&
           std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]),
                     std::abs(a[3] - b[3])}) <= tolerance.steps;
}

// Two pictures of one size. The expected one is seen with the flips and the swap of `change`.
struct PicturePair {
    const cv::Mat4b& expected;
    const cv::Mat4b& actual;
    Tolerance tolerance;
    Change change;

    cv::Rect frame() const { return {0, 0, expected.cols, expected.rows}; }

    bool agree(cv::Point in_expected, cv::Point in_actual) const {
        if (change.flips_x) in_expected.x = expected.cols - 1 - in_expected.x;
        if (change.flips_y) in_expected.y = expected.rows - 1 - in_expected.y;
        const Pixel& wanted = expected(in_expected);
        if (!change.swaps_red_and_blue) return within(tolerance, wanted, actual(in_actual));
        return within(tolerance, {wanted[2], wanted[1], wanted[0], wanted[3]}, actual(in_actual));
    }
};

// Stops at the end of the row in which it has found more than `most`.
template <class Test>
std::size_t count_points(const cv::Rect& area, std::size_t most, Test test) {
    std::size_t count = 0;
    for (int y = area.y; y < area.br().y && count <= most; ++y) {
        for (int x = area.x; x < area.br().x; ++x) count += test(cv::Point{x, y}) ? 1 : 0;
    }
    return count;
}

// The shift that leaves the fewest pixels wrong, if that is at most `most`.
std::optional<Change> best_shift(const PicturePair& pair, const std::vector<cv::Point>& differing,
                                 std::size_t most);

}  // namespace rastercheck::golden
