#pragma once

#include "containers.hpp"
#include "matrices.hpp"
#include "probe/hooks.hpp"

namespace rastercheck::probe {

using prebuilt::Points, prebuilt::Triples;

RASTERCHECK_PREBUILT Points& swap_list(wire::Tag, const Points&);
RASTERCHECK_PREBUILT Triples& swap_list(wire::Tag, const Triples&);
RASTERCHECK_PREBUILT void observe_if_lit(wire::Tag, const Points&);
RASTERCHECK_PREBUILT Floats cells_of(const Eigen::Matrix4f&);
RASTERCHECK_PREBUILT Eigen::Matrix4f& swap_cells(wire::Tag, const Eigen::Matrix4f&);

}  // namespace rastercheck::probe
