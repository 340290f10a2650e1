#include "golden/compare.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <opencv2/core.hpp>
#include <span>
#include <type_traits>

#include "golden/wide_vectors.hpp"

namespace rastercheck::golden {
namespace {

// The errors of one pixel, in the pictures' own units.
struct PixelError {
    double largest = 0;
    double colour_squares = 0;
    double alpha_square = 0;
    bool is_finite = true;
};

template <class Value>
PixelError error_of(const cv::Vec<Value, 4>& wanted, const cv::Vec<Value, 4>& found) {
    PixelError pixel;
    for (int channel = 0; channel < 4; ++channel) {
        const double a = wanted[channel];
        const double b = found[channel];
        double error = std::abs(a - b);
        if constexpr (std::is_floating_point_v<Value>) {
            if (!std::isfinite(error)) {
                error = a == b || (std::isnan(a) && std::isnan(b)) ? 0 : 1;
                pixel.is_finite = pixel.is_finite && error == 0;
            }
        }
        pixel.largest = std::max(pixel.largest, error);
        (channel < 3 ? pixel.colour_squares : pixel.alpha_square) += error * error;
    }
    return pixel;
}

template <class Pixel>
bool identical(const Pixel* a, const Pixel* b, int count = 1) {
    return std::memcmp(a, b, count * sizeof(Pixel)) == 0;
}

constexpr int run_length = 32;

// What a run of pixels is held to, in the pictures' own units.
template <class Value>
struct Standard {
    cv::Vec<Value, 4> background;
    double allowed;
};

// Each writes the class of every pixel of a run that differs, and adds their errors to `total`.
template <class Value>
void classify_run(const cv::Vec<Value, 4>* wanted, const cv::Vec<Value, 4>* found, int count,
                  const Standard<Value>& standard, PixelClass* classes, PixelError& total) {
    for (int at = 0; at < count; ++at) {
        if (identical(wanted + at, found + at)) continue;
        const PixelError error = error_of(wanted[at], found[at]);
        if (error.largest == 0) continue;
        total.largest = std::max(total.largest, error.largest);
        total.colour_squares += error.colour_squares;
        total.alpha_square += error.alpha_square;

        PixelClass kind = PixelClass::wrong_colour;
        if (identical(wanted + at, &standard.background)) kind = PixelClass::extra;
        if (identical(found + at, &standard.background)) kind = PixelClass::missing;
        if (error.is_finite && error.largest <= standard.allowed) kind = PixelClass::tolerated;
        classes[at] = kind;
    }
}

// The same for bytes, with no branch, so that it is vectorised.
WIDE_VECTORS void classify_run(const cv::Vec4b* wanted, const cv::Vec4b* found, int count,
                               const Standard<std::uint8_t>& standard,
                               PixelClass* __restrict classes, PixelError& total) {
    const auto word_of = [](const cv::Vec4b& pixel) {
        std::uint32_t word = 0;
        std::memcpy(&word, pixel.val, sizeof word);
        return word;
    };
    const std::uint32_t background = word_of(standard.background);
    const auto allowed = static_cast<int>(std::min(standard.allowed, 255.0));
    int largest = 0;
    int colour_squares = 0;
    int alpha_squares = 0;
    for (int at = 0; at < count; ++at) {
        const std::uint32_t a = word_of(wanted[at]);
        const std::uint32_t b = word_of(found[at]);
        const auto error = [&](int channel) {
            const int shift =
                8 * (std::endian::native == std::endian::little ? channel : 3 - channel);
            return std::abs(static_cast<int>(a >> shift & 255) -
                            static_cast<int>(b >> shift & 255));
        };
        const int worst = std::max(std::max(error(0), error(1)), std::max(error(2), error(3)));
        largest = std::max(largest, worst);
        colour_squares += error(0) * error(0) + error(1) * error(1) + error(2) * error(2);
        alpha_squares += error(3) * error(3);

        PixelClass kind = a == background ? PixelClass::extra : PixelClass::wrong_colour;
        kind = b == background ? PixelClass::missing : kind;
        kind = worst <= allowed ? PixelClass::tolerated : kind;
        classes[at] = worst == 0 ? PixelClass::same : kind;
    }
    total.largest = std::max<double>(total.largest, largest);
    total.colour_squares += colour_squares;
    total.alpha_square += alpha_squares;
}

void tally_row(int row, Comparison& result) {
    const std::span classes(&result.classes.at(0, row), result.classes.width);
    const auto differs = [](PixelClass kind) { return kind != PixelClass::same; };
    const auto first = std::ranges::find_if(classes, differs);
    if (first == classes.end()) return;
    const auto end = std::find_if(classes.rbegin(), classes.rend(), differs).base();
    result.region |=
        cv::Rect(static_cast<int>(first - classes.begin()), row, static_cast<int>(end - first), 1);
    for (const PixelClass kind : {PixelClass::tolerated, PixelClass::missing, PixelClass::extra,
                                  PixelClass::wrong_colour}) {
        int count = 0;
        for (auto at = first; at != end; ++at) count += *at == kind ? 1 : 0;
        result.counts[static_cast<int>(kind)] += count;
    }
}

template <class Value>
Comparison compare_alike(const Picture& expected, const Picture& actual, double steps) {
    using Pixel = cv::Vec<Value, 4>;
    const cv::Size size = expected.size();
    const Standard<Value> standard{expected.pixels.at<Pixel>(0, 0),
                                   steps * (expected.white() / 255)};
    Comparison result{.classes = {size.width, size.height}};
    PixelError total;
    for (int row = 0; row < size.height; ++row) {
        const auto* wanted = expected.pixels.ptr<Pixel>(row);
        const auto* found = actual.pixels.ptr<Pixel>(row);
        if (identical(wanted, found, size.width)) continue;
        for (int at = 0; at < size.width; at += run_length) {
            const int count = std::min(run_length, size.width - at);
            if (identical(wanted + at, found + at, count)) continue;
            classify_run(wanted + at, found + at, count, standard, &result.classes.at(at, row),
                         total);
        }
        tally_row(row, result);
    }

    // The mean is over the channels that the files have.
    const double colours = std::max(expected.channels, actual.channels) < 3 ? 1 : 3;
    const double channels = colours + (expected.has_alpha() || actual.has_alpha() ? 1 : 0);
    const double squares = total.colour_squares * colours / 3 + total.alpha_square;
    result.rmse = std::sqrt(squares / channels / size.area()) / expected.white();
    result.largest_error = total.largest / expected.white();
    return result;
}

// A pixel that only one picture has is missing or extra, whatever its colour.
void classify_margins(Comparison& result, const cv::Rect& expected, const cv::Rect& actual) {
    result.counts = {};
    for (int row = 0; row < result.classes.height; ++row) {
        for (int column = 0; column < result.classes.width; ++column) {
            PixelClass& kind = result.classes.at(column, row);
            const bool is_expected = expected.contains(cv::Point(column, row));
            if (is_expected != actual.contains(cv::Point(column, row))) {
                kind = is_expected ? PixelClass::missing : PixelClass::extra;
                result.region |= cv::Rect(column, row, 1, 1);
            }
            if (kind != PixelClass::same) ++result.counts[static_cast<int>(kind)];
        }
    }
}

}  // namespace

int Comparison::count_beyond_tolerance() const {
    return count(PixelClass::missing) + count(PixelClass::extra) + count(PixelClass::wrong_colour);
}

Picture framed(const Picture& picture, cv::Size size) {
    if (picture.size() == size) return picture;
    const cv::Rect shared = cv::Rect({}, size) & cv::Rect({}, picture.size());
    cv::Mat pixels(size, picture.pixels.type(),
                   cv::Scalar(0, 0, 0, picture.has_alpha() ? 0 : picture.white()));
    picture.pixels(shared).copyTo(pixels(shared));
    return {pixels, picture.channels};
}

Comparison compare(const Picture& expected, const Picture& actual, const Tolerance& tolerance) {
    CV_Assert(expected.pixels.type() == actual.pixels.type());
    const cv::Rect in_expected({}, expected.size());
    const cv::Rect in_actual({}, actual.size());
    cv::Size both = (in_expected | in_actual).size();
    // A wide picture and a tall one span far more than either.
    if (std::int64_t{both.width} * both.height > max_pixels) both = expected.size();

    const auto alike = expected.is_float()                ? compare_alike<float>
                       : expected.pixels.depth() == CV_8U ? compare_alike<std::uint8_t>
                                                          : compare_alike<std::uint16_t>;
    Comparison result = alike(framed(expected, both), framed(actual, both), tolerance.steps);
    if (in_expected != in_actual) classify_margins(result, in_expected, in_actual);
    return result;
}

double psnr(double rmse, const Picture& expected, const Picture& actual) {
    // Positive floats are in the order of their bits, which can be compared many at a time.
    constexpr auto infinity = std::bit_cast<std::int32_t>(HUGE_VALF);
    auto peak = std::bit_cast<std::int32_t>(1.0F);
    for (const Picture* picture : {&expected, &actual}) {
        if (!picture->is_float()) continue;
        for (const float value :
             std::span(picture->pixels.ptr<float>(), 4 * picture->pixels.total())) {
            const auto bits = std::bit_cast<std::int32_t>(value);
            peak = std::max(peak, bits & -static_cast<std::int32_t>(bits < infinity));
        }
    }
    return 20 * std::log10(std::bit_cast<float>(peak) / rmse);
}

}  // namespace rastercheck::golden
