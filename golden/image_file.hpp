#pragma once

#include <filesystem>
#include <string>

#include "reference/image.hpp"

namespace rastercheck::golden {

// Throws support::InputError, naming the file, if it is not a whole picture within the limits.
reference::Image read_image(const std::filesystem::path& file);

std::string encode_png(const reference::Image& image);

}  // namespace rastercheck::golden
