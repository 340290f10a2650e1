#pragma once

#include "parts/course/types.hpp"

namespace rst {

class rasterizer {
#include "parts/course/members.hpp"

    void draw_line(Eigen::Vector3f begin, Eigen::Vector3f end);
    void rasterize_wireframe(const Triangle& t);

public:
    void draw(pos_buf_id positions, ind_buf_id indices, Primitive type);
};

}  // namespace rst
