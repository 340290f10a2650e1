#pragma once

#include <cstddef>
#include <vector>

#include "golden/recognise.hpp"

// Private to this folder: what the searches for a flip and for a shift share.
namespace rastercheck::golden {

constexpr int explained_per_unexplained = 10;

// Two pictures of one size. The expected one is seen with the flips and the swap of `change`.
struct PicturePair {
    const Picture& expected;
    const Picture& actual;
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
std::vector<cv::Point> find_points(const cv::Rect& area, std::size_t most, Test test) {
    std::vector<cv::Point> points;
    for (int y = area.y; y < area.br().y && points.size() <= most; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            if (test(cv::Point{x, y})) points.emplace_back(x, y);
        }
    }
    return points;
}

// The shift that leaves the fewest pixels wrong, if that is at most `most`.
std::optional<Change> best_shift(const PicturePair& pair, const std::vector<cv::Point>& differing,
                                 std::size_t most);

}  // namespace rastercheck::golden
