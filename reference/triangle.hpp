#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

// One triangle on the screen: x and y in pixels with y up, and z the depth.
namespace rastercheck::reference {

using ScreenVertices = std::array<Eigen::Vector3f, 3>;

// Twice the signed area of a, b and (x, y): positive when the point is to the left of a → b.
// Swapping a and b negates it exactly, so two triangles never disagree about their shared edge.
inline double edge_function(const Eigen::Vector3f& a, const Eigen::Vector3f& b, double x,
                            double y) {
    return (a.x() - x) * (b.y() - y) - (a.y() - y) * (b.x() - x);
}

// Positive for an anticlockwise triangle.
inline double twice_signed_area(const ScreenVertices& v) {
    return edge_function(v[0], v[1], v[2].x(), v[2].y());
}

// A point exactly on the edge counts for a left or top edge only, so it belongs to just one of
// the two triangles that share it. Going anticlockwise, those edges lead down or to the left.
inline bool left_of_edge(const Eigen::Vector3f& a, const Eigen::Vector3f& b, double x, double y) {
    const double side = edge_function(a, b, x, y);
    return side > 0 || (side == 0 && (b.y() < a.y() || (b.y() == a.y() && b.x() < a.x())));
}

// Either winding is drawn. A triangle of no area holds no point.
inline bool inside_triangle(const ScreenVertices& v, double x, double y) {
    const double area = twice_signed_area(v);
    const Eigen::Vector3f& a = v[0];
    const Eigen::Vector3f& b = area > 0 ? v[1] : v[2];
    const Eigen::Vector3f& c = area > 0 ? v[2] : v[1];
    return area != 0 && left_of_edge(a, b, x, y) && left_of_edge(b, c, x, y) &&
           left_of_edge(c, a, x, y);
}

// A vertex's weight is the share of the area that lies opposite it.
inline Eigen::Vector3d barycentric_weights(const ScreenVertices& v, double x, double y) {
    return Eigen::Vector3d{edge_function(v[1], v[2], x, y), edge_function(v[2], v[0], x, y),
                           edge_function(v[0], v[1], x, y)} /
           twice_signed_area(v);
}

// After the divide by w, depth is linear on the screen and needs no perspective correction.
inline double interpolate_depth(const ScreenVertices& v, double x, double y) {
    return barycentric_weights(v, x, y).dot(Eigen::Vector3d{v[0].z(), v[1].z(), v[2].z()});
}

// The pixels with x_begin <= x < x_end and y_begin <= y < y_end.
struct BoundingBox {
    int x_begin, x_end;
    int y_begin, y_end;
};

// Every pixel of the frame that the triangle may touch.
inline BoundingBox bounding_box(const ScreenVertices& v, int width, int height) {
    const Eigen::Vector3f low = v[0].cwiseMin(v[1]).cwiseMin(v[2]);
    const Eigen::Vector3f high = v[0].cwiseMax(v[1]).cwiseMax(v[2]);
    const auto clamp = [](float index, int size) {
        return static_cast<int>(std::clamp(index, 0.0F, static_cast<float>(size)));
    };
    return {clamp(std::floor(low.x()), width), clamp(std::ceil(high.x()), width),
            clamp(std::floor(low.y()), height), clamp(std::ceil(high.y()), height)};
}

}  // namespace rastercheck::reference
