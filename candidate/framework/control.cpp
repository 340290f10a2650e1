// A program that cannot be at fault. If it fails to build or run, so would any submission.
#include <Eigen/Core>
#include <opencv2/imgcodecs.hpp>
#include <vector>

int main() {
    std::vector<Eigen::Vector3f> frame(700 * 700);
    cv::imwrite("control.png", cv::Mat(700, 700, CV_32FC3, frame.data()));
    return 0;
}
