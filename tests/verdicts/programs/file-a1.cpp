#include <rastercheck/candidate.hpp>

#include "parts/model/about_z.hpp"
#include "parts/projection/lecture.hpp"
