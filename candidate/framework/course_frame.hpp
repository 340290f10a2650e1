#pragma once

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <rastercheck/candidate.hpp>

namespace rst::framework {

constexpr int frame_side = 700;

// Draws what is loaded through the course's camera, and saves it.
inline void save_frame(rasterizer& target, Primitive primitive, const char* file) {
    Matrix4f view = Matrix4f::Identity();
    view(2, 3) = -5;
    target.set_view(view);
    target.set_projection(::get_projection_matrix(45, 1, 0.1F, 50));
    target.clear(Buffers::Both);
    target.draw(primitive);

    const cv::Mat frame(frame_side, frame_side, CV_32FC3, target.frame_buffer().data());
    cv::Mat picture;
    frame.convertTo(picture, CV_8UC3);
    cv::cvtColor(picture, picture, cv::COLOR_RGB2BGR);
    cv::imwrite(file, picture);
}

}  // namespace rst::framework
