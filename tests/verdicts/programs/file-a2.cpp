#include <rastercheck/candidate.hpp>

#include "parts/projection/opengl.hpp"
#include "parts/inside/barycentric.hpp"
#include "parts/pixels/box_and_depth.hpp"
#include "parts/fill/single.hpp"
