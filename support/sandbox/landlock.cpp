#include "support/sandbox/landlock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>

namespace rastercheck::support::sandbox {
namespace {

using Rights = std::uint64_t;

// The kernel's interface is spelt out, as a toolchain for an old system has no header for it.
constexpr long create_ruleset_call = 444;
constexpr long add_rule_call = 445;
constexpr long restrict_self_call = 446;
constexpr unsigned ask_version = 1;
constexpr int path_beneath_rule = 1;

struct [[gnu::packed]] PathBeneath {
    Rights allowed;
    std::int32_t parent;
};

constexpr Rights execute_right = Rights{1} << 0U;
constexpr Rights write_file_right = Rights{1} << 1U;
constexpr Rights read_file_right = Rights{1} << 2U;
constexpr Rights read_folder_right = Rights{1} << 3U;
constexpr Rights remove_folder_right = Rights{1} << 4U;
constexpr Rights remove_file_right = Rights{1} << 5U;
constexpr Rights make_folder_right = Rights{1} << 7U;
constexpr Rights make_file_right = Rights{1} << 8U;
constexpr Rights version_1_rights = (Rights{1} << 13U) - 1;
constexpr Rights refer_right = Rights{1} << 13U;
constexpr Rights truncate_right = Rights{1} << 14U;

constexpr Rights read_rights = execute_right | read_file_right | read_folder_right;
// No links, pipes or devices: the grader reads these folders afterwards.
constexpr Rights write_rights = read_rights | write_file_right | remove_folder_right |
                                remove_file_right | make_folder_right | make_file_right |
                                refer_right | truncate_right;
constexpr Rights rights_of_a_file =
    execute_right | read_file_right | write_file_right | truncate_right;

long version() {
    return syscall(create_ruleset_call, nullptr, 0, ask_version);
}

void allow(const Descriptor& rules, const std::filesystem::path& path, Rights rights) {
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status{};
    if (!file.is_open() || fstat(file.get(), &status) != 0) return;
    const PathBeneath rule{S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file,
                           file.get()};
    if (syscall(add_rule_call, rules.get(), path_beneath_rule, &rule, 0) != 0) {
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
    Descriptor rules(static_cast<int>(syscall(create_ruleset_call, &handled, sizeof handled, 0)));
    if (!rules.is_open()) throw_errno("Landlock");
    for (const auto& path : granted.readable) allow(rules, path, read_rights);
    for (const auto& path : granted.writable) allow(rules, path, write_rights & handled);
    allow(rules, "/dev/null", write_rights & handled);
    return rules;
}

bool enforce_landlock(const Descriptor& rules) {
    return syscall(restrict_self_call, rules.get(), 0) == 0;
}

}  // namespace rastercheck::support::sandbox
