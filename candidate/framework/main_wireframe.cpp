// Assignment 1's program: -r ANGLE FILE
#include <cstdlib>

#include "course_frame.hpp"

int main(int argc, char** argv) {
    if (argc != 4) return 2;
    rst::rasterizer target(rst::framework::frame_side, rst::framework::frame_side);
    target.load_positions({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}});
    target.load_indices({{0, 1, 2}});
    target.set_model(get_model_matrix(std::strtof(argv[2], nullptr)));
    rst::framework::save_frame(target, rst::Primitive::Line, argv[3]);
    return 0;
}
