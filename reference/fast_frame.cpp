#include "reference/fast_frame.hpp"

#include <algorithm>
#include <bit>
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
void write_colours(const Rgb* table, std::span<const std::uint32_t> entries, Rgb* pixels) {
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

// One triangle on its way into the frame.
class FastFrame::Painter {
public:
    Painter(FastFrame& frame, const ScreenVertices& vertices, std::uint32_t entry)
        : frame_(frame), vertices_(vertices), triangle_(vertices, frame.side_), entry_(entry) {}

    // The box is in samples.
    void paint(const BoundingBox& box) {
        const bool is_small = triangle_.reach <= Stamp::most_reach &&
                              box.x_end - box.x_begin <= Stamp::width &&
                              box.y_end - box.y_begin <= Stamp::width;
        is_small ? stamp(box) : scan(box);
    }

private:
    // With no branch, as half of all samples are hidden, in no pattern.
    void offer(int i, int j, float depth) {
        float& nearest = frame_.depth_.on_screen(i, j);
        std::uint32_t& colour = frame_.colour_.on_screen(i, j);
        const auto if_nearer = [mask = -static_cast<std::uint32_t>(depth < nearest)](auto fresh,
                                                                                     auto old) {
            const auto bits = std::bit_cast<std::uint32_t>(old);
            return std::bit_cast<decltype(old)>(
                bits ^ ((bits ^ std::bit_cast<std::uint32_t>(fresh)) & mask));
        };
        colour = if_nearer(entry_, colour);
        nearest = if_nearer(depth, nearest);
    }

    [[gnu::noinline]] void offer_plainly(int i, int j) {
        const double x = sample_position(i, frame_.side_);
        const double y = sample_position(j, frame_.side_);
        if (inside_triangle(vertices_, x, y))
            offer(i, j, static_cast<float>(interpolate_depth(vertices_, x, y)));
    }

    void offer_inside(int i, int j) {
        const double depth = triangle_.depth_at(i, j);
        const auto low = static_cast<float>(depth - triangle_.depth_error);
        const bool is_certain = low == static_cast<float>(depth + triangle_.depth_error);
        is_certain ? offer(i, j, low) : offer_plainly(i, j);
    }

    void stamp(const BoundingBox& box) {
        constexpr unsigned width = Stamp::width;
        const Stamp edges(triangle_, box.x_begin, box.y_begin);
        std::array<float, width * width> least;
        std::uint64_t near = 0;
        const unsigned columns = (1U << (box.x_end - box.x_begin)) - 1;
        for (int up = 0; up < box.y_end - box.y_begin; ++up) {
            Eigen::Map<Stamp::Row> row(&least[up * width]);
            row = edges.least(up);
            unsigned bits = 0;
#pragma GCC unroll 8
            for (unsigned i = 0; i < width; ++i) bits |= unsigned{row[i] > -Stamp::error} << i;
            near |= std::uint64_t{bits & columns} << (up * width);
        }
        for (; near != 0; near &= near - 1) {
            const unsigned at = std::countr_zero(near);
            const int i = box.x_begin + static_cast<int>(at % width);
            const int j = box.y_begin + static_cast<int>(at / width);
            least[at] > Stamp::error ? offer_inside(i, j) : offer_plainly(i, j);
        }
    }

    void scan(const BoundingBox& box) {
        const Scanlines lines(triangle_);
        for (int j = box.y_begin; j < box.y_end; ++j) {
            const Span span = lines.span(j, box.x_begin, box.x_end);
            if (!span.is_certain) {
                for (int i = span.begin; i < span.end; ++i) offer_plainly(i, j);
                continue;
            }
            for (int begin = span.begin; begin < span.end; begin += block) {
                const int end = std::min(begin + block, span.end);
                const double nearest =
                    std::min(triangle_.depth_at(begin, j), triangle_.depth_at(end - 1, j));
                if (nearest - triangle_.depth_error >=
                    farthest_in_block(&frame_.depth_.on_screen(begin, j)))
                    continue;
                for (int i = begin; i < end; ++i) offer_inside(i, j);
            }
        }
    }

    FastFrame& frame_;
    const ScreenVertices& vertices_;
    SampledTriangle triangle_;
    std::uint32_t entry_;
};

[[gnu::flatten]] void FastFrame::fill_triangle(const ScreenVertices& vertices,
                                               const Vector3f& colour) {
    const BoundingBox box = bounding_box(vertices, width(), height());
    if (box.x_begin == box.x_end || box.y_begin == box.y_end || twice_signed_area(vertices) == 0)
        return;
    use(box);
    const BoundingBox samples{box.x_begin * side_, box.x_end * side_, box.y_begin * side_,
                              box.y_end * side_};
    // Small triangles are scattered over more memory than the processor keeps near.
    for (int j = samples.y_begin; j < std::min(samples.y_end, samples.y_begin + block); ++j) {
        __builtin_prefetch(&depth_.on_screen(samples.x_begin, j));
        __builtin_prefetch(&colour_.on_screen(samples.x_begin, j));
    }
    Painter(*this, vertices, entry_for(colour)).paint(samples);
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
            write_colours(unmixed.data(), {&colour_.on_screen(used_.x_begin, y), count},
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
