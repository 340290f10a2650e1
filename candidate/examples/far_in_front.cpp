// One mistake: the negated planes make nearer points larger in z, yet the smaller z is kept.
#include <rastercheck/candidate.hpp>

Eigen::Matrix4f get_model_matrix(float rotation_angle) {
    const auto radians = static_cast<float>(rotation_angle * MY_PI / 180);
    Eigen::Matrix4f model = Eigen::Matrix4f::Identity();
    model(0, 0) = model(1, 1) = std::cos(radians);
    model(1, 0) = std::sin(radians);
    model(0, 1) = -std::sin(radians);
    return model;
}

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    const float n = -zNear;
    const float f = -zFar;
    const auto top = static_cast<float>(std::abs(n) * std::tan(eye_fov / 2 * MY_PI / 180));
    const float right = top * aspect_ratio;

    Eigen::Matrix4f squeeze = Eigen::Matrix4f::Zero();
    squeeze(0, 0) = squeeze(1, 1) = n;
    squeeze(2, 2) = n + f;
    squeeze(2, 3) = -n * f;
    squeeze(3, 2) = 1;

    Eigen::Matrix4f to_cube = Eigen::Matrix4f::Identity();
    to_cube(0, 0) = 1 / right;
    to_cube(1, 1) = 1 / top;
    to_cube(2, 2) = 2 / (n - f);
    to_cube(2, 3) = -(n + f) / (n - f);
    return to_cube * squeeze;
}

static bool insideTriangle(float x, float y, const Eigen::Vector3f* v) {
    int left = 0;
    int right = 0;
    for (int i = 0; i < 3; ++i) {
        const Eigen::Vector3f& a = v[i];
        const Eigen::Vector3f& b = v[(i + 1) % 3];
        const float side = (a.x() - x) * (b.y() - y) - (a.y() - y) * (b.x() - x);
        if (side > 0) ++left;
        if (side < 0) ++right;
    }
    return (left == 0) != (right == 0);
}

void rst::rasterizer::rasterize_triangle(const Triangle& t) {
    const Eigen::Vector3f low = t.v[0].cwiseMin(t.v[1]).cwiseMin(t.v[2]);
    const Eigen::Vector3f high = t.v[0].cwiseMax(t.v[1]).cwiseMax(t.v[2]);
    const int last_x = std::min(width - 1, static_cast<int>(high.x()));
    const int last_y = std::min(height - 1, static_cast<int>(high.y()));
    for (int y = std::max(0, static_cast<int>(low.y())); y <= last_y; ++y) {
        for (int x = std::max(0, static_cast<int>(low.x())); x <= last_x; ++x) {
            const Eigen::Vector3f centre(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F,
                                         0);
            if (!insideTriangle(centre.x(), centre.y(), t.v)) continue;
            const auto [alpha, beta, gamma] = computeBarycentric2D(centre.x(), centre.y(), t.v);
            const float depth = alpha * t.v[0].z() + beta * t.v[1].z() + gamma * t.v[2].z();
            if (depth < depth_buf[get_index(x, y)]) {
                depth_buf[get_index(x, y)] = depth;
                set_pixel(centre, t.getColor());
            }
        }
    }
}
