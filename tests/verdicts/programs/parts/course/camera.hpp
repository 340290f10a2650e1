#include <cmath>
#include <iostream>
#include <opencv2/opencv.hpp>
#include <string>

constexpr double MY_PI = 3.1415926;
constexpr int frame_width = 700;
constexpr int frame_height = 700;

Eigen::Matrix4f get_view_matrix(Eigen::Vector3f eye_pos) {
    Eigen::Matrix4f view = Eigen::Matrix4f::Identity();
    view.col(3) << -eye_pos.x(), -eye_pos.y(), -eye_pos.z(), 1;
    return view;
}

static cv::Mat picture_of(rst::rasterizer& r) {
    cv::Mat image(frame_height, frame_width, CV_32FC3, r.frame_buffer().data());
    image.convertTo(image, CV_8UC3);
    cv::cvtColor(image, image, cv::COLOR_RGB2BGR);
    return image;
}
