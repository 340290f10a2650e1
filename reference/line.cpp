#include "reference/line.hpp"

#include <cstdlib>

namespace rastercheck::reference {

using Eigen::Vector2f;
using Eigen::Vector2i;

std::vector<Vector2i> bresenham_line(const Vector2f& from, const Vector2f& to) {
    // The course truncates the difference and the ends each on their own, so a line may miss its
    // last pixel by one.
    const Vector2i delta = (to - from).cast<int>();
    const bool x_is_major = std::abs(delta.y()) <= std::abs(delta.x());
    const int major = x_is_major ? 0 : 1;
    const int minor = 1 - major;

    // Walk up the major axis.
    const bool forwards = delta[major] >= 0;
    Vector2i pixel = (forwards ? from : to).cast<int>();
    const int last = static_cast<int>((forwards ? to : from)[major]);
    const int run = std::abs(delta[major]);
    const int rise = std::abs(delta[minor]);
    const int minor_step = delta.x() * delta.y() > 0 ? 1 : -1;

    // How far the true line is past the middle of the next two candidates, times 2 · run.
    int error = 2 * rise - run;
    std::vector<Vector2i> pixels{pixel};
    while (pixel[major] < last) {
        pixel[major] += 1;
        if (error > 0 || (error == 0 && x_is_major)) {
            pixel[minor] += minor_step;
            error -= 2 * run;
        }
        error += 2 * rise;
        pixels.push_back(pixel);
    }
    return pixels;
}

}  // namespace rastercheck::reference
