#include "golden/compare.hpp"

#include <cstring>

namespace rastercheck::golden {

int Comparison::count(PixelClass kind) const {
    return counts.contains(kind) ? counts.at(kind) : 0;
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
        result.largest_distance = std::max(result.largest_distance, distance(wanted, found));
        if (within(tolerance, wanted, found)) return PixelClass::tolerated;
        if (found == background) return PixelClass::missing;
        return wanted == background ? PixelClass::extra : PixelClass::wrong_colour;
    };
    const cv::Rect shared = in_expected & in_actual;
    for (int row = 0; row < both.height; ++row) {
        const int paired = row < shared.height ? shared.width : 0;
        const Pixel* wanted = paired > 0 ? expected[row] : nullptr;
        const Pixel* found = paired > 0 ? actual[row] : nullptr;
        if (paired == both.width && std::memcmp(wanted, found, paired * sizeof(Pixel)) == 0)
            continue;
        for (int column = 0; column < both.width; ++column) {
            if (column < paired && identical(wanted[column], found[column])) continue;
            const PixelClass kind = classify({column, row});
            if (kind == PixelClass::same) continue;
            result.classes.at(column, row) = kind;
            ++result.counts[kind];
            result.region |= cv::Rect(column, row, 1, 1);
        }
    }
    result.passed = in_expected == in_actual && result.count_beyond_tolerance() <= tolerance.pixels;
    return result;
}

}  // namespace rastercheck::golden
