// Correct, with the bonus: 2x2 samples in each pixel, each with its own depth.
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
    const auto focal = static_cast<float>(1 / std::tan(eye_fov / 2 * MY_PI / 180));
    Eigen::Matrix4f projection = Eigen::Matrix4f::Zero();
    projection(0, 0) = focal / aspect_ratio;
    projection(1, 1) = focal;
    projection(2, 2) = (zNear + zFar) / (zNear - zFar);
    projection(2, 3) = 2 * zNear * zFar / (zNear - zFar);
    projection(3, 2) = -1;
    return projection;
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

namespace {

struct Sample {
    float depth = std::numeric_limits<float>::infinity();
    Eigen::Vector3f color{0, 0, 0};
};

std::vector<std::array<Sample, 4>> samples;

}  // namespace

void rst::rasterizer::begin_frame() {
    samples.assign(frame_buf.size(), std::array<Sample, 4>());
}

void rst::rasterizer::rasterize_triangle(const Triangle& t) {
    const Eigen::Vector3f low = t.v[0].cwiseMin(t.v[1]).cwiseMin(t.v[2]);
    const Eigen::Vector3f high = t.v[0].cwiseMax(t.v[1]).cwiseMax(t.v[2]);
    const int last_x = std::min(width - 1, static_cast<int>(high.x()));
    const int last_y = std::min(height - 1, static_cast<int>(high.y()));
    for (int y = std::max(0, static_cast<int>(low.y())); y <= last_y; ++y) {
        for (int x = std::max(0, static_cast<int>(low.x())); x <= last_x; ++x) {
            for (int k = 0; k < 4; ++k) {
                const float sx = static_cast<float>(x) + (k % 2 == 0 ? 0.25F : 0.75F);
                const float sy = static_cast<float>(y) + (k < 2 ? 0.25F : 0.75F);
                if (!insideTriangle(sx, sy, t.v)) continue;
                const auto [alpha, beta, gamma] = computeBarycentric2D(sx, sy, t.v);
                const float depth = alpha * t.v[0].z() + beta * t.v[1].z() + gamma * t.v[2].z();
                Sample& sample = samples[get_index(x, y)][k];
                if (depth < sample.depth) sample = {depth, t.getColor()};
            }
        }
    }
}

void rst::rasterizer::end_frame() {
    for (std::size_t pixel = 0; pixel < frame_buf.size(); ++pixel) {
        for (const Sample& sample : samples[pixel]) frame_buf[pixel] += sample.color / 4;
    }
}
