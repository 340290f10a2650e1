#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rastercheck::support::sandbox {

// A separate user cannot walk through /root to a path that it is granted there. So the path is
// opened for it beforehand, and the command is told /proc/self/fd/N instead.
class Detours {
public:
    // A path's N is fixed by its place in the list, as Clang's precompiled headers record it.
    explicit Detours(const std::vector<std::filesystem::path>& granted = {});

    // An argument or a variable, with each such path in it replaced.
    std::string applied_to(std::string text) const;

    // In the child, while it is still root. Allocates nothing.
    bool open_all() const;

private:
    struct Detour {
        std::string path;
        int descriptor;
    };
    std::vector<Detour> detours_;
};

}  // namespace rastercheck::support::sandbox
