#pragma once

#include <stdexcept>

namespace rastercheck::support {

// Wrong usage or unusable input: one sentence for the user, and exit status 2. Any other
// exception means that rastercheck itself failed.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace rastercheck::support
