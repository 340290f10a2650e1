// The library templates that most coursework uses. Instantiating them is over half of a
// submission's build, and GCC keeps no instantiation in a precompiled header. So the lists in this
// folder declare each as a specialisation, which a compiler leaves alone, and instantiate.cpp reads
// the same lists to put the library's own code under those names.
#pragma once

#include "probe/repeatable.hpp"  // First, as it changes how Eigen and the library are compiled.

#ifdef RASTERCHECK_INSTANTIATE
#define RASTERCHECK_PREBUILT template
#define RASTERCHECK_PREBUILT_MEMBER_TEMPLATE template
#else
#define RASTERCHECK_PREBUILT template <>
#define RASTERCHECK_PREBUILT_MEMBER_TEMPLATE \
    template <>                              \
    template <>
#endif
