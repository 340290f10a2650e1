#pragma once

#include <optional>

#include "support/process.hpp"
#include "support/sandbox/confinement.hpp"

namespace rastercheck::support::sandbox {

// A command, started as the leader of a process group. The group is killed with this object.
class Child {
public:
    explicit Child(const Command& command);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    pid_t id() const { return id_; }
    int output() const { return output_.get(); }
    std::vector<std::filesystem::path> written() const;

    struct Ending {
        int status = 0;  // As from waitpid.
        double cpu_seconds = 0;
    };
    bool has_ended() const;
    // Kills whatever of the group still runs.
    Ending finish();

private:
    std::optional<Confinement> confinement_;
    Descriptor output_;
    pid_t id_ = 0;
};

}  // namespace rastercheck::support::sandbox
