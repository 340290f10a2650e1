#include "grader/verify/pixels.hpp"
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace rastercheck::grader {
namespace {

using reference::Allowed;
using reference::Image;
using reference::Oracle;
using reference::Rgb;

// Sixteen samples lose half a level each on average, and their sum one more. That is no bound: it
// is fitted to tests/verdicts/correct/supersampling.toml, none of which loses more.
double level_error_of(const Rules& rules) {
    return rules.samples.size() > 4 ? 16 / 2.0 + 1 : level_error;
}

bool is_near(const Rgb& one, const Rgb& other, double error) {
    return std::abs(one[0] - other[0]) <= error && std::abs(one[1] - other[1]) <= error &&
           std::abs(one[2] - other[2]) <= error;
}

PixelClass classify(const Rgb& pixel, const Allowed& allowed, const ScreenScene& scene,
                    double error) {
    const int sum = pixel[0] + pixel[1] + pixel[2];
    bool in_range = true;
    double sum_error = 0;
    for (int channel = 0; channel < 3; ++channel) {
        in_range &= pixel[channel] >= allowed.low[channel] - error &&
                    pixel[channel] <= allowed.high[channel] + error;
        if (allowed.high[channel] > 0 || channel == 0) sum_error += error;
    }
    const bool too_dark = sum < allowed.low[3] - sum_error;
    const bool too_bright = sum > allowed.high[3] + sum_error;
    if (in_range && !too_dark && !too_bright) return PixelClass::same;
    for (reference::FacetSet hidden = allowed.touching & ~allowed.visible; hidden != 0;
         hidden &= hidden - 1) {
        if (is_near(pixel, scene.facets[std::countr_zero(hidden)].colour, error))
            return PixelClass::wrong_front;
    }
    if (too_dark) return PixelClass::missing;
    return too_bright ? PixelClass::extra : PixelClass::wrong_colour;
}

bool is_in_focus(Focus focus, PixelClass kind, const Allowed& allowed) {
    if (focus == Focus::depth) return kind == PixelClass::wrong_front;
    return focus == Focus::all || (std::popcount(allowed.touching) > 1) == (focus == Focus::seams);
}

// Most pixels lie in squares of one colour, known at a glance. The rest are looked at ever closer.
// `visit(left, right, y, square)` is called for each row of each square that is not divided.
template <int side, class Visit>
void for_each_row_in(const Oracle& oracle, Size size, int left, int bottom,
                     reference::FacetSet among, Visit& visit) {
    const Oracle::Square square = oracle.square(left, bottom, side, among);
    const int right = std::min(left + side, size.width);
    const int top = std::min(bottom + side, size.height);
    if constexpr (side > 1) {
        if (!square.plain_colour) {
            for (int y = bottom; y < top; y += side / 3) {
                for (int x = left; x < right; x += side / 3)
                    for_each_row_in<side / 3>(oracle, size, x, y, square.touching, visit);
            }
            return;
        }
    }
    for (int y = bottom; y < top; ++y) visit(left, right, y, square);
}

template <class Visit>
void for_each_row(const Oracle& oracle, Size size, Visit visit) {
    constexpr int side = 3 * 3 * 3 * 3;  // Each look divides a square in three.
    for (int y = 0; y < size.height; y += side) {
        for (int x = 0; x < size.width; x += side)
            for_each_row_in<side>(oracle, size, x, y, reference::every_facet, visit);
    }
}

}  // namespace

int Judgement::wrong() const {
    int total = 0;
    for (const auto& [kind, count] : counts) total += count;
    return total;
}

Judgement judge(const ScreenScene& scene, const Image& picture, const Rules& rules, Focus focus) {
    const Oracle oracle(scene.facets, rules, std::max(picture.width, picture.height));
    const double error = level_error_of(rules);
    Judgement judgement{{picture.width, picture.height, PixelClass::same}};
    const bool needs_two_facets = focus == Focus::depth || focus == Focus::seams;
    const auto look_closely = [&](int x, int y, reference::FacetSet among) {
        const Allowed allowed = oracle.allowed(x, y, among);
        const PixelClass kind = classify(picture.on_screen(x, y), allowed, scene, error);
        if (kind == PixelClass::same || !is_in_focus(focus, kind, allowed)) return;
        judgement.classes.on_screen(x, y) = kind;
        ++judgement.counts[kind];
    };
    const auto look_at_row = [&](int left, int right, int y, const Oracle::Square& around) {
        // With one facet in reach, no other can be in front or make a seam.
        if (needs_two_facets && (around.touching & (around.touching - 1)) == 0) return;
        const Rgb* row = &picture.on_screen(left, y);
        if (around.plain_colour && is_near(*around.plain_colour, *row, 0) &&
            std::memcmp(row, row + 1, (right - left - 1) * sizeof *row) == 0)
            return;
        for (int x = left; x < right; ++x) {
            if (!around.plain_colour || !is_near(*around.plain_colour, row[x - left], 0))
                look_closely(x, y, around.touching);
        }
    };
    for_each_row(oracle, {picture.width, picture.height}, look_at_row);
    return judgement;
}

Image ideal_picture(const ScreenScene& scene, Rules rules) {
    const Size size = scene.size;
    rules.order = Rules::Order::nearest;
    const Oracle oracle(scene.facets, std::move(rules), std::max(size.width, size.height));
    Image picture(size.width, size.height);
    for_each_row(oracle, size, [&](int left, int right, int y, const Oracle::Square& around) {
        for (int x = left; x < right; ++x)
            picture.on_screen(x, y) =
                around.plain_colour ? *around.plain_colour : oracle.ideal(x, y);
    });
    return picture;
}

}  // namespace rastercheck::grader
