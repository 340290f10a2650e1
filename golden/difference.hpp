#pragma once

#include <cstdint>

#include "reference/image.hpp"

namespace rastercheck::golden {

enum class PixelClass : std::uint8_t { same, tolerated, missing, extra, wrong_front, wrong_colour };

// The classes in the report's palette, over a dim grey copy of the expected picture.
reference::Image paint_difference(const reference::Grid<PixelClass>& classes,
                                  const reference::Image& expected);

}  // namespace rastercheck::golden
