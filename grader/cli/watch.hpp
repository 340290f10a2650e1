#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rastercheck::cli {

// Notices saves by polling: file events miss a save by renaming, and one from a Windows host.
class Watcher {
public:
    // Takes its first look at the sources and build files below `root`, outside `ignored`.
    Watcher(std::filesystem::path root, std::filesystem::path ignored);

    // These are compared by content too, as a save may keep a file's size and coarse time.
    void follow(std::vector<std::filesystem::path> files);

    // Returns once the files differ from the last look, and have settled.
    void wait_for_change();

private:
    using Stamps = std::map<std::filesystem::path, std::string>;

    Stamps times() const;
    Stamps contents() const;

    std::filesystem::path root_;
    std::filesystem::path ignored_;
    std::vector<std::filesystem::path> followed_;
    Stamps times_;
    Stamps contents_;
};

}  // namespace rastercheck::cli
