#include <rastercheck/candidate.hpp>

#include "parts/model/about_z.hpp"
#include "parts/projection/opengl.hpp"
#include "parts/rotation/rodrigues.hpp"
