#pragma once

#include <string>

#include "grader/checks/scenes.hpp"
#include "grader/probe/records.hpp"

namespace rastercheck::grader {

// A golden's triangles where its own camera puts them, in a frame of that size.
Scene golden_scene(const std::string& name, Size size);

// Its buffers and view, to be swapped in as they are.
Records golden_request(const std::string& name);

reference::Image golden_picture(const std::string& name);

}  // namespace rastercheck::grader
