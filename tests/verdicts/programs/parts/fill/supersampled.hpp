constexpr int grid = 2;
constexpr int sample_count = grid * grid;
static std::vector<float> sample_depths;
static std::vector<Eigen::Vector3f> sample_colors;

static int slot_of(int pixel, int sample) {
    return pixel * sample_count + sample;
}

static float offset_of(int step) {
    return (step + 0.5) / grid;
}

static Eigen::Vector3f average(int pixel) {
    Eigen::Vector3f sum = Eigen::Vector3f::Zero();
    for (int k = 0; k < sample_count; ++k) sum += sample_colors[slot_of(pixel, k)];
    return sum / sample_count;
}

void rst::rasterizer::begin_frame() {
    sample_depths.assign(frame_buf.size() * sample_count, std::numeric_limits<float>::infinity());
    sample_colors.assign(sample_depths.size(), Eigen::Vector3f::Zero());
}

void rst::rasterizer::rasterize_triangle(const Triangle& t) {
    const Span columns = span_of(t, 0, width);
    const Span rows = span_of(t, 1, height);
    for (int y = rows.first; y <= rows.last; ++y) {
        for (int x = columns.first; x <= columns.last; ++x) {
            const int pixel = get_index(x, y);
            for (int sample = 0; sample < sample_count; ++sample) {
                const float sx = x + offset_of(sample % grid);
                const float sy = y + offset_of(sample / grid);
                if (!insideTriangle(sx, sy, t.v)) continue;
                const float depth = depth_at(sx, sy, t);
                float& stored = sample_depths[slot_of(pixel, sample)];
                if (depth < stored) {
                    stored = depth;
                    sample_colors[slot_of(pixel, sample)] = t.getColor();
                }
            }
            set_pixel(Eigen::Vector3f(x, y, 0), average(pixel));
        }
    }
}
