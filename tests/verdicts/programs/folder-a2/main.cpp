#include "rasterizer.hpp"

#include "parts/course/camera.hpp"
#include "parts/projection/opengl.hpp"

Eigen::Matrix4f get_model_matrix(float /*rotation_angle*/) {
    return Eigen::Matrix4f::Identity();
}

int main(int argc, const char** argv) {
    rst::rasterizer r(frame_width, frame_height);
    const std::vector<Eigen::Vector3f> corners{{2, 0, -2},    {0, 2, -2},     {-2, 0, -2},
                                               {3.5, -1, -5}, {2.5, 1.5, -5}, {-1, 0.5, -5}};
    std::vector<Eigen::Vector3f> paints(3, Eigen::Vector3f(217, 238, 185));
    paints.resize(6, Eigen::Vector3f(185, 217, 238));
    const auto positions = r.load_positions(corners);
    const auto indices = r.load_indices({{0, 1, 2}, {3, 4, 5}});
    const auto colors = r.load_colors(paints);

    const auto render = [&] {
        r.clear(rst::Buffers::Color | rst::Buffers::Depth);
        r.set_model(get_model_matrix(0));
        r.set_view(get_view_matrix({0, 0, 5}));
        r.set_projection(get_projection_matrix(45, 1, 0.1, 50));
        r.draw(positions, indices, colors, rst::Primitive::Triangle);
        return picture_of(r);
    };

    if (argc == 2) return cv::imwrite(argv[1], render()) ? 0 : 1;
    for (int key = 0; key != 27; key = cv::waitKey(10)) cv::imshow("triangles", render());
    return 0;
}
