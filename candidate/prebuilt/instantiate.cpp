// Compiled once for each compiler, with the flags of a submission. See declare.hpp.
#define RASTERCHECK_INSTANTIATE

#include "containers.hpp"
#include "hooks.hpp"
#include "matrices.hpp"
