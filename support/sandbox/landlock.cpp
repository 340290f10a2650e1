#include "support/sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>

namespace rastercheck::support::sandbox {
namespace {

using Rights = std::uint64_t;

// Ubuntu 22.04's header stops at version 1, which has the thirteen lowest bits.
constexpr Rights version_1_rights = (Rights{1} << 13U) - 1;
constexpr Rights refer_right = Rights{1} << 13U;
constexpr Rights truncate_right = Rights{1} << 14U;

constexpr Rights read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
// No links, pipes or devices: the grader reads these folders afterwards.
constexpr Rights write_rights = read_rights | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                refer_right | truncate_right;
constexpr Rights rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                    LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

long version() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

void allow(const Descriptor& rules, const std::filesystem::path& path, Rights rights) {
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status{};
    if (!file.is_open() || fstat(file.get(), &status) != 0) return;
    const landlock_path_beneath_attr rule{
        .allowed_access = S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file,
        .parent_fd = file.get()};
    if (syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        throw_errno("Landlock cannot allow " + path.string());
    }
}

}  // namespace

bool kernel_has_landlock() {
    return version() >= 1;
}

Descriptor landlock_rules(const Containment& granted) {
    const long known = version();
    const Rights handled =
        version_1_rights | (known >= 2 ? refer_right : 0) | (known >= 3 ? truncate_right : 0);
    const landlock_ruleset_attr attributes{.handled_access_fs = handled};
    Descriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    if (!rules.is_open()) throw_errno("Landlock");
    for (const auto& path : granted.readable) allow(rules, path, read_rights);
    for (const auto& path : granted.writable) allow(rules, path, write_rights & handled);
    allow(rules, "/dev/null", write_rights & handled);
    return rules;
}

bool enforce_landlock(const Descriptor& rules) {
    return syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace rastercheck::support::sandbox
