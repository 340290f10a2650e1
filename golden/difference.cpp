#include "golden/difference.hpp"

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
    for (int row = 0; row < classes.height; ++row) {
        for (int column = 0; column < classes.width; ++column) {
            const Rgb behind = expected.contains(column, row) ? expected.at(column, row) : Rgb{};
            painted.at(column, row) = paint(classes.at(column, row), behind);
        }
    }
    return painted;
}

}  // namespace rastercheck::golden
