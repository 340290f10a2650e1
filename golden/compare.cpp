#include "golden/compare.hpp"

#include <cstring>

namespace rastercheck::golden {

int Comparison::count(PixelClass kind) const {
    if (region.empty() && kind != PixelClass::same) return 0;
    return static_cast<int>(std::ranges::count(classes.values, kind));
}

int Comparison::count_beyond_tolerance() const {
    return count(PixelClass::missing) + count(PixelClass::extra) + count(PixelClass::wrong_colour);
}

Comparison compare(const Picture& expected, const Picture& actual, const Tolerance& tolerance) {
    const cv::Rect in_expected({}, expected.size());
    const cv::Rect in_actual({}, actual.size());
    cv::Rect both = in_expected | in_actual;
    // A wide picture and a tall one span far more than either.
    if (std::int64_t{both.width} * both.height > max_pixels) both = in_expected;
    const Pixel& background = expected(0, 0);
    Comparison result{.classes = {both.width, both.height}};

    const auto classify = [&](cv::Point at) {
        if (!in_expected.contains(at)) {
            return in_actual.contains(at) ? PixelClass::extra : PixelClass::same;
        }
        if (!in_actual.contains(at)) return PixelClass::missing;
        const Pixel& wanted = expected(at);
        const Pixel& found = actual(at);
        if (wanted == found) return PixelClass::same;
        result.largest_distance = std::max(result.largest_distance, distance(wanted, found));
        if (within(tolerance, wanted, found)) return PixelClass::tolerated;
        if (found == background) return PixelClass::missing;
        return wanted == background ? PixelClass::extra : PixelClass::wrong_colour;
    };
    for (int row = 0; row < both.height; ++row) {
        if (in_expected == in_actual &&
            std::memcmp(expected[row], actual[row], both.width * sizeof(Pixel)) == 0)
            continue;
        for (int column = 0; column < both.width; ++column) {
            const PixelClass kind = classify({column, row});
            result.classes.at(column, row) = kind;
            if (kind != PixelClass::same) result.region |= cv::Rect(column, row, 1, 1);
        }
    }
    result.passed = in_expected == in_actual && result.count_beyond_tolerance() <= tolerance.pixels;
    return result;
}

}  // namespace rastercheck::golden
