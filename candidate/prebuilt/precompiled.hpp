// The precompiled header of a program that is linked with instantiate.cpp.
#include "hooks.hpp"  // The lists come before any use of what they name.

#include "probe/precompiled.hpp"
