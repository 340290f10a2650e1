#include "golden/picture.hpp"

#include <algorithm>

namespace rastercheck::golden {

Picture to_picture(const reference::Image& image) {
    Picture picture(image.height, image.width);
    std::ranges::transform(image.values, picture[0], [](const reference::Rgb& rgb) {
        return Pixel(rgb[0] * byte_step, rgb[1] * byte_step, rgb[2] * byte_step, opaque);
    });
    return picture;
}

reference::Image to_image(const Picture& picture) {
    cv::Mat4b bytes;
    picture.convertTo(bytes, CV_8U, 1.0 / byte_step);
    reference::Image image(picture.cols, picture.rows);
    std::transform(bytes[0], bytes[0] + bytes.total(), image.values.begin(),
                   [](const cv::Vec4b& rgba) { return reference::Rgb{rgba[0], rgba[1], rgba[2]}; });
    return image;
}

}  // namespace rastercheck::golden
