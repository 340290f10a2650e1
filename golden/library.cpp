#include "golden/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "golden/image_file.hpp"
#include "golden/scene_file.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace rastercheck::golden {

namespace fs = std::filesystem;
using support::InputError;

constexpr int manifest_version = 1;

fs::path scene_file(const fs::path& folder, const std::string& name) {
    return folder / "scenes" / (name + ".toml");
}

fs::path approved_folder(const fs::path& folder) {
    return folder / "approved";
}

fs::path manifest_file(const fs::path& folder) {
    return folder / "manifest.json";
}

std::vector<std::string> scene_names(const fs::path& folder) {
    if (!fs::is_directory(folder / "scenes")) {
        throw InputError(fmt::format(
            "{} has no scenes/ to render, so name the folder of renders too.", folder.string()));
    }
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "scenes")) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == ".toml" && !name.starts_with('.')) names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

Manifest read_manifest(const fs::path& folder) {
    const fs::path file = manifest_file(folder);
    if (!fs::exists(file)) return {};
    try {
        const nlohmann::json manifest = nlohmann::json::parse(support::read_file(file));
        if (const int version = manifest.at("version"); version > manifest_version) {
            throw InputError(fmt::format("{} has version {}, which needs a newer rastercheck.",
                                         file.string(), version));
        }
        return manifest.at("sha256");
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fmt::format("{} is not a manifest ({}).", file.string(), error.what()));
    }
}

std::string manifest_text(const Manifest& manifest) {
    const nlohmann::json json{{"version", manifest_version}, {"sha256", manifest}};
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Golden load_golden(const fs::path& folder, const std::string& name) {
    const fs::path file = approved_folder(folder) / (name + ".png");
    // Not an InputError: a broken golden is no fault of the work that is being graded.
    if (!fs::exists(file) ||
        support::sha256(support::read_file(file)) != read_manifest(folder)[name + ".png"]) {
        throw std::runtime_error(fmt::format(
            "{} is not the approved picture; see `rastercheck golden verify`", file.string()));
    }
    return {read_scene(scene_file(folder, name)), read_image(file)};
}

}  // namespace rastercheck::golden
