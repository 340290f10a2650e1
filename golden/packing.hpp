#pragma once

#include <opencv2/core/mat.hpp>

// Private to this folder: what libpng does a byte at a time, done several bytes at a time.
namespace rastercheck::golden {

// Each row starts with its pixels in three bytes each. They get a fourth, and are opaque.
void spread_rgb_rows(const cv::Mat4b& pixels);

// Of indices below 16. The left one of each pair goes in the high bits.
cv::Mat1b two_to_a_byte(const cv::Mat1b& indices);

}  // namespace rastercheck::golden
