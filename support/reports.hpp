#pragma once

#include <filesystem>
#include <string>

namespace rastercheck::support {

// Has the Python package in reports/ write the page for `folder`. `kind` is result, index or diff.
void write_report(const std::string& kind, const std::filesystem::path& folder);

}  // namespace rastercheck::support
