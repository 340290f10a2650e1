#include "golden/previews.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <opencv2/core.hpp>
#include <span>
#include <utility>
#include <vector>

#include "golden/codecs.hpp"
#include "golden/image_file.hpp"
#include "golden/wide_vectors.hpp"
#include "support/files.hpp"

namespace rastercheck::golden {
namespace {

using reference::Rgb;
using Classes = reference::Grid<PixelClass>;

constexpr int palette_size = 16;
constexpr int greys = palette_size - 1 - static_cast<int>(PixelClass::wrong_colour);
constexpr int thumbnail_side = 96;
constexpr int thumbnail_gap = 2;

// The dim greys, and then each class.
const std::vector<Rgb>& difference_palette() {
    static const std::vector<Rgb> palette = [] {
        Classes classes(greys + static_cast<int>(PixelClass::wrong_colour) + 1, 1);
        reference::Image ramp(greys, 1);
        for (int at = 0; at < classes.width; ++at) {
            if (at < greys) ramp.values[at].fill(at * 255 / (greys - 1));
            if (at >= greys) classes.values[at] = static_cast<PixelClass>(at - greys);
        }
        return paint_difference(classes, ramp).values;
    }();
    return palette;
}

std::uint8_t palette_index(PixelClass kind, const cv::Vec4b& pixel) {
    const int grey = ((pixel[0] + 5 * pixel[1] + 2 * pixel[2]) * (greys - 1) + 1024) >> 11;
    return kind == PixelClass::same ? grey : greys + static_cast<int>(kind);
}

WIDE_VECTORS void index_all(const PixelClass* kinds, const cv::Vec4b* pixels, std::size_t count,
                            std::uint8_t* __restrict indices) {
    for (std::size_t at = 0; at < count; ++at) indices[at] = palette_index(kinds[at], pixels[at]);
}

// A square around the region, with some of what surrounds it, and inside the frame if it fits.
cv::Rect close_up(const cv::Rect& region, cv::Size frame) {
    const int side = std::min(std::max(std::max(region.width, region.height) * 5 / 4, 24),
                              std::max(frame.width, frame.height));
    const auto start = [&](int middle, int length) {
        return side > length ? (length - side) / 2
                             : std::clamp(middle - side / 2, 0, length - side);
    };
    return {start(region.x + region.width / 2, frame.width),
            start(region.y + region.height / 2, frame.height), side, side};
}

// `colour` is given the part of `view` that one pixel of the panel stands for.
template <class Colour>
void draw_panel(cv::Mat4b panel, const cv::Rect& view, cv::Size frame, Colour colour) {
    std::array<cv::Range, thumbnail_side> parts;
    const auto at = [&](std::int64_t step) {
        return static_cast<int>(step * view.width / thumbnail_side);
    };
    for (int step = 0; step < thumbnail_side; ++step) {
        parts[step] = {at(step), std::max(at(step + 1), at(step) + 1)};
    }
    const auto within = [](const cv::Range& part, int from, int length) {
        return cv::Range(std::max(from + part.start, 0), std::min(from + part.end, length));
    };
    for (int row = 0; row < thumbnail_side; ++row) {
        const cv::Range rows = within(parts[row], view.y, frame.height);
        for (int column = 0; rows.start < rows.end && column < thumbnail_side; ++column) {
            const cv::Range columns = within(parts[column], view.x, frame.width);
            if (columns.start >= columns.end) continue;
            panel(row, column) =
                colour(cv::Rect(columns.start, rows.start, columns.size(), rows.size()));
        }
    }
}

void draw_picture(const cv::Mat4b& panel, const cv::Rect& view, const cv::Mat4b& picture) {
    draw_panel(panel, view, picture.size(),
               [&](const cv::Rect& part) { return picture(part.tl()); });
}

std::vector<PixelClass> worst_of_rows(const Classes& classes, const cv::Range& rows) {
    std::vector<PixelClass> worst(classes.width, PixelClass::same);
    for (int row = rows.start; row < rows.end; ++row) {
        std::transform(worst.begin(), worst.end(), &classes.at(0, row), worst.begin(),
                       [](PixelClass one, PixelClass other) { return one < other ? other : one; });
    }
    return worst;
}

cv::Mat4b blank_thumbnail(int panels) {
    const cv::Size size(panels * (thumbnail_side + thumbnail_gap) - thumbnail_gap, thumbnail_side);
    return {size, cv::Vec4b::all(0x80)};
}

template <class Value>
std::string packed(const cv::Mat& pixels, int channels) {
    std::string bytes(pixels.total() * channels * sizeof(Value), '\0');
    const auto* in = pixels.ptr<Value>();
    if (channels == 4) std::memcpy(bytes.data(), in, bytes.size());
    for (std::size_t at = 0, end = channels == 3 ? pixels.total() : 0; at < end; ++at) {
        std::memcpy(&bytes[3 * at * sizeof(Value)], in + 4 * at, 3 * sizeof(Value));
    }
    return bytes;
}

// Empty if any value would change.
cv::Mat as_halves(const cv::Mat& floats) {
    cv::Mat halves(floats.size(), CV_16FC4);
    cv::Mat back;
    for (int row = 0; row < floats.rows; ++row) {
        floats.row(row).convertTo(halves.row(row), CV_16F);
        halves.row(row).convertTo(back, CV_32F);
        if (std::memcmp(back.data, floats.ptr(row), floats.cols * floats.elemSize()) != 0)
            return {};
    }
    return halves;
}

}  // namespace

// Encoding takes longer than decoding, so a PNG's own bytes are kept.
std::string preview_png(const Picture& picture, const cv::Mat4b& shown,
                        const std::filesystem::path& file) {
    const std::string bare =
        lower_case_extension(file) == ".png" ? bare_png(support::read_file(file)) : "";
    return bare.empty() ? encode_quick_png(shown, picture.has_alpha()) : bare;
}

std::string difference_png(const Classes& classes, const cv::Mat4b& expected) {
    const cv::Mat4b under = framed({expected}, {classes.width, classes.height}).pixels;
    cv::Mat1b indices(under.size());
    index_all(classes.values.data(), under[0], indices.total(), indices[0]);
    return encode_quick_png(indices, difference_palette());
}

// From black through purple and orange to pale yellow, ever lighter. diff.css has the same stops.
std::string heat_map_png(const cv::Mat1b& errors) {
    constexpr std::array<Rgb, 6> stops{{{0, 0, 0},
                                        {60, 15, 110},
                                        {140, 40, 130},
                                        {220, 75, 105},
                                        {255, 160, 110},
                                        {255, 255, 190}}};
    constexpr int between = 255 / (stops.size() - 1);
    // The bands are narrowest among small errors, as most are small.
    constexpr int last = palette_size - 1;
    std::vector<Rgb> palette(palette_size, stops.back());
    for (int band = 0; band < last; ++band) {
        const int error = 255 * band * band / (last * last);
        const Rgb& low = stops[error / between];
        const Rgb& high = stops[error / between + 1];
        for (int channel = 0; channel < 3; ++channel) {
            palette[band][channel] =
                low[channel] + (high[channel] - low[channel]) * (error % between) / between;
        }
    }
    cv::Mat1b band_of(1, 256);
    for (int error = 0; error < band_of.cols; ++error)
        band_of(error) = cv::saturate_cast<std::uint8_t>(last * std::sqrt(error / 255.0));
    cv::Mat1b bands(errors.size(), 0);
    for (int row = 0; row < errors.rows; ++row) {
        if (std::memcmp(errors[row], bands[row], errors.cols) != 0)
            cv::LUT(errors.row(row), band_of, bands.row(row));
    }
    return encode_quick_png(bands, palette);
}

std::string thumbnail_png(const cv::Mat4b& expected, const cv::Mat4b& actual,
                          const Classes& classes, const cv::Rect& region) {
    const cv::Size frame(classes.width, classes.height);
    const cv::Rect view = close_up(region.empty() ? cv::Rect({}, frame) : region, frame);
    const cv::Mat4b thumbnail = blank_thumbnail(3);
    const auto panel = [&](int number) {
        return thumbnail(
            cv::Rect(number * (thumbnail_side + thumbnail_gap), 0, thumbnail_side, thumbnail_side));
    };
    draw_picture(panel(0), view, expected);
    draw_picture(panel(1), view, actual);
    // One wrong pixel shows, however many it is merged with.
    std::vector<PixelClass> worst_in_column;
    cv::Range merged_rows;
    draw_panel(panel(2), view, frame, [&](const cv::Rect& part) {
        if (const cv::Range rows(part.y, part.br().y); std::exchange(merged_rows, rows) != rows)
            worst_in_column = worst_of_rows(classes, rows);
        const PixelClass worst = std::ranges::max(std::span(&worst_in_column[part.x], part.width));
        const bool is_inside = cv::Rect({}, expected.size()).contains(part.tl());
        const Rgb colour = difference_palette()[palette_index(
            worst, is_inside ? expected(part.tl()) : cv::Vec4b())];
        return cv::Vec4b(colour[0], colour[1], colour[2], 255);
    });
    return encode_quick_png(thumbnail);
}

std::string thumbnail_png(const cv::Mat4b& picture) {
    const cv::Mat4b thumbnail = blank_thumbnail(1);
    draw_picture(thumbnail, close_up({{}, picture.size()}, picture.size()), picture);
    return encode_quick_png(thumbnail);
}

TrueValues true_values(const Picture& picture) {
    const int channels = picture.has_alpha() ? 4 : 3;
    if (picture.pixels.depth() == CV_8U) {
        return {"uint8", channels, channels == 3 ? "" : packed<std::uint8_t>(picture.pixels, 4)};
    }
    if (!picture.is_float()) {
        return {"uint16", channels, packed<std::uint16_t>(picture.pixels, channels)};
    }
    const cv::Mat halves = as_halves(picture.pixels);
    if (halves.empty()) return {"float", channels, packed<float>(picture.pixels, channels)};
    return {"half", channels, packed<std::uint16_t>(halves, channels)};
}

}  // namespace rastercheck::golden
