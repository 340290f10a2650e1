#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "golden/picture.hpp"

// Private to this folder. PNG and JPEG go straight to libpng and libjpeg, because OpenCV drops
// the transparency of a grey PNG and takes a truncated JPEG for a whole one.
namespace rastercheck::golden {

struct TooManyPixels : std::exception {};

struct DamagedPicture : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void check_pixel_limit(std::int64_t width, std::int64_t height) {
    if (width * height > max_pixels) throw TooManyPixels();
}

Picture decode_png(std::string_view bytes);
std::string encode_preview(const Picture& picture);
// Without the chunks that would have a browser change its colours. Empty unless it is a whole PNG
// of at most 8 bits a channel.
std::string bare_png(std::string_view bytes);

Picture decode_jpeg(std::string_view bytes);

// What the module built from opencv_codecs.cpp exports, as `rastercheck_opencv_codecs`.
struct OpenCvCodecs {
    Picture (*decode)(std::string bytes);
    std::string (*encode)(const reference::Image& image, const std::string& extension);
};

}  // namespace rastercheck::golden
