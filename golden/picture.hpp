#pragma once

#include <cstdint>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>

#include "reference/image.hpp"

namespace rastercheck::golden {

// Red, green, blue and alpha at 16 bits, which holds every format that is read without loss.
using Picture = cv::Mat4w;
using Pixel = cv::Vec4w;

constexpr int byte_step = 257;  // One step of an 8-bit channel: 255 · 257 = 65535.
constexpr std::uint16_t opaque = 65535;
constexpr std::int64_t max_pixels = 40'000'000;  // Enough for 8K video, in 320 MB.

// Throws support::InputError, naming the file, if it is not a whole picture within the limit.
Picture read_picture(const std::filesystem::path& file);

// It changes the environment, so call it before reading pictures on several threads.
void limit_codecs();

// A PNG of at most 8 bits a channel, to be looked at. `picture` was read from `file`.
std::string preview(const Picture& picture, const std::filesystem::path& file);

Picture to_picture(const reference::Image& image);
reference::Image to_image(const Picture& picture);  // Drops alpha.

}  // namespace rastercheck::golden
