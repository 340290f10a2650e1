#include "golden/packing.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace rastercheck::golden {

using Byte = std::uint8_t;

void spread_rgb_rows(const cv::Mat4b& pixels) {
    constexpr auto opaque = std::bit_cast<std::uint32_t>(std::array<Byte, 4>{0, 0, 0, 255});
    std::vector<Byte> copy;
    for (int row = 0; row < pixels.rows; ++row) {
        Byte* const rgba = pixels.data + row * pixels.step[0];
        copy.assign(rgba, rgba + 3 * pixels.cols + 1);
        const Byte* const rgb = copy.data();
        const std::ptrdiff_t count = pixels.cols;
#pragma GCC unroll 8
        for (std::ptrdiff_t at = 0; at < count; ++at) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, rgb + 3 * at, sizeof pixel);
            pixel |= opaque;
            std::memcpy(rgba + 4 * at, &pixel, sizeof pixel);
        }
    }
}

cv::Mat1b two_to_a_byte(const cv::Mat1b& indices) {
    const int pairs = indices.cols / 2;
    cv::Mat1b packed(indices.rows, (indices.cols + 1) / 2);
    for (int row = 0; row < indices.rows; ++row) {
        const Byte* in = indices[row];
        Byte* out = packed[row];
        for (std::ptrdiff_t at = 0; at < pairs; ++at) out[at] = in[2 * at] << 4 | in[2 * at + 1];
        if (pairs < packed.cols) out[pairs] = in[2 * pairs] << 4;
    }
    return packed;
}

}  // namespace rastercheck::golden
