struct Span {
    int first;
    int last;
};

// The pixels that a triangle reaches along one axis, in a frame of `size` pixels.
static Span span_of(const Triangle& t, int axis, int size) {
    const auto [low, high] = std::minmax({t.v[0][axis], t.v[1][axis], t.v[2][axis]});
    const int first = std::floor(low);
    const int last = std::floor(high);
    return {std::max(first, 0), std::min(last, size - 1)};
}

static float depth_at(float x, float y, const Triangle& t) {
    const auto [alpha, beta, gamma] = computeBarycentric2D(x, y, t.v);
    return alpha * t.v[0].z() + beta * t.v[1].z() + gamma * t.v[2].z();
}
