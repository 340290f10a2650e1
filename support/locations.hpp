#pragma once

#include <filesystem>

namespace rastercheck::support {

// A file that ships with rastercheck, by its path in the source tree, such as "golden/scenes".
std::filesystem::path resource(const std::filesystem::path& relative);

// The folder that holds bin/, lib/ and share/.
std::filesystem::path install_prefix();

// rastercheck's folder in the user's cache.
std::filesystem::path cache_folder();

}  // namespace rastercheck::support
