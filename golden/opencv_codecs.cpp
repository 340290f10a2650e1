// A module that image_file.cpp loads when it meets a BMP or PPM file.

#include <array>
#include <iostream>
#include <limits>
#include <opencv2/imgcodecs.hpp>
#include <sstream>
#include <vector>

#include "golden/codecs.hpp"

namespace rastercheck::golden {
namespace {

// OpenCV prints a paragraph of its own about each damaged file.
class QuietErrors {
public:
    QuietErrors() = default;
    ~QuietErrors() { std::cerr.rdbuf(usual_); }
    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;

private:
    std::streambuf* usual_ = std::cerr.rdbuf(nullptr);
};

// A PPM or PGM header ends with the value that means white, after the width and height.
int declared_white(const std::string& bytes) {
    std::istringstream header(bytes.substr(2));
    int number = 0;
    for (int field = 0; field < 3; ++field) {
        while ((header >> std::ws).peek() == '#') {
            header.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        header >> number;
    }
    return number;
}

// OpenCV scales to the declared white only for an 8-bit file in plain text.
int decoded_white(const std::string& bytes, int depth) {
    const bool unscaled = bytes.starts_with("P5") || bytes.starts_with("P6") || depth == CV_16U;
    return unscaled ? std::max(declared_white(bytes), 1) : 255;
}

Picture decode(std::string bytes) {
    // OpenCV needs white space after the last number of a file in plain text.
    if (bytes.starts_with("P2") || bytes.starts_with("P3")) bytes += '\n';
    cv::Mat decoded;
    try {
        const QuietErrors quiet;
        decoded = cv::imdecode(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()),
                               cv::IMREAD_UNCHANGED);
    } catch (const cv::Exception& error) {
        if (error.err.find("CV_IO_MAX_IMAGE") != std::string::npos) throw TooManyPixels();
    }
    if (decoded.empty()) throw DamagedPicture("its pixels do not match its header");

    decoded.convertTo(decoded, CV_16U, double{opaque} / decoded_white(bytes, decoded.depth()));
    Picture picture(decoded.size(), Pixel::all(opaque));
    const std::array from_grey{0, 0, 0, 1, 0, 2, 0, 3};
    const std::array from_bgra{2, 0, 1, 1, 0, 2, 3, 3};
    cv::mixChannels(&decoded, 1, &picture, 1,
                    decoded.channels() == 1 ? from_grey.data() : from_bgra.data(),
                    std::max(decoded.channels(), 3));
    return picture;
}

std::string encode(const reference::Image& image, const std::string& extension) {
    cv::Mat3b bgr(image.height, image.width);
    std::ranges::transform(image.values, bgr[0], [](const reference::Rgb& rgb) {
        return cv::Vec3b(rgb[2], rgb[1], rgb[0]);
    });
    std::vector<unsigned char> bytes;
    if (!cv::imencode(extension, bgr, bytes))
        throw std::runtime_error("cannot encode " + extension);
    return {bytes.begin(), bytes.end()};
}

}  // namespace

extern "C" const OpenCvCodecs rastercheck_opencv_codecs{decode, encode};

}  // namespace rastercheck::golden
