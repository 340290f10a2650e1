#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "support/sandbox/descriptor.hpp"

namespace rastercheck::support {

// A trusted program that is slow to start, and so is started early and kept. Its input is a socket.
// Each message on that is a request, with a pipe on which it writes a byte once it has succeeded.
class Standby {
public:
    explicit Standby(std::vector<std::string> arguments);
    ~Standby();
    Standby(const Standby&) = delete;
    Standby& operator=(const Standby&) = delete;

    // False if it failed, or is not running. Forked processes may ask too.
    bool carries_out(std::string request) const;

private:
    sandbox::Descriptor requests_;
    pid_t id_ = 0;
};

}  // namespace rastercheck::support
