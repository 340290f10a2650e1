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

// A triangle with an area, anticlockwise. Its lengths are in samples, and sample (i, j) lies at
// (i, j).
struct SampledTriangle {
    SampledTriangle(const ScreenVertices& vertices, int side) {
        const double area = twice_signed_area(vertices) * side * side;
        for (int i = 0; i < 3; ++i) {
            const Eigen::Vector3f& p = vertices[i == 0 || area > 0 ? i : 3 - i];
            v[i] = {double{p.x()} * side - 0.5, double{p.y()} * side - 0.5, p.z()};
        }

        // An edge function rounds each of its two products four times, by 2^-53 of at most reach².
        // Moving a vertex by half a sample rounds only one that is near 0, and by less than that.
        const Eigen::Vector3d low = v[0].cwiseMin(v[1]).cwiseMin(v[2]);
        const Eigen::Vector3d high = v[0].cwiseMax(v[1]).cwiseMax(v[2]);
        reach = (high - low).head<2>().maxCoeff() + 2 * side;
        edge_error = 32 * 0x1p-53 * reach * reach;

        // Each of three weights, and the area, is off by a share of edge_error / area, both here
        // and in the plain formula.
        slope = (v[1] - v[0]).cross(v[2] - v[0]).head<2>() / -std::abs(area);
        depth_error = 16 * std::max(-low.z(), high.z()) * edge_error / std::abs(area);
    }

    // For a sample that is inside, interpolate_depth is within depth_error of this.
    double depth_at(int i, int j) const {
        return v[0].z() + slope.y() * (j - v[0].y()) + slope.x() * (i - v[0].x());
    }

    std::array<Eigen::Vector3d, 3> v;
    double reach;  // No sample of its bounding box is further from a vertex, along an axis.
    double edge_error;
    Eigen::Vector2d slope;
    double depth_error;
};

// The three edge functions of a small triangle in floats, for a whole row of its box at once.
class Stamp {
public:
    static constexpr int width = 8;
    static constexpr double most_reach = 16;
    // Terms of at most 2 · 16² are rounded some 20 times, by 2^-24 each.
    static constexpr float error = 0x1p-10F;
    using Row = Eigen::Array<float, width, 1>;

    // At the row of samples that starts at (i, j).
    Stamp(const SampledTriangle& triangle, int i, int j) {
        static const Row steps{0, 1, 2, 3, 4, 5, 6, 7};
        const Eigen::Vector2d start(i, j);
        for (int edge = 0; edge < 3; ++edge) {
            const Eigen::Vector2f a = (triangle.v[edge].head<2>() - start).cast<float>();
            const Eigen::Vector2f b = (triangle.v[(edge + 1) % 3].head<2>() - start).cast<float>();
            rows_[edge] = a.x() * b.y() - a.y() * b.x() + steps * (a.y() - b.y());
            rises_[edge] = b.x() - a.x();
        }
    }

    // The least of the three at each sample, so many rows up. It is positive inside.
    Row least(int up) const {
        const auto at = [&](int edge) {
            return rows_[edge] + rises_[edge] * static_cast<float>(up);
        };
        return at(0).min(at(1)).min(at(2));
    }

private:
    std::array<Row, 3> rows_;
    std::array<float, 3> rises_{};
};

class Scanlines {
public:
    explicit Scanlines(const SampledTriangle& triangle) : edge_error_(triangle.edge_error) {
        const auto& v = triangle.v;
        for (int i = 0; i < 3; ++i) {
            const Eigen::Vector3d along = v[(i + 1) % 3] - v[i];
            edges_[i] = {v[i].x(), v[i].y(), along.x(), along.y()};
            if (along.y() == 0) continue;
            edges_[i].run /= along.y();
            crossing_error_ = std::max(crossing_error_, edge_error_ / std::abs(along.y()));
        }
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

private:
    struct Edge {
        double x, y;  // Where it starts, going anticlockwise.
        double run;   // For each unit of rise; in all, if it is level.
        double rise;
    };

    std::array<Edge, 3> edges_{};
    double edge_error_;
    double crossing_error_ = 0x1p-24;  // Covers the sum with a vertex's x, far from the origin.
};

}  // namespace rastercheck::reference
