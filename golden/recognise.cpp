#include "golden/recognise.hpp"

#include <array>
#include <limits>
#include <opencv2/core.hpp>
#include <vector>

namespace rastercheck::golden {
namespace {

using cv::Point;

constexpr int explained_per_unexplained = 10;
constexpr int farthest_shift = 256;
constexpr std::size_t probe_count = 128;
constexpr int shifts_tried_in_full = 8;

struct Pair {
    Picture expected;
    Picture actual;
    Tolerance tolerance;

    cv::Rect frame() const { return {{}, expected.size()}; }
    bool agree(Point in_expected, Point in_actual) const {
        return within(tolerance, expected(in_expected), actual(in_actual));
    }
};

// Stops as soon as it has found more than `most`.
template <class Test>
std::vector<Point> find_points(const cv::Rect& area, std::size_t most, Test test) {
    std::vector<Point> points;
    for (int y = area.y; y < area.br().y && points.size() <= most; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            if (test(Point{x, y})) points.emplace_back(x, y);
        }
    }
    return points;
}

constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

// What a shift moves into the frame is unknown, and is not counted.
std::vector<Point> mismatches(const Pair& pair, std::size_t most, Point shift = {}) {
    return find_points(pair.frame() & (pair.frame() + shift), most,
                       [&](Point at) { return !pair.agree(at - shift, at); });
}

// Pixels of either picture whose colour the other lacks within one pixel.
std::vector<Point> distant_mismatches(const Pair& pair, std::size_t most) {
    return find_points(pair.frame(), most, [&](Point at) {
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
    });
}

Pair with_change(const Pair& pair, const Change& change) {
    Picture changed = pair.expected.clone();
    if (change.flips_x) cv::flip(changed, changed, 1);
    if (change.flips_y) cv::flip(changed, changed, 0);
    if (change.swaps_red_and_blue) {
        for (Pixel& pixel : changed) std::swap(pixel[0], pixel[2]);
    }
    return {changed, pair.actual, pair.tolerance};
}

// The flips and swap that leave the fewest pixels wrong. A symmetric picture fits several, and
// then the first in this list is named.
template <class FindMismatches>
std::optional<Change> best_rearrangement(const Pair& pair, std::size_t most, FindMismatches find) {
    const std::array<Change, 7> changes{{{true, true, false},
                                         {false, true, false},
                                         {true, false, false},
                                         {false, false, true},
                                         {true, true, true},
                                         {false, true, true},
                                         {true, false, true}}};
    std::optional<Change> best;
    for (const Change& change : changes) {
        const std::size_t left = find(with_change(pair, change), most).size();
        if (left > most) continue;
        best = change;
        best->unexplained = static_cast<int>(left);
        if (left == 0) break;
        most = left - 1;
    }
    return best;
}

// A cheap test of a shift on a few of the pixels that differ. Most must stay inside the frame,
// or anything that vanished near an edge would pass for having been shifted out.
bool probes_allow(const Pair& pair, const std::vector<Point>& probes, Point shift) {
    std::size_t wrong = 0;
    std::size_t seen = 0;
    for (const Point at : probes) {
        const bool came_from_inside = pair.frame().contains(at - shift);
        const bool stays_inside = pair.frame().contains(at + shift);
        if (came_from_inside && stays_inside) ++seen;
        if ((came_from_inside && !pair.agree(at - shift, at)) ||
            (stays_inside && !pair.agree(at, at + shift))) {
            if (++wrong > probes.size() / explained_per_unexplained) return false;
        }
    }
    return seen > 0 && 4 * seen >= probes.size();
}

std::optional<Change> best_shift(const Pair& pair, const std::vector<Point>& differing,
                                 std::size_t most) {
    std::vector<Point> probes(std::min(probe_count, differing.size()));
    for (std::size_t i = 0; i < probes.size(); ++i) {
        probes[i] = differing[i * differing.size() / probes.size()];
    }
    const Point reach{std::min(farthest_shift, pair.frame().width / 3),
                      std::min(farthest_shift, pair.frame().height / 3)};
    std::vector<Point> shifts = find_points({-reach, reach + Point{1, 1}}, all, [&](Point shift) {
        return probes_allow(pair, probes, shift);
    });
    std::ranges::stable_sort(shifts, {}, [](Point shift) { return shift.dot(shift); });
    if (shifts.size() > shifts_tried_in_full) shifts.resize(shifts_tried_in_full);

    std::optional<Change> best;
    for (const Point shift : shifts) {
        const std::size_t left = mismatches(pair, most, shift).size();
        if (left > most) continue;
        best = Change{.shift = shift, .unexplained = static_cast<int>(left)};
        if (left == 0) break;
        most = left - 1;
    }
    return best;
}

}  // namespace

std::optional<Change> recognise(const Picture& expected, const Picture& actual,
                                const Tolerance& tolerance) {
    const Pair pair{expected, actual, tolerance};
    const std::vector<Point> differing = mismatches(pair, all);
    if (differing.empty()) return std::nullopt;

    const std::size_t most = differing.size() / explained_per_unexplained;
    std::optional<Change> best = best_rearrangement(
        pair, most, [](const Pair& changed, std::size_t cap) { return mismatches(changed, cap); });
    if (best && best->unexplained == 0) return best;
    if (auto shift = best_shift(pair, differing, best ? best->unexplained - 1 : most)) best = shift;
    if (best) {
        if (best->unexplained > 0) best->fit = Change::Fit::nearly;
        return best;
    }

    // A line drawn the other way up takes other pixels, so a turned wireframe never fits exactly.
    const std::size_t distant = distant_mismatches(pair, all).size();
    if (2 * distant < differing.size()) return std::nullopt;
    best = best_rearrangement(pair, distant / explained_per_unexplained, distant_mismatches);
    if (best) best->fit = Change::Fit::within_a_pixel;
    return best;
}

}  // namespace rastercheck::golden
