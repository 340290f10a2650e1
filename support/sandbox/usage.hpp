#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

// Measures what no rlimit bounds.
namespace rastercheck::support::sandbox {

struct Threads {
    int count = 0;
    bool all_asleep = true;
};

Threads threads_of(pid_t process);
// Of all the processes in a group. This looks through every process on the machine.
Threads threads_of_group(pid_t group);

struct DiskUse {
    std::uintmax_t bytes = 0;
    std::uintmax_t files = 0;
};

// Of `paths` and all below them. It stops counting once past `most_files`.
DiskUse disk_use(const std::vector<std::filesystem::path>& paths, std::uintmax_t most_files);

// The size of the files that `process` has removed and still holds open.
std::uintmax_t removed_bytes(pid_t process);

}  // namespace rastercheck::support::sandbox
