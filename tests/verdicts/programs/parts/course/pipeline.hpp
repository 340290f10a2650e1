#include <algorithm>
#include <cmath>
#include <limits>

rst::rasterizer::rasterizer(int w, int h) : width(w), height(h) {
    frame_buf.resize(width * height);
    depth_buf.resize(width * height);
}

rst::pos_buf_id rst::rasterizer::load_positions(const std::vector<Eigen::Vector3f>& positions) {
    pos_buf.push_back(positions);
    return {pos_buf.size() - 1};
}

rst::ind_buf_id rst::rasterizer::load_indices(const std::vector<Eigen::Vector3i>& indices) {
    ind_buf.push_back(indices);
    return {ind_buf.size() - 1};
}

void rst::rasterizer::set_model(const Eigen::Matrix4f& m) {
    model = m;
}

void rst::rasterizer::set_view(const Eigen::Matrix4f& v) {
    view = v;
}

void rst::rasterizer::set_projection(const Eigen::Matrix4f& p) {
    projection = p;
}

void rst::rasterizer::clear(Buffers buffers) {
    if ((buffers | Buffers::Color) == buffers) {
        frame_buf.assign(frame_buf.size(), Eigen::Vector3f::Zero());
    }
    if ((buffers | Buffers::Depth) == buffers) {
        depth_buf.assign(depth_buf.size(), std::numeric_limits<float>::infinity());
    }
}

int rst::rasterizer::get_index(int x, int y) {
    return (height - 1 - y) * width + x;
}

Triangle rst::rasterizer::to_screen(pos_buf_id positions, const Eigen::Vector3i& corners,
                                    float far_depth) {
    const Eigen::Matrix4f mvp = projection * view * model;
    Triangle t;
    for (int i = 0; i < 3; ++i) {
        const Eigen::Vector3f& p = pos_buf[positions.pos_id][corners[i]];
        const Eigen::Vector4f clip = mvp * Eigen::Vector4f(p.x(), p.y(), p.z(), 1);
        const Eigen::Vector4f ndc = clip / clip.w();
        const float z = ndc.z() * (far_depth - 0.1) / 2 + (far_depth + 0.1) / 2;
        t.setVertex(i,
                    Eigen::Vector3f((ndc.x() + 1.0) * width / 2, (ndc.y() + 1.0) * height / 2, z));
    }
    return t;
}
