#pragma once

#include <functional>

#include "reference/oracle.hpp"

// What a right inside test answers, and what each known mistake does.
namespace rastercheck::grader::inside {

using Model = std::function<reference::Cover(const reference::Corners&, reference::Point)>;

reference::Cover truth(const reference::Corners& corners, reference::Point point);

// Each with the id of its finding.
std::vector<std::pair<const char*, Model>> known_mistakes();

}  // namespace rastercheck::grader::inside
