#pragma once

#include <Eigen/Core>
#include <array>
#include <optional>
#include <vector>

// Clipping happens in view space. The usual test in clip space, -w <= x <= w, holds nowhere when
// w is negative, as it is for all that the lecture's projection sees.
namespace rastercheck::reference {

using Plane = Eigen::Vector4d;  // Keeps the points p with plane · p >= 0.
using Frustum = std::array<Plane, 6>;
using Segment = std::array<Eigen::Vector4d, 2>;
using Polygon = std::vector<Eigen::Vector4d>;

// The four sides lie well outside the frame. They only keep screen coordinates small, so a line
// that merely leaves the frame keeps the pixels that it has without clipping.
Frustum view_frustum(const Eigen::Matrix4d& projection, double near, double far);

std::optional<Segment> clip_segment(Segment segment, const Frustum& frustum);
Polygon clip_polygon(Polygon polygon, const Frustum& frustum);

}  // namespace rastercheck::reference
