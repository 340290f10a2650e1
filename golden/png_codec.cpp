#include <png.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csetjmp>
#include <cstring>
#include <map>
#include <vector>

#include "golden/codecs.hpp"
#include "golden/colour_runs.hpp"
#include "golden/image_file.hpp"

namespace rastercheck::golden {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore_warning)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, read_bytes);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // max_pixels is the limit.
#ifdef PNG_IGNORE_ADLER32
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);  // Each chunk has a checksum too.
#endif
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Picture read() {
        guarded([&] { png_read_info(png_, info_); });
        const auto width = static_cast<int>(png_get_image_width(png_, info_));
        const auto height = static_cast<int>(png_get_image_height(png_, info_));
        check_pixel_limit(width, height);

        // OpenCV widens bytes far sooner than libpng does.
        const bool is_wide = png_get_bit_depth(png_, info_) == 16;
        cv::Mat stored(height, width, is_wide ? CV_16UC4 : CV_8UC4);
        std::vector<png_bytep> rows(height);
        for (int row = 0; row < height; ++row) rows[row] = stored.ptr(row);
        guarded([&] {
            png_set_expand(png_);  // Palettes, low depths and keyed transparency.
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, opaque, PNG_FILLER_AFTER);
            if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
            png_read_image(png_, rows.data());
            png_read_end(png_, nullptr);
        });
        if (!is_wide) stored.convertTo(stored, CV_16U, byte_step);
        return stored;
    }

private:
    // libpng reports an error by a long jump, so a step must own nothing that has a destructor.
    template <class Step>
    void guarded(Step step) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw DamagedPicture(error_);
        step();
    }

    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void ignore_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    static void read_bytes(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the file ends early");
        std::memcpy(into, unread.data(), count);
        unread.remove_prefix(count);
    }

    std::string_view unread_;
    std::string error_;
    png_structp png_;
    png_infop info_;
};

std::string write_png(const void* pixels, int width, int height, png_uint_32 format,
                      png_uint_32 flags, const std::vector<reference::Rgb>& palette = {}) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = width;
    header.height = height;
    header.format = format;
    header.flags = flags;
    header.colormap_entries = palette.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels, 0, palette.data()) ==
        0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + header.message);
    }
    return bytes.substr(0, size);
}

}  // namespace

Picture decode_png(std::string_view bytes) {
    return PngReader(bytes).read();
}

std::string encode_png(const reference::Image& image) {
    // Flat colours pack well without filters, which would take most of the time.
    return write_png(image.values.data(), image.width, image.height, PNG_FORMAT_RGB,
                     PNG_IMAGE_FLAG_FAST);
}

std::string encode_compact_png(const reference::Image& image) {
    constexpr std::size_t most_colours = 256;
    // libpng is slow to pack the indices of 16 colours or fewer.
    constexpr std::size_t fewest_colours = 17;
    std::map<reference::Rgb, std::uint8_t> numbers;
    std::vector<reference::Rgb> palette;
    std::vector<std::uint8_t> indices;
    indices.reserve(image.values.size());
    const reference::Rgb* const end = image.values.data() + image.values.size();
    for (const reference::Rgb* run = image.values.data(); run != end;) {
        const auto [entry, is_new] = numbers.try_emplace(*run, palette.size());
        if (is_new && palette.size() == most_colours) return encode_png(image);
        if (is_new) palette.push_back(*run);
        const reference::Rgb* const next = end_of_run(run, end);
        indices.insert(indices.end(), next - run, entry->second);
        run = next;
    }
    palette.resize(std::max(palette.size(), fewest_colours));
    return write_png(indices.data(), image.width, image.height, PNG_FORMAT_RGB_COLORMAP,
                     PNG_IMAGE_FLAG_FAST, palette);
}

std::string bare_png(std::string_view bytes) {
    constexpr std::size_t signature_bytes = 8;
    constexpr std::size_t bit_depth_at = 24;
    constexpr std::size_t framing_bytes = 12;  // A chunk's length, name and checksum.
    constexpr std::array needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    if (!bytes.starts_with("\x89PNG") || bytes.size() <= bit_depth_at || bytes[bit_depth_at] > 8) {
        return {};
    }
    std::string bare(bytes.substr(0, signature_bytes));
    for (std::size_t at = signature_bytes; at + framing_bytes <= bytes.size();) {
        const std::size_t size =
            framing_bytes + png_get_uint_32(reinterpret_cast<png_const_bytep>(&bytes[at]));
        const std::string_view name = bytes.substr(at + 4, 4);
        if (std::ranges::find(needed, name) != needed.end()) bare += bytes.substr(at, size);
        if (name == "IEND") return bare;
        at += size;
    }
    return {};
}

std::string encode_preview(const Picture& picture) {
    cv::Mat bytes;
    picture.convertTo(bytes, CV_8U, 1.0 / byte_step);
    return write_png(bytes.data, bytes.cols, bytes.rows, PNG_FORMAT_RGBA, 0);
}

}  // namespace rastercheck::golden
