#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/text.hpp"

namespace rastercheck::pictures {

using support::printable;

// One argument of a command that is to be pasted into a shell.
std::string shell_word(std::string_view text);

// "1 pixel", "2 pixels".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace rastercheck::pictures
