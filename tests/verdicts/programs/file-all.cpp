#include <rastercheck/candidate.hpp>

#include "parts/model/about_z.hpp"
#include "parts/projection/opengl.hpp"
#include "parts/inside/edges.hpp"
#include "parts/pixels/box_and_depth.hpp"
#include "parts/fill/single.hpp"
