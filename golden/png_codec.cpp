#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csetjmp>
#include <fstream>
#include <map>
#include <vector>

#include "golden/codecs.hpp"
#include "golden/colour_runs.hpp"
#include "golden/image_file.hpp"
#include "golden/packing.hpp"

namespace rastercheck::golden {
namespace {

class PngReader : public Decoder {
public:
    explicit PngReader(const std::filesystem::path& file)
        : file_(file, std::ios::binary),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore_warning)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, read_bytes);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // max_pixels is the limit.
#ifdef PNG_IGNORE_ADLER32
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);  // Each chunk has a checksum too.
#endif
    }
    ~PngReader() override { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    void read_header() {
        guarded([&] { png_read_info(png_, info_); });
        const cv::Size size(static_cast<int>(png_get_image_width(png_, info_)),
                            static_cast<int>(png_get_image_height(png_, info_)));
        check_pixel_limit(size.width, size.height);
        layers = {{"", size}};
    }

    Picture read(std::size_t /*layer*/) override {
        const int type = png_get_color_type(png_, info_);
        const bool has_alpha =
            (type & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
        cv::Mat pixels(layers[0].size, png_get_bit_depth(png_, info_) == 16 ? CV_16UC4 : CV_8UC4);
        const bool is_rgb = pixels.depth() == CV_8U && !has_alpha;
        std::vector<png_bytep> rows(pixels.rows);
        for (int row = 0; row < pixels.rows; ++row) rows[row] = pixels.ptr(row);
        guarded([&] {
            png_set_expand(png_);  // Palettes, low depths and keyed transparency.
            png_set_gray_to_rgb(png_);
            if (!is_rgb) png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
            if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
            png_read_image(png_, rows.data());
            png_read_end(png_, nullptr);
        });
        if (is_rgb) spread_rgb_rows(pixels);  // Several times as quick as libpng.
        return {pixels, ((type & PNG_COLOR_MASK_COLOR) != 0 ? 3 : 1) + (has_alpha ? 1 : 0)};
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
        std::ifstream& file = static_cast<PngReader*>(png_get_io_ptr(png))->file_;
        if (!file.read(reinterpret_cast<char*>(into), static_cast<std::streamsize>(count))) {
            png_error(png, "the file ends early");
        }
    }

    std::ifstream file_;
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

// Looking only for runs is several times as quick as zlib's quickest level, and packs a render
// about as well. libpng's simple interface cannot ask for that.
class QuickPngWriter {
public:
    QuickPngWriter()
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_write_fn(png_, &bytes_, append, [](png_structp /*png*/) {});
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_compression_strategy(png_, Z_RLE);
        png_set_check_for_invalid_index(png_, 0);
    }
    ~QuickPngWriter() { png_destroy_write_struct(&png_, &info_); }
    QuickPngWriter(const QuickPngWriter&) = delete;
    QuickPngWriter& operator=(const QuickPngWriter&) = delete;

    std::string write(const cv::Mat& pixels, int width, int type,
                      const std::vector<reference::Rgb>& palette = {}) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();  // Nothing else can fail.
        png_set_IHDR(png_, info_, width, pixels.rows, palette.empty() ? 8 : 4, type,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (!palette.empty()) {
            png_set_compression_mem_level(png_, 5);  // Runs need no table of hashes.
            png_set_PLTE(png_, info_, reinterpret_cast<png_const_colorp>(palette.data()),
                         static_cast<int>(palette.size()));
        }
        png_set_filter(png_, 0, palette.empty() ? PNG_FILTER_SUB : PNG_FILTER_NONE);
        png_write_info(png_, info_);
        if (type == PNG_COLOR_TYPE_RGB) png_set_filler(png_, 0, PNG_FILLER_AFTER);
        for (int row = 0; row < pixels.rows; ++row) png_write_row(png_, pixels.ptr(row));
        png_write_end(png_, nullptr);
        return std::move(bytes_);
    }

private:
    static void append(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))
            ->append(reinterpret_cast<const char*>(bytes), count);
    }

    std::string bytes_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

std::unique_ptr<Decoder> open_png(const std::filesystem::path& file) {
    auto reader = std::make_unique<PngReader>(file);
    reader->read_header();
    return reader;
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

std::string encode_quick_png(const cv::Mat4b& pixels, bool with_alpha) {
    return QuickPngWriter().write(pixels, pixels.cols,
                                  with_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB);
}

std::string encode_quick_png(const cv::Mat1b& indices, const std::vector<reference::Rgb>& palette) {
    return QuickPngWriter().write(two_to_a_byte(indices), indices.cols, PNG_COLOR_TYPE_PALETTE,
                                  palette);
}

}  // namespace rastercheck::golden
