#include "reference/rasterizer.hpp"

#include <utility>

#include "reference/fast_frame.hpp"
#include "reference/line.hpp"

namespace rastercheck::reference {

using Eigen::Matrix4f;
using Eigen::Vector3f;
using Eigen::Vector3i;
using Eigen::Vector4d;

namespace {

template <class Id, class Buffer>
Id store(std::vector<Buffer>& buffers, Buffer buffer) {
    buffers.push_back(std::move(buffer));
    return Id{buffers.size() - 1};
}

template <class Id, class Buffer>
const Buffer& look_up(const std::vector<Buffer>& buffers, Id id) {
    return buffers.at(static_cast<std::size_t>(id));
}

}  // namespace

template <class Target>
Rasterizer<Target>::Rasterizer(int width, int height, int samples)
    : frame_(width, height, samples) {}

template <class Target>
PositionsId Rasterizer<Target>::load_positions(std::vector<Vector3f> positions) {
    return store<PositionsId>(positions_, std::move(positions));
}

template <class Target>
IndicesId Rasterizer<Target>::load_indices(std::vector<Vector3i> indices) {
    return store<IndicesId>(indices_, std::move(indices));
}

template <class Target>
ColoursId Rasterizer<Target>::load_colours(std::vector<Vector3f> colours) {
    return store<ColoursId>(colours_, std::move(colours));
}

template <class Target>
void Rasterizer<Target>::set_model(const Matrix4f& model) {
    model_ = model.cast<double>();
}

template <class Target>
void Rasterizer<Target>::set_view(const Matrix4f& view) {
    view_ = view.cast<double>();
}

template <class Target>
void Rasterizer<Target>::set_projection(const Matrix4f& projection, float near, float far) {
    projection_ = projection.cast<double>();
    near_ = near;
    far_ = far;
}

template <class Target>
Polygon Rasterizer<Target>::to_view_space(PositionsId positions, const Vector3i& triangle) const {
    const auto corner = [&](int index) -> Vector4d {
        const Vector3f& p = look_up(positions_, positions).at(index);
        return view_ * (model_ * Vector4d{p.x(), p.y(), p.z(), 1});
    };
    return {corner(triangle[0]), corner(triangle[1]), corner(triangle[2])};
}

template <class Target>
Vector3f Rasterizer<Target>::to_screen(const Vector4d& in_view) const {
    const Vector4d clip = projection_ * in_view;
    const Vector4d ndc = clip / clip.w();
    const Eigen::Vector3d screen{(ndc.x() + 1) * frame_.width() / 2,
                                 (ndc.y() + 1) * frame_.height() / 2,
                                 ndc.z() * (far_ - near_) / 2 + (far_ + near_) / 2};
    return screen.cast<float>();
}

template <class Target>
void Rasterizer<Target>::draw_edge(const Segment& in_view, const Frustum& frustum) {
    const std::optional<Segment> visible = clip_segment(in_view, frustum);
    if (!visible) return;
    const Vector3f from = to_screen(visible->front());
    const Vector3f to = to_screen(visible->back());
    const Vector3f white{255, 255, 255};
    for (const Eigen::Vector2i& pixel : bresenham_line(from.head<2>(), to.head<2>())) {
        frame_.set_pixel(pixel.x(), pixel.y(), white);
    }
}

template <class Target>
void Rasterizer<Target>::draw_wireframe(PositionsId positions, IndicesId indices) {
    const Frustum frustum = view_frustum(projection_, near_, far_);
    for (const Vector3i& triangle : look_up(indices_, indices)) {
        const Polygon v = to_view_space(positions, triangle);
        draw_edge({v[2], v[0]}, frustum);
        draw_edge({v[2], v[1]}, frustum);
        draw_edge({v[1], v[0]}, frustum);
    }
}

template <class Target>
[[gnu::flatten]] void Rasterizer<Target>::draw_solid(PositionsId positions, IndicesId indices,
                                                     ColoursId colours) {
    const Frustum frustum = view_frustum(projection_, near_, far_);
    for (const Vector3i& triangle : look_up(indices_, indices)) {
        // Shading is flat: the first vertex colours the whole triangle.
        const Vector3f& colour = look_up(colours_, colours).at(triangle[0]);

        // What clipping leaves is convex, so a fan of triangles covers it.
        const Polygon v = clip_polygon(to_view_space(positions, triangle), frustum);
        for (std::size_t i = 2; i < v.size(); ++i) {
            frame_.fill_triangle({to_screen(v[0]), to_screen(v[i - 1]), to_screen(v[i])}, colour);
        }
    }
}

template class Rasterizer<Frame>;
template class Rasterizer<FastFrame>;

}  // namespace rastercheck::reference
