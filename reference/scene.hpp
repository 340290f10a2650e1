#pragma once

#include <Eigen/Core>
#include <vector>

#include "reference/image.hpp"

namespace rastercheck::reference {

enum class Fill { wireframe, solid };

// The rows of the sign table in docs/conventions.md.
enum class Projection { opengl, lecture_positive, lecture_negated, lecture_top_negated };

// All that decides a picture. The defaults are the course's camera.
struct Scene {
    int width = 700;
    int height = 700;
    Fill fill = Fill::solid;
    int samples = 1;

    std::vector<Eigen::Vector3f> positions;
    std::vector<Eigen::Vector3i> indices;
    std::vector<Eigen::Vector3f> colours;  // One per position, 0 to 255.

    float angle_degrees = 0;
    Eigen::Vector3f axis{0, 0, 1};
    Eigen::Vector3f eye{0, 0, 5};
    Projection projection = Projection::opengl;
    float fov_degrees = 45;
    float aspect = 1;
    float near = 0.1F;
    float far = 50;
};

Image render(const Scene& scene);

}  // namespace rastercheck::reference
