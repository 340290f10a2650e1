#include "support/sandbox/separate_user.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <functional>

#include "support/sandbox/descriptor.hpp"

namespace rastercheck::support::sandbox {
namespace {

namespace fs = std::filesystem;

// Above the ids that accounts and containers are given, and below 2^31.
constexpr uid_t first_id = 2'000'000'000;
constexpr uid_t id_count = 100'000'000;
constexpr uid_t same_owner = -1;

bool is_scratch_folder(const fs::path& folder) {
    return folder.filename().string().starts_with(".rastercheck-");
}

// The folder's name is random, so its group is too.
gid_t group_of(const fs::path& scratch) {
    return first_id + fs::hash_value(scratch) % id_count;
}

// Calls `visit` on `top` and all below it but links.
void walk(const fs::path& top,
          const std::function<void(const fs::path&, const struct stat&)>& visit) {
    struct stat status{};
    if (lstat(top.c_str(), &status) != 0 || S_ISLNK(status.st_mode)) return;
    visit(top, status);
    if (!S_ISDIR(status.st_mode)) return;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(top, gone)) walk(entry, visit);
}

void open_to_group(const fs::path& path, gid_t group, mode_t bits) {
    struct stat status{};
    const bool opened = lstat(path.c_str(), &status) == 0 &&
                        lchown(path.c_str(), same_owner, group) == 0 &&
                        chmod(path.c_str(), (status.st_mode & ACCESSPERMS) | bits) == 0;
    if (!opened && errno != ENOENT) throw_errno("cannot lend " + path.string());
}

}  // namespace

// A thread runs one command at a time, so no two running commands share a user.
SeparateUser::SeparateUser(const Containment& granted)
    : id_(first_id + syscall(SYS_gettid)), writable_(granted.writable) {
    for (const fs::path& path : granted.readable) lend(path, false);
    for (const fs::path& path : granted.writable) lend(path, true);
}

SeparateUser::~SeparateUser() {
    std::error_code ignored;
    for (const fs::path& stray : strays()) fs::remove_all(stray, ignored);
    // A later command can have this id, and must not own what the grader keeps from this one.
    for (const fs::path& folder : writable_) {
        walk(folder, [&](const fs::path& path, const struct stat& status) {
            if (status.st_uid != id_) return;
            chmod(path.c_str(), status.st_mode & ACCESSPERMS & ~(S_IWGRP | S_IWOTH));
            if (lchown(path.c_str(), geteuid(), getegid()) != 0) fs::remove(path, ignored);
        });
    }
}

void SeparateUser::lend(const fs::path& path, bool writable) {
    std::error_code missing;
    const fs::path lent = fs::canonical(path, missing);
    if (missing) return;
    fs::path above;
    gid_t group = 0;
    for (const fs::path& name : lent) {
        above /= name;
        if (is_scratch_folder(above)) groups_.push_back(group = group_of(above));
        if (group != 0 && above != lent) open_to_group(above, group, S_IXGRP);
    }
    if (group == 0) return;
    const mode_t allowed = writable ? S_IRWXG : S_IRGRP | S_IXGRP;
    walk(lent, [&](const fs::path& inside, const struct stat& status) {
        open_to_group(inside, group, (status.st_mode >> 3U) & allowed);
    });
}

bool SeparateUser::become() const {
    umask(S_IWGRP | S_IWOTH);  // The next command is another user, and runs what this one built.
    // The C library's wrappers take locks, which another thread may have held at the fork.
    return syscall(SYS_setgroups, groups_.size(), groups_.data()) == 0 &&
           syscall(SYS_setresgid, id_, id_, id_) == 0 && syscall(SYS_setresuid, id_, id_, id_) == 0;
}

std::vector<fs::path> SeparateUser::strays() const {
    std::vector<fs::path> found;
    for (const char* shared : {"/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock"}) {
        std::error_code missing;
        for (const fs::directory_entry& entry : fs::directory_iterator(shared, missing)) {
            struct stat status{};
            if (lstat(entry.path().c_str(), &status) == 0 && status.st_uid == id_) {
                found.push_back(entry);
            }
        }
    }
    return found;
}

bool has_open_way_to(const fs::path& path) {
    fs::path above;
    for (const fs::path& name : fs::weakly_canonical(path).parent_path()) {
        above /= name;
        if (is_scratch_folder(above)) return true;
        if ((fs::status(above).permissions() & fs::perms::others_exec) == fs::perms::none) {
            return false;
        }
    }
    return true;
}

bool is_open_to_others(const fs::path& path, const fs::path& from) {
    const auto allows = [](const fs::path& file, fs::perms any_of) {
        return (fs::status(file).permissions() & any_of) != fs::perms::none;
    };
    fs::path at = from;
    for (const fs::path& step : path.lexically_relative(from)) {
        if (!allows(at, fs::perms::others_exec)) return false;
        at /= step;
    }
    return allows(path, fs::perms::others_read | fs::perms::others_exec);
}

}  // namespace rastercheck::support::sandbox
