// The loops here have no branches and call no library, so that the compiler vectorises them.
#include "golden/flip_strip.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <numbers>

#include "golden/wide_vectors.hpp"

namespace rastercheck::golden {
namespace {

using std::numbers::pi;
using Colour = std::array<float, 3>;

constexpr double pixels_per_degree = 67;

// ACES as Narkowicz fitted it, after his exposure of 0.6: x(ax + b) / (x(cx + d) + e).
constexpr float aces_a = 2.51F * 0.36F;
constexpr float aces_b = 0.03F * 0.6F;
constexpr float aces_c = 2.43F * 0.36F;
constexpr float aces_d = 0.59F * 0.6F;
constexpr float aces_e = 0.14F;

float unit(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

float tone_mapped(float x) {
    x = std::min(x, 100.0F);  // White long before that, and the squares stay finite.
    return unit(x * (aces_a * x + aces_b) / (x * (aces_c * x + aces_d) + aces_e));
}

// sRGB's primaries in XYZ, with each row divided by that of D65's white, and the inverse.
Colour to_xyz(float r, float g, float b) {
    return {0.4338906F * r + 0.3762349F * g + 0.1898745F * b,
            0.2126390F * r + 0.7151687F * g + 0.0721923F * b,
            0.0177500F * r + 0.1094476F * g + 0.8728024F * b};
}

Colour to_rgb(float x, float y, float z) {
    return {3.0803991F * x - 1.5373832F * y - 0.5430159F * z,
            -0.9212234F * x + 1.8759675F * y + 0.0452559F * z,
            0.0528739F * x - 0.2039770F * y + 1.1511031F * z};
}

// A third of the exponent is the first guess at x^(-1/3), and each of Newton's steps doubles the
// digits that are right.
float cube_root(float x) {
    const auto bits = static_cast<float>(std::bit_cast<std::int32_t>(x));
    auto inverse = std::bit_cast<float>(0x54A20000 - static_cast<std::int32_t>(bits * (1.0F / 3)));
    for (int step = 0; step < 3; ++step) {
        inverse *= 4.0F / 3 - x * (1.0F / 3) * inverse * (inverse * inverse);
    }
    return x * (inverse * inverse);
}

// For 0 ≤ exponent ≤ 1, to about five digits: by the series of atanh for the logarithm of the
// mantissa, and Taylor's for the rest.
float power(float base, float exponent) {
    constexpr std::int32_t root_of_half = 0x3F3504F3;
    const auto bits = std::bit_cast<std::int32_t>(std::max(base, 1e-30F));
    const std::int32_t twos = (bits - root_of_half) >> 23;
    const auto mantissa = std::bit_cast<float>(bits - (twos << 23));
    const float s = (mantissa - 1) / (mantissa + 1);
    const float logarithm = s * (2 + s * s * (2.0F / 3 + s * s * (2.0F / 5)));
    const float wanted = exponent * (twos + logarithm * std::numbers::log2e_v<float>);
    const auto biased = static_cast<std::int32_t>(wanted + 127.5F);
    const float x = (wanted - (biased - 127)) * std::numbers::ln2_v<float>;
    const float rest =
        1 + x * (1 + x * (0.5F + x * (1.0F / 6 + x * (1.0F / 24 + x * (1.0F / 120)))));
    return base > 0 ? rest * std::bit_cast<float>(biased << 23) : 0;
}

// L*a*b*, in which chroma fades with lightness: the Hunt effect.
Colour hunt_lab(float r, float g, float b) {
    constexpr float delta = 6.0F / 29;
    const auto f = [](float t) {
        const float root = cube_root(std::max(t, delta * delta * delta));
        return t > delta * delta * delta ? root : t * (1 / (3 * delta * delta)) + 4.0F / 29;
    };
    const Colour xyz = to_xyz(r, g, b);
    const float y = f(xyz[1]);
    const float lightness = 116 * y - 16;
    return {lightness, 5 * lightness * (f(xyz[0]) - y), 2 * lightness * (y - f(xyz[2]))};
}

float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}

// The HyAB distance, compressed.
float colour_distance(const Colour& p, const Colour& q) {
    return power(std::abs(p[0] - q[0]) + length(p[1] - q[1], p[2] - q[2]), 0.7F);
}

// The weights from the middle outwards. The other half is the same, or if `odd` its negative.
template <int radius, bool odd = false>
struct Kernel {
    std::array<float, radius + 1> weights{};

    // So that the positive weights sum to 1, and the negative ones to -1.
    template <class Shape>
    explicit Kernel(Shape shape) {
        std::array<double, 2> sums{};
        for (int x = -radius; x <= radius; ++x) sums[shape(x) < 0] += std::abs(shape(x));
        for (int x = 0; x <= radius; ++x) weights[x] = shape(x) / sums[shape(x) < 0];
    }

    float at(const float* middle, int step) const {
        float sum = weights[0] * *middle;
#pragma GCC unroll 16
        for (int x = 1; x <= radius; ++x) {
            const float after = middle[x * step];
            const float before = middle[-x * step];
            sum += weights[x] * (odd ? after - before : after + before);
        }
        return sum;
    }
};

// Contrast sensitivity is a sum of Gaussians, each a·√(π/b)·exp(-π²d²/b) at d degrees.
auto gaussian(double b) {
    return [b](int x) { return std::exp(-std::pow(pi * x / pixels_per_degree, 2) / b); };
}

double volume(double a, double b) {
    double sum = 0;
    for (int x = -flip_reach; x <= flip_reach; ++x) sum += gaussian(b)(x);
    return a * std::sqrt(pi / b) * sum * sum;
}

// Features are 0.082 degrees from peak to trough, which is two standard deviations.
constexpr double feature_sigma = 0.5 * 0.082 * pixels_per_degree;
constexpr int feature_radius = 9;  // Three of them.

double feature_gaussian(int x) {
    return std::exp(-0.5 * std::pow(x / feature_sigma, 2));
}

struct Model {
    // Past four pixels, these two weigh less than 10⁻⁴ together.
    Kernel<4> luminance{gaussian(0.0047)};
    Kernel<4> red_green{gaussian(0.0053)};
    Kernel<flip_reach> blue_wide{gaussian(0.04)};
    Kernel<flip_reach> blue_narrow{gaussian(0.025)};
    float wide_share = volume(34.1, 0.04) / (volume(34.1, 0.04) + volume(13.5, 0.025));

    Kernel<feature_radius> smooth{feature_gaussian};
    Kernel<feature_radius, true> edge{[](int x) { return x * feature_gaussian(x); }};
    Kernel<feature_radius> point{
        [](int x) { return (std::pow(x / feature_sigma, 2) - 1) * feature_gaussian(x); }};

    float largest_distance = colour_distance(hunt_lab(0, 1, 0), hunt_lab(0, 0, 1));
};

// What is seen at each pixel.
struct Seen {
    std::array<StripErrors, 3> colour;  // Opponent at first, then L*a*b*.
    StripErrors edge;
    StripErrors point;
};

using Filtered = std::array<float, strip_width * padded_height>;

// Every filter is separable. These have been applied along the rows.
struct Across {
    Filtered luminance, red_green, blue_wide, blue_narrow, smooth, edge, point;
};

struct alignas(64) Workspace {
    StripColours opponent;  // YCxCz, less its scales and offset, which filtering does not notice.
    Across across;
    std::array<Seen, 2> seen;
};

template <class Value, class Array>
void fill(Array& values, int count, Value value) {
#pragma GCC ivdep
    for (int at = 0; at < count; ++at) values[at] = value(at);
}

template <class Map>
void to_opponent(const StripColours& in, int count, StripColours& out, Map map) {
#pragma GCC ivdep
    for (int at = 0; at < count; ++at) {
        const Colour xyz = to_xyz(map(in[0][at]), map(in[1][at]), map(in[2][at]));
        out[0][at] = xyz[1];
        out[1][at] = xyz[0] - xyz[1];
        out[2][at] = xyz[1] - xyz[2];
    }
}

void filter_across(const Model& model, const StripColours& opponent, int rows, Across& out) {
    const auto apply = [&](const auto kernel, int channel, Filtered& filtered) {
        for (int row = 0; row < rows; ++row) {
            const float* in = &opponent[channel][row * padded_width + flip_reach];
            float* into = &filtered[row * strip_width];
            fill(into, strip_width, [&](int x) { return kernel.at(in + x, 1); });
        }
    };
    apply(model.luminance, 0, out.luminance);
    apply(model.red_green, 1, out.red_green);
    apply(model.blue_wide, 2, out.blue_wide);
    apply(model.blue_narrow, 2, out.blue_narrow);
    apply(model.smooth, 0, out.smooth);
    apply(model.edge, 0, out.edge);
    apply(model.point, 0, out.point);
}

void filter_down(const Model& model, const Across& in, int count, Seen& seen) {
    const auto down = [](const auto& kernel, const Filtered& filtered, int at) {
        return kernel.at(&filtered[flip_reach * strip_width + at], strip_width);
    };
    fill(seen.colour[0], count, [&](int at) { return down(model.luminance, in.luminance, at); });
    fill(seen.colour[1], count, [&](int at) { return down(model.red_green, in.red_green, at); });
    fill(seen.colour[2], count, [&](int at) {
        return model.wide_share * down(model.blue_wide, in.blue_wide, at) +
               (1 - model.wide_share) * down(model.blue_narrow, in.blue_narrow, at);
    });
    fill(seen.edge, count, [&](int at) {
        return length(down(model.smooth, in.edge, at), down(model.edge, in.smooth, at));
    });
    fill(seen.point, count, [&](int at) {
        return length(down(model.smooth, in.point, at), down(model.point, in.smooth, at));
    });
}

WIDE_VECTORS void look_at(const Model model, const StripColours& colours, int rows,
                          std::optional<float> gain, Workspace& work, Seen& seen) {
    const int padded_rows = rows + 2 * flip_reach;
    if (gain) {
        to_opponent(colours, padded_rows * padded_width, work.opponent,
                    [by = *gain](float value) { return tone_mapped(by * value); });
    } else {
        to_opponent(colours, padded_rows * padded_width, work.opponent,
                    [](float value) { return value; });
    }
    filter_across(model, work.opponent, padded_rows, work.across);
    filter_down(model, work.across, rows * strip_width, seen);

    auto& [first, second, third] = seen.colour;
#pragma GCC ivdep
    for (int at = 0; at < rows * strip_width; ++at) {
        const Colour rgb = to_rgb(second[at] + first[at], first[at], first[at] - third[at]);
        const Colour lab = hunt_lab(unit(rgb[0]), unit(rgb[1]), unit(rgb[2]));
        first[at] = lab[0];
        second[at] = lab[1];
        third[at] = lab[2];
    }
}

WIDE_VECTORS void raise_to_difference(const Seen& a, const Seen& b, int count, float largest,
                                      StripErrors& errors) {
    // The first 40% of the distances take 95% of the range.
    const float knee = 0.4F * largest;
    const float steep = 0.95F / knee;
    const float gentle = 0.05F / (largest - knee);
    StripErrors colour;
    fill(colour, count, [&](int at) {
        const float distance = colour_distance({a.colour[0][at], a.colour[1][at], a.colour[2][at]},
                                               {b.colour[0][at], b.colour[1][at], b.colour[2][at]});
        return std::min(distance * steep, 0.95F + (distance - knee) * gentle);
    });
    fill(errors, count, [&](int at) {
        const float feature =
            std::max(std::abs(a.edge[at] - b.edge[at]), std::abs(a.point[at] - b.point[at]));
        const float exponent = 1 - std::sqrt(feature * (std::numbers::sqrt2_v<float> / 2));
        return std::max(errors[at], power(colour[at], exponent));
    });
}

}  // namespace

void raise_to_flip(const StripColours& reference, const StripColours& test, int rows,
                   std::optional<float> gain, StripErrors& errors) {
    static const Model model;
    thread_local const auto work = std::make_unique<Workspace>();
    look_at(model, reference, rows, gain, *work, work->seen[0]);
    look_at(model, test, rows, gain, *work, work->seen[1]);
    raise_to_difference(work->seen[0], work->seen[1], rows * strip_width, model.largest_distance,
                        errors);
}

double before_tone_mapping(double mapped) {
    const double a = aces_a - mapped * aces_c;
    const double b = aces_b - mapped * aces_d;
    return (std::sqrt(b * b + 4 * a * mapped * aces_e) - b) / (2 * a);
}

}  // namespace rastercheck::golden
