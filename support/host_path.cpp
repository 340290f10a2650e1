#include "support/host_path.hpp"

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "support/process.hpp"

namespace rastercheck::support {
namespace {

namespace fs = std::filesystem;

// WSL's own tool knows where each drive is mounted. Empty if it fails.
std::string ask_wslpath(const fs::path& folder) {
    try {
        const Exit exit = run({.arguments = {"wslpath", "-w", folder}});
        return exit.succeeded() ? exit.output.substr(0, exit.output.find('\n')) : "";
    } catch (const std::system_error&) {
        return "";
    }
}

}  // namespace

std::string host_path(const fs::path& file) {
    const char* distribution = std::getenv("WSL_DISTRO_NAME");
    if (distribution == nullptr || *distribution == '\0') return file;

    // The file itself may not be written yet, and older versions of wslpath refuse such a path.
    const fs::path folder = fs::absolute(file).parent_path();
    std::string shown = ask_wslpath(folder);
    if (shown.empty()) shown = "//wsl$/" + (distribution + folder.string());
    std::ranges::replace(shown, '/', '\\');
    return shown + (shown.ends_with('\\') ? "" : "\\") + file.filename().string();
}

}  // namespace rastercheck::support
