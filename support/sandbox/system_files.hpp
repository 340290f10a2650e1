#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What every contained command gets from the system.
namespace rastercheck::support::sandbox {

// Programs, libraries and headers. Not all of /usr, where goldens and coursework can be.
const std::vector<std::filesystem::path>& system_files();

// Where rastercheck's own libraries are. A submission links to the same ones.
std::vector<std::filesystem::path> own_library_folders();

// The code folders of the installation that holds `tool`, such as a conda environment.
std::vector<std::filesystem::path> installation_of(const std::filesystem::path& tool);

std::optional<std::filesystem::path> on_search_path(const std::string& program);

// NAME=value for each variable that a contained command inherits.
std::vector<std::string> inherited_variables();

}  // namespace rastercheck::support::sandbox
