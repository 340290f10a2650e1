#include "rasterizer.hpp"

#include "parts/course/camera.hpp"
#include "parts/model/about_z.hpp"
#include "parts/projection/lecture.hpp"

int main(int argc, const char** argv) {
    rst::rasterizer r(frame_width, frame_height);
    const auto positions = r.load_positions({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}});
    const auto indices = r.load_indices({{0, 1, 2}});

    const auto render = [&](float degrees) {
        r.clear(rst::Buffers::Color | rst::Buffers::Depth);
        r.set_model(get_model_matrix(degrees));
        r.set_view(get_view_matrix({0, 0, 5}));
        r.set_projection(get_projection_matrix(45, 1, 0.1, 50));
        r.draw(positions, indices, rst::Primitive::Triangle);
        return picture_of(r);
    };

    if (argc == 4) return cv::imwrite(argv[3], render(std::stof(argv[2]))) ? 0 : 1;
    float shown = 0;
    for (int key = 0; key != 27; key = cv::waitKey(10)) {
        if (key == 'a') shown += 10;
        if (key == 'd') shown -= 10;
        cv::imshow("wireframe", render(shown));
    }
    return 0;
}
