// Assignment 2's program: FILE
#include "course_frame.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const Eigen::Vector3f green(217, 238, 185);
    const Eigen::Vector3f blue(185, 217, 238);
    rst::rasterizer target(rst::framework::frame_side, rst::framework::frame_side);
    target.load_positions(
        {{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}, {3.5, -1, -5}, {2.5, 1.5, -5}, {-1, 0.5, -5}});
    target.load_indices({{0, 1, 2}, {3, 4, 5}});
    target.load_colors({green, green, green, blue, blue, blue});
    target.set_model(Eigen::Matrix4f::Identity());
    rst::framework::save_frame(target, rst::Primitive::Triangle, argv[1]);
    return 0;
}
