#include "rasterizer.hpp"

#include <tuple>

#include "parts/course/pipeline.hpp"

rst::col_buf_id rst::rasterizer::load_colors(const std::vector<Eigen::Vector3f>& colors) {
    col_buf.push_back(colors);
    return {col_buf.size() - 1};
}

void rst::rasterizer::set_pixel(const Eigen::Vector3f& point, const Eigen::Vector3f& color) {
    frame_buf[get_index(point.x(), point.y())] = color;
}

// Each edge's line equation is taken about the origin, so it rounds as coarsely as the course's.
static std::tuple<float, float, float> computeBarycentric2D(float x, float y, const Vector3f* v) {
    const auto weight = [&](const Vector3f& corner, const Vector3f& p, const Vector3f& q) {
        const auto line = [&](float px, float py) {
            return px * (p.y() - q.y()) + py * (q.x() - p.x()) + p.x() * q.y() - q.x() * p.y();
        };
        return line(x, y) / line(corner.x(), corner.y());
    };
    return {weight(v[0], v[1], v[2]), weight(v[1], v[2], v[0]), weight(v[2], v[0], v[1])};
}

#include "parts/inside/edges.hpp"
#include "parts/pixels/box_and_depth.hpp"
#include "parts/fill/single.hpp"

void rst::rasterizer::draw(pos_buf_id positions, ind_buf_id indices, col_buf_id colors,
                           Primitive /*type*/) {
    for (const Eigen::Vector3i& corners : ind_buf[indices.ind_id]) {
        Triangle t = to_screen(positions, corners, 50);
        for (int i = 0; i < 3; ++i) {
            const Eigen::Vector3f& rgb = col_buf[colors.col_id][corners[i]];
            t.setColor(i, rgb[0], rgb[1], rgb[2]);
        }
        rasterize_triangle(t);
    }
}
