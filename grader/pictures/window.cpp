// The program that `rastercheck view` starts: rastercheck-window SCENE ANGLE SAMPLES PROJECTION

#include "grader/pictures/window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <opencv2/highgui.hpp>
#include <string>
#include <vector>

#include "golden/scene_file.hpp"

namespace rastercheck::pictures {
namespace {

constexpr const char* window = "rastercheck";
constexpr int escape_key = 27;
constexpr int window_closed = -1;
constexpr float degrees_per_key = 10;

void show(const reference::Scene& scene) {
    const reference::Image image = reference::render(scene);
    cv::Mat3b bgr(image.height, image.width);
    std::ranges::transform(image.values, bgr[0], [](const reference::Rgb& rgb) {
        return cv::Vec3b(rgb[2], rgb[1], rgb[0]);
    });
    cv::imshow(window, bgr);
    cv::setWindowTitle(window, fmt::format("rastercheck: {:g} degrees (a and d turn, Esc quits)",
                                           scene.angle_degrees));
}

void turn_until_closed(reference::Scene scene) {
    std::cerr << opening_window;
    cv::namedWindow(window, cv::WINDOW_AUTOSIZE | static_cast<int>(cv::WINDOW_GUI_NORMAL));
    std::cerr << opened_window;

    show(scene);
    for (int key = cv::waitKey(); key != escape_key && key != window_closed; key = cv::waitKey()) {
        if (key == 'a' || key == 'A') scene.angle_degrees += degrees_per_key;
        if (key == 'd' || key == 'D') scene.angle_degrees -= degrees_per_key;
        show(scene);
    }
}

}  // namespace
}  // namespace rastercheck::pictures

int main(int argc, char** argv) try {
    using namespace rastercheck;
    const std::vector<std::string> arguments(argv, argv + argc);
    reference::Scene scene = golden::read_scene(arguments.at(1));
    scene.angle_degrees = static_cast<float>(std::stod(arguments.at(2)));
    scene.samples = std::stoi(arguments.at(3));
    scene.projection = static_cast<reference::Projection>(std::stoi(arguments.at(4)));
    pictures::turn_until_closed(scene);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
