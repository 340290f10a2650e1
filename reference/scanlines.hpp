#pragma once

#include <Eigen/Geometry>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "reference/triangle.hpp"

// Shortcuts to what triangle.hpp computes for each sample. Each comes with a bound on its rounding
// and on that of the plain formula, so that a caller knows when only the plain one will do.
namespace rastercheck::reference {

// The samples of one row with begin <= i < end.
struct Span {
    int begin = 0;
    int end = 0;
    bool is_certain = true;  // Otherwise no other sample is inside, but some of these may be out.
};

// Needs a triangle with an area. Its lengths are in samples, and sample (i, j) lies at (i, j).
class Scanlines {
public:
    Scanlines(const ScreenVertices& vertices, int side) {
        const double area = twice_signed_area(vertices) * side * side;
        std::array<Eigen::Vector3d, 3> v;
        for (int i = 0; i < 3; ++i) {
            const Eigen::Vector3d p = vertices[i].cast<double>();
            v[i] = {p.x() * side - 0.5, p.y() * side - 0.5, p.z()};
        }
        if (area < 0) std::swap(v[1], v[2]);

        // An edge function rounds each of its two products four times, by 2^-53 of at most reach².
        // Moving a vertex by half a sample rounds only one that is near 0, and by less than that.
        const Eigen::Vector3d low = v[0].cwiseMin(v[1]).cwiseMin(v[2]);
        const Eigen::Vector3d high = v[0].cwiseMax(v[1]).cwiseMax(v[2]);
        const double reach = (high - low).head<2>().maxCoeff() + 2 * side;
        edge_error_ = 32 * 0x1p-53 * reach * reach;
        for (int i = 0; i < 3; ++i) {
            const Eigen::Vector3d along = v[(i + 1) % 3] - v[i];
            edges_[i] = {v[i].x(), v[i].y(), along.x(), along.y()};
            if (along.y() == 0) continue;
            edges_[i].run /= along.y();
            crossing_error_ = std::max(crossing_error_, edge_error_ / std::abs(along.y()));
        }

        // Each of three weights, and the area, is off by a share of edge_error / area, both here
        // and in the plain formula.
        const Eigen::Vector3d normal = (v[1] - v[0]).cross(v[2] - v[0]);
        origin_ = v[0];
        slope_ = normal.head<2>() / -std::abs(area);
        depth_error_ = 16 * std::max(-low.z(), high.z()) * edge_error_ / std::abs(area);
    }

    // Of the samples with first <= i < last, where first >= 0.
    Span span(int j, int first, int last) const {
        double left = -HUGE_VAL;
        double right = HUGE_VAL;
        bool is_certain = true;
        for (const Edge& edge : edges_) {
            const double across = edge.run * (j - edge.y);
            if (edge.rise < 0) {
                left = std::max(left, edge.x + across);
            } else if (edge.rise > 0) {
                right = std::min(right, edge.x + across);
            } else if (across <= edge_error_) {
                if (across < -edge_error_) return {};
                is_certain = false;
            }
        }
        const auto next_after = [&](double x) {
            return static_cast<int>(std::clamp<double>(x + 1, first, last));
        };
        const int begin = next_after(left - crossing_error_);
        const int end = next_after(right + crossing_error_);
        return {begin, end,
                is_certain && begin > left + crossing_error_ && end - 1 < right - crossing_error_};
    }

    // In a certain span, interpolate_depth is within depth_error of this.
    double depth_at(int i, int j) const {
        return origin_.z() + slope_.y() * (j - origin_.y()) + slope_.x() * (i - origin_.x());
    }
    double depth_error() const { return depth_error_; }

private:
    struct Edge {
        double x, y;  // Where it starts, going anticlockwise.
        double run;   // For each unit of rise; in all, if it is level.
        double rise;
    };

    std::array<Edge, 3> edges_{};
    double edge_error_;
    double crossing_error_ = 0x1p-24;  // Covers the sum with a vertex's x, far from the origin.
    Eigen::Vector3d origin_;
    Eigen::Vector2d slope_;
    double depth_error_;
};

}  // namespace rastercheck::reference
