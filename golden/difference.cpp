#include "golden/difference.hpp"

#include <algorithm>

#include "golden/colour_runs.hpp"

namespace rastercheck::golden {

using reference::Rgb;

namespace {

// The hues are from Okabe and Ito's palette, which colour-blind readers can tell apart.
Rgb paint(PixelClass kind, const Rgb& expected) {
    switch (kind) {
        case PixelClass::missing:
            return {0x00, 0x72, 0xB2};
        case PixelClass::extra:
            return {0xE6, 0x9F, 0x00};
        case PixelClass::wrong_front:
            return {0xCC, 0x79, 0xA7};
        case PixelClass::wrong_colour:
            return {0xF0, 0xE4, 0x42};
        case PixelClass::tolerated:
            return {0x8A, 0x8A, 0x8A};
        case PixelClass::same:
            break;
    }
    constexpr int brightest = 0x40;
    const int luma = (299 * expected[0] + 587 * expected[1] + 114 * expected[2]) / 1000;
    const auto grey = static_cast<std::uint8_t>(luma * brightest / 255);
    return {grey, grey, grey};
}

}  // namespace

reference::Image paint_difference(const reference::Grid<PixelClass>& classes,
                                  const reference::Image& expected) {
    reference::Image painted(classes.width, classes.height);
    for (int row = 0; row < std::min(classes.height, expected.height); ++row) {
        // Most pixels repeat the one before.
        const Rgb* const end = &expected.at(0, row) + std::min(classes.width, expected.width);
        Rgb* out = &painted.at(0, row);
        for (const Rgb* run = &expected.at(0, row); run != end;) {
            const Rgb* const next = end_of_run(run, end);
            out = std::fill_n(out, next - run, paint(PixelClass::same, *run));
            run = next;
        }
    }
    for (std::size_t at = 0; const PixelClass kind : classes.values) {
        if (kind != PixelClass::same) painted.values[at] = paint(kind, {});
        ++at;
    }
    return painted;
}

}  // namespace rastercheck::golden
