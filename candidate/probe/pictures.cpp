// Stands in for OpenCV's files and windows. The program needs no display, and does not pay to
// load those libraries.
#include <unistd.h>

#include <cstring>
#include <opencv2/highgui.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "session.hpp"

namespace {

namespace probe = rastercheck::probe;
namespace wire = rastercheck::wire;

bool has_shown_picture = false;

void observe_picture(const cv::Mat& given, double scale) {
    if (given.empty()) CV_Error(cv::Error::StsAssert, "the picture is empty");
    cv::Mat picture;
    given.convertTo(picture, CV_8U, scale);
    const std::int32_t size[] = {picture.cols, picture.rows};
    std::vector<unsigned char> record(sizeof size + picture.total() * 3);
    std::memcpy(record.data(), size, sizeof size);
    cv::Mat rgb(picture.rows, picture.cols, CV_8UC3, record.data() + sizeof size);
    const int last = picture.channels() >= 3 ? 2 : 0;
    cv::mixChannels(picture, rgb, std::vector<int>{last, 0, last / 2, 1, 0, 2});
    has_shown_picture = true;
    if (!probe::observe(wire::Tag::picture, record.data(), record.size())) _exit(0);
}

}  // namespace

bool cv::imwrite(const String& filename, InputArray img, const std::vector<int>& /*params*/) {
    observe_picture(img.getMat(), 1);
    if (filename.find(wire::picture_file) != String::npos) _exit(0);
    return true;
}

void cv::imshow(const String& /*winname*/, InputArray mat) {
    observe_picture(mat.getMat(), mat.depth() == CV_32F || mat.depth() == CV_64F ? 255 : 1);
}

int cv::waitKey(int /*delay*/) {
    static std::size_t pressed = 0;
    if (!has_shown_picture) return -1;
    const probe::Floats* keys = probe::requested(wire::Tag::keys);
    if (keys == nullptr || pressed == keys->size()) _exit(0);
    return static_cast<int>((*keys)[pressed++]);
}

int cv::waitKeyEx(int delay) {
    return waitKey(delay);
}
int cv::pollKey() {
    return waitKey(1);
}

// A caption, such as a frame rate, is no part of the render.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is OpenCV's.
void cv::putText(InputOutputArray, const String&, Point, int, double, Scalar, int, int, bool) {}

void cv::namedWindow(const String&, int) {}
void cv::destroyWindow(const String&) {}
void cv::destroyAllWindows() {}
void cv::moveWindow(const String&, int, int) {}
void cv::resizeWindow(const String&, int, int) {}
void cv::setWindowTitle(const String&, const String&) {}
void cv::setWindowProperty(const String&, int, double) {}
double cv::getWindowProperty(const String&, int) {
    return 1;
}
void cv::setMouseCallback(const String&, MouseCallback, void*) {}
int cv::createTrackbar(const String&, const String&, int*, int, TrackbarCallback, void*) {
    return 1;
}
