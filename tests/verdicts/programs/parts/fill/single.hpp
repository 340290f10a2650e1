void rst::rasterizer::rasterize_triangle(const Triangle& t) {
    const Span columns = span_of(t, 0, width);
    const Span rows = span_of(t, 1, height);
    for (int y = rows.first; y <= rows.last; ++y) {
        for (int x = columns.first; x <= columns.last; ++x) {
            const float sx = x + 0.5;
            const float sy = y + 0.5;
            if (!insideTriangle(sx, sy, t.v)) continue;
            const float depth = depth_at(sx, sy, t);
            float& stored = depth_buf[get_index(x, y)];
            if (depth < stored) {
                stored = depth;
                set_pixel(Eigen::Vector3f(x, y, depth), t.getColor());
            }
        }
    }
}
