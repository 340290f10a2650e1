#pragma once

#include <Eigen/Core>
#include <vector>

namespace rastercheck::reference {

// The pixels of the line between two points on the screen, as the course draws it.
std::vector<Eigen::Vector2i> bresenham_line(const Eigen::Vector2f& from, const Eigen::Vector2f& to);

}  // namespace rastercheck::reference
