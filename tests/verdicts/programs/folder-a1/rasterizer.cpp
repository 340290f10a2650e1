#include "rasterizer.hpp"

#include "parts/course/pipeline.hpp"

void rst::rasterizer::set_pixel(const Eigen::Vector3f& point, const Eigen::Vector3f& color) {
    if (point.x() < 0 || point.y() < 0 || point.x() >= width || point.y() >= height) return;
    frame_buf[get_index(point.x(), point.y())] = color;
}

// Bresenham's algorithm, with the course's rounding.
void rst::rasterizer::draw_line(Eigen::Vector3f begin, Eigen::Vector3f end) {
    const Eigen::Vector3i delta = (end - begin).cwiseAbs().cast<int>();
    const int major = delta.y() <= delta.x() ? 0 : 1;
    const int minor = 1 - major;
    if (end[major] < begin[major]) std::swap(begin, end);
    const int step = end[minor] > begin[minor] ? 1 : -1;
    int error = 2 * delta[minor] - delta[major];
    for (Eigen::Vector3i at = begin.cast<int>(); at[major] <= end[major]; ++at[major]) {
        set_pixel(at.cast<float>(), Eigen::Vector3f(255, 255, 255));
        if (error > 0 || (error == 0 && major == 0)) {
            at[minor] += step;
            error -= 2 * delta[major];
        }
        error += 2 * delta[minor];
    }
}

void rst::rasterizer::rasterize_wireframe(const Triangle& t) {
    draw_line(t.v[2], t.v[0]);
    draw_line(t.v[2], t.v[1]);
    draw_line(t.v[1], t.v[0]);
}

void rst::rasterizer::draw(pos_buf_id positions, ind_buf_id indices, Primitive /*type*/) {
    for (const Eigen::Vector3i& corners : ind_buf[indices.ind_id]) {
        rasterize_wireframe(to_screen(positions, corners, 100));
    }
}
