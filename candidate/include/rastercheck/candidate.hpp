// The fixed interface: all that a one-file submission needs, under the course's names.
#pragma once

#include <Eigen/Eigen>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>
#include <tuple>
#include <vector>

using namespace Eigen;

constexpr double MY_PI = 3.1415926;

// Angles are in degrees. The planes are given as positive distances from the eye.
Eigen::Matrix4f get_model_matrix(float rotation_angle);
Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar);

// A triangle on the screen: x and y in pixels with y up, and depth in z.
class Triangle {
public:
    Vector3f v[3];
    Vector3f color[3];  // From 0 to 1.

    void setVertex(int corner, const Vector3f& position) { v[corner] = position; }
    void setColor(int corner, float r, float g, float b) {
        color[corner] = Vector3f(r, g, b) / 255;
    }

    // The colour of the whole triangle, from 0 to 255.
    Vector3f getColor() const { return color[0] * 255; }

    std::array<Vector4f, 3> toVector4() const {
        const auto point = [](const Vector3f& p) { return Vector4f(p.x(), p.y(), p.z(), 1); };
        return {point(v[0]), point(v[1]), point(v[2])};
    }
};

// The weights of the three corners at (x, y). It is a template so that a copy pasted from
// coursework takes its place.
template <class Corner>
std::tuple<float, float, float> computeBarycentric2D(float x, float y, const Corner* v) {
    const auto twice_area = [](float px, float py, const Corner& a, const Corner& b) {
        return (a.x() - px) * (b.y() - py) - (a.y() - py) * (b.x() - px);
    };
    const float whole = twice_area(v[0].x(), v[0].y(), v[1], v[2]);
    return {twice_area(x, y, v[1], v[2]) / whole, twice_area(x, y, v[2], v[0]) / whole,
            twice_area(x, y, v[0], v[1]) / whole};
}

namespace rst {

enum class Buffers : std::uint8_t { Color = 1, Depth = 2, Both = 3 };
enum class Primitive : std::uint8_t { Line, Triangle };

class rasterizer {
public:
    rasterizer(int w, int h);

    void load_positions(const std::vector<Vector3f>& list) { positions = list; }
    void load_indices(const std::vector<Vector3i>& list) { indices = list; }
    void load_colors(const std::vector<Vector3f>& list) { colors = list; }

    void set_model(const Matrix4f& matrix) { model = matrix; }
    void set_view(const Matrix4f& matrix) { view = matrix; }
    void set_projection(const Matrix4f& matrix) { projection = matrix; }

    // Like the course's, it checks no bounds.
    void set_pixel(const Vector3f& point, const Vector3f& color);
    void clear(Buffers buffers);
    void draw(Primitive primitive);
    std::vector<Vector3f>& frame_buffer() { return frame_buf; }

private:
    // Yours to define. It is weak so that assignment 1 can leave it out.
    [[gnu::weak]] void rasterize_triangle(const Triangle& t);

    // Optional hooks for supersampling. If you define them, `draw` calls begin_frame before the
    // first triangle, and end_frame after the last.
    [[gnu::weak]] void begin_frame();
    [[gnu::weak]] void end_frame();

    void draw_line(const Vector3f& from, const Vector3f& to);
    Triangle on_screen(const Vector3i& corners) const;
    int get_index(int x, int y) const { return (height - 1 - y) * width + x; }

    int width;
    int height;
    std::vector<Vector3f> frame_buf;
    std::vector<float> depth_buf;  // Cleared to infinity.

    Matrix4f model = Matrix4f::Identity();
    Matrix4f view = Matrix4f::Identity();
    Matrix4f projection = Matrix4f::Identity();
    std::vector<Vector3f> positions;
    std::vector<Vector3i> indices;
    std::vector<Vector3f> colors;
};

}  // namespace rst
