public:
rasterizer(int w, int h);
pos_buf_id load_positions(const std::vector<Eigen::Vector3f>& positions);
ind_buf_id load_indices(const std::vector<Eigen::Vector3i>& indices);
void set_model(const Eigen::Matrix4f& m);
void set_view(const Eigen::Matrix4f& v);
void set_projection(const Eigen::Matrix4f& p);
void set_pixel(const Eigen::Vector3f& point, const Eigen::Vector3f& color);
void clear(Buffers buffers);
std::vector<Eigen::Vector3f>& frame_buffer() {
    return frame_buf;
}

private:
int get_index(int x, int y);
Triangle to_screen(pos_buf_id positions, const Eigen::Vector3i& corners, float far_depth);

int width, height;
Eigen::Matrix4f model, view, projection;
std::vector<std::vector<Eigen::Vector3f>> pos_buf;
std::vector<std::vector<Eigen::Vector3i>> ind_buf;
std::vector<Eigen::Vector3f> frame_buf;
std::vector<float> depth_buf;
