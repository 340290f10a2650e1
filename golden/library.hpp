#pragma once

#include <filesystem>
#include <string>

#include "reference/scene.hpp"

namespace rastercheck::golden {

struct Golden {
    reference::Scene scene;
    reference::Image picture;
};

// `folder` holds scenes/, approved/ and the manifest. Throws if the picture is not the approved one.
Golden load_golden(const std::filesystem::path& folder, const std::string& name);

}  // namespace rastercheck::golden
