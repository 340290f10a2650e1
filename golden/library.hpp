#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "reference/scene.hpp"

namespace rastercheck::golden {

struct Golden {
    reference::Scene scene;
    reference::Image picture;
};

// `folder` holds scenes/, approved/ and the manifest. Throws if the picture is not the approved
// one.
Golden load_golden(const std::filesystem::path& folder, const std::string& name);

std::filesystem::path scene_file(const std::filesystem::path& folder, const std::string& name);
std::filesystem::path approved_folder(const std::filesystem::path& folder);
std::filesystem::path manifest_file(const std::filesystem::path& folder);

// Sorted. Throws support::InputError if `folder` has no scenes/.
std::vector<std::string> scene_names(const std::filesystem::path& folder);

// The SHA-256 of each approved file, by its name.
using Manifest = std::map<std::string, std::string>;

Manifest read_manifest(const std::filesystem::path& folder);  // Empty if there is none yet.
std::string manifest_text(const Manifest& manifest);

}  // namespace rastercheck::golden
