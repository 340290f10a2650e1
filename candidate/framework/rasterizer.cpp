// The parts of the rasterizer that a one-file submission does not write.
#include <rastercheck/candidate.hpp>

rst::rasterizer::rasterizer(int w, int h)
    : width(w),
      height(h),
      frame_buf(static_cast<std::size_t>(w) * h),
      depth_buf(frame_buf.size()) {}

void rst::rasterizer::clear(Buffers buffers) {
    if (buffers != Buffers::Depth) std::fill(frame_buf.begin(), frame_buf.end(), Vector3f(0, 0, 0));
    if (buffers != Buffers::Color) {
        std::fill(depth_buf.begin(), depth_buf.end(), std::numeric_limits<float>::infinity());
    }
}

void rst::rasterizer::set_pixel(const Vector3f& point, const Vector3f& color) {
    frame_buf[get_index(static_cast<int>(point.x()), static_cast<int>(point.y()))] = color;
}

Triangle rst::rasterizer::on_screen(const Vector3i& corners) const {
    constexpr float nearest = 0.1F;
    constexpr float farthest = 50;
    const Matrix4f to_clip = projection * view * model;
    Triangle triangle;
    for (int corner = 0; corner < 3; ++corner) {
        const Vector3f& point = positions[corners[corner]];
        const Vector4f clip = to_clip * Vector4f(point.x(), point.y(), point.z(), 1);
        const float x = (clip.x() / clip.w() + 1) * static_cast<float>(width) / 2;
        const float y = (clip.y() / clip.w() + 1) * static_cast<float>(height) / 2;
        const float z = clip.z() / clip.w() * (farthest - nearest) / 2 + (farthest + nearest) / 2;
        triangle.setVertex(corner, Vector3f(x, y, z));
        const Vector3f color = colors.empty() ? Vector3f(255, 255, 255) : colors[corners[corner]];
        triangle.setColor(corner, color.x(), color.y(), color.z());
    }
    return triangle;
}

void rst::rasterizer::draw_line(const Vector3f& from, const Vector3f& to) {
    const float run = to.x() - from.x();
    const float rise = to.y() - from.y();
    const float length = std::max(std::abs(run), std::abs(rise));
    constexpr float longest = 1e5F;  // A wrong matrix can send an end to infinity.
    if (!(length < longest)) return;
    const int steps = static_cast<int>(length) + 1;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        const float x = from.x() + along * run;
        const float y = from.y() + along * rise;
        if (x >= 0 && x < static_cast<float>(width) && y >= 0 && y < static_cast<float>(height)) {
            set_pixel(Vector3f(x, y, 0), Vector3f(255, 255, 255));
        }
    }
}

void rst::rasterizer::draw(Primitive primitive) {
    // Volatile, or a compiler may assume that a member function always exists.
    void (rasterizer::* volatile const before)() = &rasterizer::begin_frame;
    void (rasterizer::* volatile const after)() = &rasterizer::end_frame;
    if (before != nullptr) begin_frame();
    for (const Vector3i& corners : indices) {
        const Triangle triangle = on_screen(corners);
        if (primitive == Primitive::Triangle) {
            rasterize_triangle(triangle);
            continue;
        }
        for (int edge = 0; edge < 3; ++edge) {
            draw_line(triangle.v[edge], triangle.v[(edge + 1) % 3]);
        }
    }
    if (after != nullptr) end_frame();
}
