#include "reference/clipping.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace rastercheck::reference {

using Eigen::Vector4d;

namespace {

constexpr double guard_band = 8;  // The frame ends at 1.

bool keeps(const Plane& plane, const Vector4d& point) {
    return plane.dot(point) >= 0;
}

// Always measured from the kept end, so that two triangles cut their shared edge at one point.
Vector4d crossing(const Plane& plane, const Vector4d& kept, const Vector4d& lost) {
    const double t = plane.dot(kept) / (plane.dot(kept) - plane.dot(lost));
    return kept + t * (lost - kept);
}

}  // namespace

Frustum view_frustum(const Eigen::Matrix4d& projection, double near, double far) {
    // As functions of a point in view space, x, y and w are rows of the projection.
    const Plane x = projection.row(0);
    const Plane y = projection.row(1);
    const Plane w = projection.row(3);
    const Vector4d ahead{0, 0, -near, 1};
    const Plane reach = (keeps(w, ahead) ? guard_band : -guard_band) * w;  // guard_band · |w|

    return {
        Plane{0, 0, -1, -near}, Plane{0, 0, 1, far}, reach + x, reach - x, reach + y, reach - y};
}

std::optional<Segment> clip_segment(Segment segment, const Frustum& frustum) {
    auto& [a, b] = segment;
    for (const Plane& plane : frustum) {
        const bool keeps_a = keeps(plane, a);
        const bool keeps_b = keeps(plane, b);
        if (!keeps_a && !keeps_b) return std::nullopt;
        if (!keeps_a) a = crossing(plane, b, a);
        if (!keeps_b) b = crossing(plane, a, b);
    }
    return segment;
}

// Sutherland and Hodgman: walk round the polygon once for each plane.
Polygon clip_polygon(Polygon polygon, const Frustum& frustum) {
    for (const Plane& plane : frustum) {
        const auto is_kept = [&](const Vector4d& point) { return keeps(plane, point); };
        if (std::ranges::all_of(polygon, is_kept)) continue;
        Polygon kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vector4d& a = polygon[i];
            const Vector4d& b = polygon[(i + 1) % polygon.size()];
            if (keeps(plane, a)) {
                kept.push_back(a);
                if (!keeps(plane, b)) kept.push_back(crossing(plane, a, b));
            } else if (keeps(plane, b)) {
                kept.push_back(crossing(plane, b, a));
            }
        }
        polygon = std::move(kept);
    }
    return polygon;
}

}  // namespace rastercheck::reference
