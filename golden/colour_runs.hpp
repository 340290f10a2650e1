#pragma once

#include <cstring>

#include "reference/image.hpp"

namespace rastercheck::golden {

// The first pixel of another colour than `start`, or `end`.
inline const reference::Rgb* end_of_run(const reference::Rgb* start, const reference::Rgb* end) {
    const auto repeats = [](const reference::Rgb* at, std::size_t pixels) {
        return std::memcmp(at, at - 1, pixels * sizeof *at) == 0;
    };
    constexpr int stride = 8;
    const reference::Rgb* at = start + 1;
    while (end - at >= stride && repeats(at, stride)) at += stride;
    while (at != end && repeats(at, 1)) ++at;
    return at;
}

}  // namespace rastercheck::golden
