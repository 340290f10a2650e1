#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "golden/picture_file.hpp"

// Private to this folder. OpenImageIO reads every format but PNG and PPM. It brings in 260
// libraries, so it is a module that loads on demand. PNG, all that grading needs, goes to libpng.
namespace rastercheck::golden {

struct TooManyPixels : std::exception {};

struct DamagedPicture : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The message says what it holds, such as "deep pixels".
struct UnsupportedPicture : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void check_pixel_limit(std::int64_t width, std::int64_t height) {
    if (width > max_pixels || height > max_pixels || width * height > max_pixels) {
        throw TooManyPixels();
    }
}

class Decoder {
public:
    virtual ~Decoder() = default;
    virtual Picture read(std::size_t layer) = 0;  // Once for each layer.

    std::vector<Layer> layers;
};

std::unique_ptr<Decoder> open_png(const std::filesystem::path& file);
std::unique_ptr<Decoder> open_ppm(const std::filesystem::path& file);

// Both are for reports, and put speed before size. Alpha is left out unless it is asked for.
std::string encode_quick_png(const cv::Mat4b& pixels, bool with_alpha = false);
// With 16 colours at most. They take half a byte, and so half the time to pack.
std::string encode_quick_png(const cv::Mat1b& indices, const std::vector<reference::Rgb>& palette);

// Without the chunks that would have a browser change its colours. Empty unless it is a whole PNG
// of at most 8 bits a channel.
std::string bare_png(std::string_view bytes);

// What the module built from oiio_codecs.cpp exports, as `rastercheck_oiio_codecs`.
struct OiioCodecs {
    std::unique_ptr<Decoder> (*open)(const std::filesystem::path& file, const char* format);
    void (*write)(const std::filesystem::path& file, const reference::Image& image);
};

const OiioCodecs& oiio_codecs();

}  // namespace rastercheck::golden
