#include "golden/recognise.hpp"

#include <algorithm>
#include <array>

#include "golden/picture_pair.hpp"

namespace rastercheck::golden {
namespace {

using cv::Point;

bool differs(const PicturePair& pair, Point at) {
    return !pair.agree(at, at);
}

std::vector<Point> differing_points(const PicturePair& pair) {
    std::vector<Point> points;
    for (int y = 0; y < pair.expected.rows; ++y) {
        const Pixel* wanted = pair.expected[y];
        const Pixel* found = pair.actual[y];
        for (int x = 0, width = pair.expected.cols; x < width; ++x) {
            if (!within(pair.tolerance, wanted[x], found[x])) points.emplace_back(x, y);
        }
    }
    return points;
}

// Whether either picture has a colour here that the other lacks within one pixel.
bool differs_from_neighbours(const PicturePair& pair, Point at) {
    if (pair.agree(at, at)) return false;
    const cv::Rect around = cv::Rect(at.x - 1, at.y - 1, 3, 3) & pair.frame();
    bool in_expected = false;
    bool in_actual = false;
    for (int i = 0; i < around.area(); ++i) {
        const Point near = around.tl() + Point{i % around.width, i / around.width};
        in_expected = in_expected || pair.agree(near, at);
        in_actual = in_actual || pair.agree(at, near);
    }
    return !in_expected || !in_actual;
}

// The flips and swap that leave the fewest pixels wrong. A symmetric picture fits several, and
// then the first in this list is named.
template <auto is_wrong>
std::optional<Change> best_rearrangement(PicturePair pair, const std::vector<Point>& differing,
                                         std::size_t most) {
    const std::array<Change, 7> changes{{{true, true, false},
                                         {false, true, false},
                                         {true, false, false},
                                         {false, false, true},
                                         {true, true, true},
                                         {false, true, true},
                                         {true, false, true}}};
    const auto is_left_wrong = [&](Point at) { return is_wrong(pair, at); };
    std::optional<Change> best;
    for (const Change& change : changes) {
        pair.change = change;
        // The pixels that differed rule out most changes, and are few.
        std::size_t left = 0;
        const auto is_too_many = [&](Point at) { return is_left_wrong(at) && ++left > most; };
        if (std::ranges::any_of(differing, is_too_many)) continue;
        left = find_points(pair.frame(), most, is_left_wrong).size();
        if (left > most) continue;
        best = change;
        best->unexplained = static_cast<int>(left);
        if (left == 0) break;
        most = left - 1;
    }
    return best;
}

}  // namespace

std::optional<Change> recognise(const Picture& expected, const Picture& actual,
                                const Tolerance& tolerance) {
    const PicturePair pair{expected, actual, tolerance};
    const std::vector<Point> differing = differing_points(pair);
    if (differing.empty()) return std::nullopt;

    const std::size_t most = differing.size() / explained_per_unexplained;
    std::optional<Change> best = best_rearrangement<differs>(pair, differing, most);
    if (best && best->unexplained == 0) return best;
    if (auto shift = best_shift(pair, differing, best ? best->unexplained - 1 : most)) best = shift;
    if (best) {
        if (best->unexplained > 0) best->fit = Change::Fit::nearly;
        return best;
    }

    // A line drawn the other way up takes other pixels, so a turned wireframe never fits exactly.
    const std::size_t distant = std::ranges::count_if(
        differing, [&](Point at) { return differs_from_neighbours(pair, at); });
    if (2 * distant < differing.size()) return std::nullopt;
    best = best_rearrangement<differs_from_neighbours>(pair, differing,
                                                       distant / explained_per_unexplained);
    if (best) best->fit = Change::Fit::within_a_pixel;
    return best;
}

}  // namespace rastercheck::golden
