#pragma once

#include <linux/filter.h>

#include <vector>

namespace rastercheck::support::sandbox {

// A seccomp filter. A call that it does not list fails with ENOSYS, as on an older kernel, so a
// stray `system("pause")` is an error that the program can ignore, and no crash.
class SystemCallFilter {
public:
    explicit SystemCallFilter(bool child_processes);

    // For good, on this process and its children. Allocates nothing.
    bool enforce();

private:
    std::vector<sock_filter> instructions_;
};

}  // namespace rastercheck::support::sandbox
