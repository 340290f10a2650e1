#include "reference/fast_frame.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "reference/scanlines.hpp"

namespace rastercheck::reference {

using Eigen::Vector3f;

namespace {

// So many samples of a row are found to be hidden at once.
constexpr int block = 16;

float farthest_in_block(const float* depths) {
    return Eigen::Map<const Eigen::Array<float, block, 1>>(depths).maxCoeff();
}

// Four bytes are copied sooner than three, so the table needs an entry to spare.
void look_up(const Rgb* table, std::span<const std::uint32_t> entries, Rgb* pixels) {
#pragma GCC unroll 8
    for (const std::uint32_t entry : entries.first(entries.size() - 1)) {
        std::memcpy(pixels++, table + entry, 4);
    }
    *pixels = table[entries.back()];
}

}  // namespace

FastFrame::FastFrame(int width, int height, int samples)
    : side_(samples_per_side(samples)),
      palette_{Vector3f::Zero()},
      colour_(width * side_, height * side_),
      depth_(width * side_ + block, height * side_, infinitely_far),
      used_{width, 0, height, 0},
      blank_(width, height) {}

void FastFrame::clear(Buffers buffers) {
    const int first = used_.x_begin * side_;
    const int count = used_.x_end * side_ - first;
    for (int j = used_.y_begin * side_; j < used_.y_end * side_; ++j) {
        if (includes(buffers, Buffers::colour)) std::fill_n(&colour_.on_screen(first, j), count, 0);
        if (includes(buffers, Buffers::depth))
            Eigen::Map<Eigen::ArrayXf>(&depth_.on_screen(first, j), count) = infinitely_far;
    }
    if (includes(buffers, Buffers::colour)) palette_.resize(1);
    if (includes(buffers, Buffers::colour | Buffers::depth)) used_ = {width(), 0, height(), 0};
}

void FastFrame::use(const BoundingBox& box) {
    used_ = {std::min(used_.x_begin, box.x_begin), std::max(used_.x_end, box.x_end),
             std::min(used_.y_begin, box.y_begin), std::max(used_.y_end, box.y_end)};
}

std::uint32_t FastFrame::entry_for(const Vector3f& colour) {
    if (palette_.back() != colour) palette_.push_back(colour);
    return static_cast<std::uint32_t>(palette_.size() - 1);
}

void FastFrame::set_pixel(int x, int y, const Vector3f& colour) {
    if (x < 0 || x >= width() || y < 0 || y >= height()) return;
    use({x, x + 1, y, y + 1});
    for (int j = y * side_; j < (y + 1) * side_; ++j) {
        std::fill_n(&colour_.on_screen(x * side_, j), side_, entry_for(colour));
    }
}

void FastFrame::fill_triangle(const ScreenVertices& vertices, const Vector3f& colour) {
    const BoundingBox box = bounding_box(vertices, width(), height());
    if (box.x_begin == box.x_end || box.y_begin == box.y_end || twice_signed_area(vertices) == 0)
        return;
    use(box);
    const int side = side_;
    // Small triangles are scattered over more memory than the processor keeps near.
    for (int j = box.y_begin * side; j < std::min(box.y_end * side, box.y_begin * side + block);
         ++j) {
        __builtin_prefetch(&depth_.on_screen(box.x_begin * side, j));
        __builtin_prefetch(&colour_.on_screen(box.x_begin * side, j));
    }
    const Scanlines lines(vertices, side);
    const double error = lines.depth_error();
    const std::uint32_t entry = entry_for(colour);

    for (int j = box.y_begin * side; j < box.y_end * side; ++j) {
        std::uint32_t* const colours = &colour_.on_screen(0, j);
        float* const depths = &depth_.on_screen(0, j);
        const auto offer = [&](int i, float depth) {
            if (depth < depths[i]) {
                depths[i] = depth;
                colours[i] = entry;
            }
        };
        const auto offer_plainly = [&](int i) {
            const double x = sample_position(i, side);
            const double y = sample_position(j, side);
            if (inside_triangle(vertices, x, y))
                offer(i, static_cast<float>(interpolate_depth(vertices, x, y)));
        };

        const Span span = lines.span(j, box.x_begin * side, box.x_end * side);
        if (!span.is_certain) {
            for (int i = span.begin; i < span.end; ++i) offer_plainly(i);
            continue;
        }
        for (int begin = span.begin; begin < span.end; begin += block) {
            const int end = std::min(begin + block, span.end);
            const double nearest = std::min(lines.depth_at(begin, j), lines.depth_at(end - 1, j));
            if (nearest - error >= farthest_in_block(depths + begin)) continue;
            for (int i = begin; i < end; ++i) {
                const double depth = lines.depth_at(i, j);
                if (static_cast<float>(depth - error) == static_cast<float>(depth + error)) {
                    offer(i, static_cast<float>(depth));
                } else {
                    offer_plainly(i);
                }
            }
        }
    }
}

Image FastFrame::resolve() const {
    std::vector<Rgb> unmixed(palette_.size() + 1);
    std::ranges::transform(palette_, unmixed.begin(), [&](const Vector3f& colour) {
        return mean_colour(side_, [&](int, int) { return colour; });
    });

    Image image = blank_;
    const auto count = static_cast<std::size_t>(used_.x_end - used_.x_begin);
    for (int y = used_.y_begin; y < used_.y_end; ++y) {
        if (side_ == 1) {
            look_up(unmixed.data(), {&colour_.on_screen(used_.x_begin, y), count},
                    &image.on_screen(used_.x_begin, y));
            continue;
        }
        for (int x = used_.x_begin; x < used_.x_end; ++x) {
            const auto entry = [&](int i, int j) {
                return colour_.on_screen(2 * x + i, 2 * y + j);
            };
            const std::uint32_t first = entry(0, 0);
            image.on_screen(x, y) =
                entry(1, 0) == first && entry(0, 1) == first && entry(1, 1) == first
                    ? unmixed[first]
                    : mean_colour(2, [&](int i, int j) { return palette_[entry(i, j)]; });
        }
    }
    return image;
}

}  // namespace rastercheck::reference
