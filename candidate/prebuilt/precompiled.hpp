// The precompiled header of a program that is linked with instantiate.cpp.

// Leaves out std::legendre and its kin, which every compile would instantiate. A program that uses
// one fails with this header, and is then built without it.
#define _GLIBCXX_BITS_SPECFUN_H 1

#include "hooks.hpp"  // The lists come before any use of what they name.

#include "probe/precompiled.hpp"
#include "types.hpp"
