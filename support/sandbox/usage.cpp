#include "support/sandbox/usage.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "support/sandbox/descriptor.hpp"

namespace rastercheck::support::sandbox {
namespace {

namespace fs = std::filesystem;

// Whatever is measured can vanish meanwhile, which is no error.
template <typename Visit>
void for_each_in(const fs::path& folder, Visit visit) {
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone), end; !gone && entry != end;
         entry.increment(gone)) {
        if (!visit(entry->path())) return;
    }
}

fs::path folder_of(pid_t process) {
    return fs::path("/proc") / std::to_string(process);
}

bool is_working(const fs::path& thread) {
    const Descriptor file(open((thread / "stat").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 64> start{};
    if (read(file.get(), start.data(), start.size()) <= 0) return false;
    // The state follows the name, which is in brackets and can hold any character.
    const std::string_view status(start.data(), start.size());
    const std::size_t state = status.rfind(')') + 2;
    return state < status.size() && (status[state] == 'R' || status[state] == 'D');
}

bool add(const fs::path& path, std::uintmax_t most_files, DiskUse& use) {
    struct stat status{};
    if (lstat(path.c_str(), &status) != 0) {
        // What lies too deep to name cannot be measured, and so counts as too much.
        if (errno == ENAMETOOLONG) use.files = most_files + 1;
        return use.files <= most_files;
    }
    ++use.files;
    if (S_ISREG(status.st_mode)) use.bytes += status.st_size;
    if (S_ISDIR(status.st_mode)) {
        for_each_in(path, [&](const fs::path& inside) { return add(inside, most_files, use); });
    }
    return use.files <= most_files;
}

}  // namespace

Threads threads_of(pid_t process) {
    Threads threads;
    for_each_in(folder_of(process) / "task", [&](const fs::path& thread) {
        ++threads.count;
        threads.all_asleep = threads.all_asleep && !is_working(thread);
        return true;
    });
    return threads;
}

Threads threads_of_group(pid_t group) {
    Threads all;
    for_each_in("/proc", [&](const fs::path& folder) {
        const std::string name = folder.filename();
        pid_t process = 0;
        std::from_chars(name.data(), name.data() + name.size(), process);
        if (process > 0 && getpgid(process) == group) {
            const Threads own = threads_of(process);
            all = {all.count + own.count, all.all_asleep && own.all_asleep};
        }
        return true;
    });
    return all;
}

DiskUse disk_use(const std::vector<fs::path>& paths, std::uintmax_t most_files) {
    DiskUse use;
    for (const fs::path& path : paths) {
        if (!add(path, most_files, use)) break;
    }
    return use;
}

std::uintmax_t removed_bytes(pid_t process) {
    std::uintmax_t bytes = 0;
    for_each_in(folder_of(process) / "fd", [&](const fs::path& file) {
        struct stat status{};
        if (stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 0) {
            bytes += status.st_size;
        }
        return true;
    });
    return bytes;
}

}  // namespace rastercheck::support::sandbox
