#pragma once

#include "parts/course/types.hpp"

namespace rst {

struct col_buf_id {
    std::size_t col_id;
};

class rasterizer {
#include "parts/course/members.hpp"

    std::vector<std::vector<Eigen::Vector3f>> col_buf;
    void rasterize_triangle(const Triangle& t);

public:
    col_buf_id load_colors(const std::vector<Eigen::Vector3f>& colors);
    void draw(pos_buf_id positions, ind_buf_id indices, col_buf_id colors, Primitive type);
};

}  // namespace rst
