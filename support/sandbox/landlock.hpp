#pragma once

#include "support/containment.hpp"
#include "support/sandbox/descriptor.hpp"

namespace rastercheck::support::sandbox {

bool kernel_has_landlock();

// Rules that allow the paths in `granted`, and no others.
Descriptor landlock_rules(const Containment& granted);

// For good, on this process and its children. Allocates nothing.
bool enforce_landlock(const Descriptor& rules);

}  // namespace rastercheck::support::sandbox
