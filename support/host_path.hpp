#pragma once

#include <filesystem>
#include <string>

namespace rastercheck::support {

// A file's path as the user's browser can open it, which under WSL is Windows's.
std::string host_path(const std::filesystem::path& file);

}  // namespace rastercheck::support
