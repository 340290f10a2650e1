#pragma once

#include <string>
#include <string_view>

namespace rastercheck::support {

// Spells control characters as \xNN, and so too the bytes of text that is not UTF-8.
std::string printable(std::string_view text);

}  // namespace rastercheck::support
