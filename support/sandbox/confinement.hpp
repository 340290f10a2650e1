#pragma once

#include <optional>

#include "support/containment.hpp"
#include "support/sandbox/descriptor.hpp"
#include "support/sandbox/detours.hpp"
#include "support/sandbox/separate_user.hpp"
#include "support/sandbox/system_calls.hpp"

namespace rastercheck::support::sandbox {

// The protections for one command: prepared before the fork, entered by the child, and kept until
// the command has ended.
class Confinement {
public:
    Confinement(Containment granted, const Protections& in_force);

    // An argument or a variable, with granted paths named as the command can reach them.
    std::string reachable(const std::string& text) const { return detours_.applied_to(text); }

    bool changes_user() const { return user_.has_value(); }

    // Allocates nothing. If it fails, errno says why.
    bool enter();

    // Everywhere that the command may have written.
    std::vector<std::filesystem::path> written() const;

private:
    std::vector<std::filesystem::path> writable_;
    Descriptor landlock_;
    std::optional<SeparateUser> user_;
    Detours detours_;
    std::optional<SystemCallFilter> filter_;
};

}  // namespace rastercheck::support::sandbox
