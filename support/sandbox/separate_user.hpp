#pragma once

#include <sys/types.h>

#include "support/containment.hpp"

namespace rastercheck::support::sandbox {

// A user with no account, for root to run one command as. Each scratch folder has a group of its
// own, and the user joins the groups of those that it is granted. Any other path keeps its mode.
class SeparateUser {
public:
    explicit SeparateUser(const Containment& granted);
    // Takes back what the user wrote in its folders, and removes what it left in shared ones.
    ~SeparateUser();
    SeparateUser(const SeparateUser&) = delete;
    SeparateUser& operator=(const SeparateUser&) = delete;

    // For good. Allocates nothing.
    bool become() const;

    // What it has made in the folders where anyone may write, such as /tmp.
    std::vector<std::filesystem::path> strays() const;

private:
    void lend(const std::filesystem::path& path, bool writable);

    uid_t id_;
    std::vector<gid_t> groups_;
    std::vector<std::filesystem::path> writable_;
};

// Whether a separate user that is granted `path` can pass through the folders above it.
bool has_open_way_to(const std::filesystem::path& path);

// Whether file modes let any user who starts in `from` reach `path`, and read or enter it. Both
// are canonical.
bool is_open_to_others(const std::filesystem::path& path, const std::filesystem::path& from = "/");

}  // namespace rastercheck::support::sandbox
