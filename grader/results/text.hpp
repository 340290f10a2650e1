#pragma once

#include <string>
#include <string_view>

namespace rastercheck::grader {

// One line of valid UTF-8 that a terminal only shows: control characters are spelled out, as \x1b.
std::string harmless(std::string_view text);

// 3 or 2.5.
std::string points_text(double points);

}  // namespace rastercheck::grader
