// There are some 200,000 shifts to try, so each is first tried on a few of the pixels that differ.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "golden/picture_pair.hpp"
#include "golden/wide_vectors.hpp"

namespace rastercheck::golden {
namespace {

using cv::Point;

constexpr int farthest_shift = 256;
constexpr std::size_t probe_count = 128;
constexpr std::size_t shifts_tried_in_full = 8;

std::size_t most_wrong(const std::vector<Point>& probes) {
    return probes.size() / explained_per_unexplained;
}

// Most probes must stay inside the frame, or anything that vanished near an edge would pass for
// having been shifted out.
bool probes_allow(const PicturePair& pair, const std::vector<Point>& probes, Point shift) {
    std::size_t wrong = 0;
    std::size_t seen = 0;
    for (const Point at : probes) {
        const bool came_from_inside = pair.frame().contains(at - shift);
        const bool stays_inside = pair.frame().contains(at + shift);
        if (came_from_inside && stays_inside) ++seen;
        if ((came_from_inside && !pair.agree(at - shift, at)) ||
            (stays_inside && !pair.agree(at, at + shift))) {
            if (++wrong > most_wrong(probes)) return false;
        }
    }
    return seen > 0 && 4 * seen >= probes.size();
}

// A weighted mean, so two greys are no further apart than their colours are, but for rounding.
std::uint8_t grey(const Pixel& pixel) {
    return (pixel[0] + 5 * pixel[1] + 2 * pixel[2]) >> 3;
}

// With no tolerance, any byte that equal colours share will do, and this one tells close ones
// apart.
std::uint8_t hash(const Pixel& pixel) {
    return pixel[0] + 37 * pixel[1] + 101 * pixel[2];
}

constexpr int most_shifts_across = 2 * farthest_shift + 1;
constexpr int vector_bytes = 32;
constexpr int counted_across =
    (most_shifts_across + vector_bytes - 1) / vector_bytes * vector_bytes;
using Counts = std::array<std::uint8_t, counted_across>;

// A pixel that differs, and the greys that it may have come from.
struct Probe {
    Point at;
    std::uint8_t low;
    std::uint8_t span;
    Counts is_inside;  // 1 for each shift across that takes it from inside the frame.
};

// `greys` has farthest_shift spare columns on the left, and more on the right. For each shift of
// `down` rows, from the farthest right to the farthest left: how many probes come from a pixel of a
// clearly different grey. In bytes, many shifts take one instruction.
void add_clearly_wrong(const cv::Mat1b& greys, std::span<const Probe> probes, int down,
                       Counts& total) {
    Counts wrong = total;
    for (const auto& [at, low, span, is_inside] : probes) {
        if (at.y - down < 0 || at.y - down >= greys.rows) continue;
        const std::uint8_t* from = &greys(at.y - down, at.x);
        // A grey below `low` wraps round, to above `span`.
        for (int i = 0; i < counted_across; ++i)
            wrong[i] += is_inside[i] & (static_cast<std::uint8_t>(from[i] - low) > span ? 1 : 0);
    }
    total = wrong;
}

WIDE_VECTORS std::vector<Point> likely_shifts(const PicturePair& pair,
                                              const std::vector<Point>& points) {
    const cv::Size size = pair.expected.size();
    const bool is_exact = pair.tolerance.steps < 1;
    const auto byte_of = [=](const Pixel& pixel) { return is_exact ? hash(pixel) : grey(pixel); };
    cv::Mat1b greys(size.height, size.width + counted_across, std::uint8_t{0});
    for (int row = 0; row < size.height; ++row)
        std::ranges::transform(std::span(pair.expected[row], size.width),
                               &greys(row, farthest_shift), byte_of);

    const auto slack = cv::saturate_cast<std::uint8_t>(is_exact ? 0 : pair.tolerance.steps + 3);
    std::vector<Probe> probes;
    // In an order in which any few are spread over the picture, as few rule out most shifts.
    constexpr std::size_t prime = 131;
    for (std::size_t step = 0; step < points.size(); ++step) {
        const std::size_t at = step * prime % points.size();
        const std::uint8_t found = byte_of(pair.actual(points[at]));
        Probe& probe =
            probes.emplace_back(Probe{points[at], cv::saturate_cast<std::uint8_t>(found - slack)});
        probe.span = cv::saturate_cast<std::uint8_t>(found + slack) - probe.low;
        for (int i = 0, x = probe.at.x - farthest_shift; i < counted_across; ++i, ++x)
            probe.is_inside[i] = x >= 0 && x < size.width ? 1 : 0;
    }

    const Point reach{std::min(farthest_shift, size.width / 3),
                      std::min(farthest_shift, size.height / 3)};
    const std::size_t most = most_wrong(points);
    std::vector<Point> shifts;
    for (int down = -reach.y; down <= reach.y; ++down) {
        constexpr std::size_t at_once = 22;
        Counts wrong{};
        std::uint8_t fewest = 0;
        for (std::span rest(probes); !rest.empty() && fewest <= most;) {
            const std::size_t count = std::min(at_once, rest.size());
            add_clearly_wrong(greys, rest.first(count), down, wrong);
            rest = rest.subspan(count);
            fewest = UINT8_MAX;
            for (int i = farthest_shift - reach.x; i <= farthest_shift + reach.x; ++i)
                fewest = std::min(fewest, wrong[i]);
        }
        if (fewest > most) continue;
        for (Point shift{-reach.x, down}; shift.x <= reach.x; ++shift.x) {
            if (wrong[farthest_shift - shift.x] <= most && probes_allow(pair, points, shift))
                shifts.push_back(shift);
        }
    }
    return shifts;
}

}  // namespace

std::optional<Change> best_shift(const PicturePair& pair, const std::vector<Point>& differing,
                                 std::size_t most) {
    std::vector<Point> probes(std::min(probe_count, differing.size()));
    for (std::size_t i = 0; i < probes.size(); ++i) {
        probes[i] = differing[i * differing.size() / probes.size()];
    }
    std::vector<Point> shifts = likely_shifts(pair, probes);
    std::ranges::stable_sort(shifts, {}, [](Point shift) { return shift.dot(shift); });
    if (shifts.size() > shifts_tried_in_full) shifts.resize(shifts_tried_in_full);

    std::optional<Change> best;
    for (const Point shift : shifts) {
        // What a shift moves into the frame is unknown, and is not counted.
        const auto is_wrong = [&](Point at) { return !pair.agree(at - shift, at); };
        const std::size_t left =
            count_points(pair.frame() & (pair.frame() + shift), most, is_wrong);
        if (left > most) continue;
        best = Change{.shift = shift, .unexplained = static_cast<int>(left)};
        if (left == 0) break;
        most = left - 1;
    }
    return best;
}

}  // namespace rastercheck::golden
