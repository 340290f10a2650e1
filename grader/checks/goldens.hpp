#pragma once

#include <string>

#include "grader/checks/scenes.hpp"

namespace rastercheck::grader {

// A golden's triangles where its own camera puts them, in a frame of that size.
Scene golden_scene(const std::string& name, Size size);

reference::Image golden_picture(const std::string& name);

}  // namespace rastercheck::grader
