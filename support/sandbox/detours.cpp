#include "support/sandbox/detours.hpp"

#include <fcntl.h>

#include <algorithm>

#include "support/sandbox/descriptor.hpp"
#include "support/sandbox/separate_user.hpp"

namespace rastercheck::support::sandbox {
namespace {

constexpr int first_descriptor = 900;  // Above any in use, and below the usual limit of 1024.

}  // namespace

Detours::Detours(const std::vector<std::filesystem::path>& granted) {
    int descriptor = first_descriptor;
    for (const std::filesystem::path& path : granted) {
        if (path.is_absolute() && std::filesystem::exists(path) && !has_open_way_to(path)) {
            detours_.push_back({path, descriptor});
        }
        ++descriptor;
    }
    // Longest first, as one path can start with another.
    std::ranges::stable_sort(detours_, std::greater(),
                             [](const Detour& detour) { return detour.path.size(); });
}

std::string Detours::applied_to(std::string text) const {
    for (const auto& [path, descriptor] : detours_) {
        const std::size_t start = text.find(path);
        if (start == std::string::npos) continue;
        const std::size_t end = start + path.size();
        if (end == text.size() || text[end] == '/') {
            return text.replace(start, path.size(), "/proc/self/fd/" + std::to_string(descriptor));
        }
    }
    return text;
}

bool Detours::open_all() const {
    return std::ranges::all_of(detours_, [](const Detour& detour) {
        const Descriptor opened(open(detour.path.c_str(), O_PATH | O_CLOEXEC));
        return dup2(opened.get(), detour.descriptor) >= 0;
    });
}

}  // namespace rastercheck::support::sandbox
