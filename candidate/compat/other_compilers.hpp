// Names that a student's own compiler has, and GCC's library lacks.
#pragma once

#include <math.h>

#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>

namespace std {
using ::acosf, ::asinf, ::atanf, ::atan2f, ::cosf, ::sinf, ::tanf;
using ::ceilf, ::floorf, ::fabsf, ::fmodf, ::powf, ::sqrtf;
}  // namespace std

#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __forceinline inline
#define scanf_s scanf
#define printf_s printf
#define sprintf_s sprintf
