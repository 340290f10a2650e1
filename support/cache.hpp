#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

namespace rastercheck::support {

// The cache's folder for `key`, which must hold everything that the folder's files depend on.
// If there is none, `make` fills a draft and says whether to keep it. Safe under parallel runs.
std::optional<std::filesystem::path> cached_folder(
    std::string_view key, const std::function<bool(const std::filesystem::path& draft)>& make);

}  // namespace rastercheck::support
