void rst::rasterizer::rasterize_triangle(const Triangle& t) {
    const auto corners = t.toVector4();
}
