// Write these four functions, from the top down, and run `rastercheck check` on this folder.
// For assignment 1 alone, delete the last two.
#include <rastercheck/candidate.hpp>

// Turns points anticlockwise about the z axis by `rotation_angle` degrees.
Eigen::Matrix4f get_model_matrix([[maybe_unused]] float rotation_angle) {
    return Eigen::Matrix4f::Identity();
}

// The eye looks down -z. `eye_fov` is the whole vertical angle in degrees, `aspect_ratio` is
// width over height, and the planes are positive distances from the eye.
Eigen::Matrix4f get_projection_matrix([[maybe_unused]] float eye_fov,
                                      [[maybe_unused]] float aspect_ratio,
                                      [[maybe_unused]] float zNear, [[maybe_unused]] float zFar) {
    return Eigen::Matrix4f::Identity();
}

// Whether the point (x, y) lies in the triangle v[0], v[1], v[2], seen on the screen.
bool insideTriangle([[maybe_unused]] float x, [[maybe_unused]] float y,
                    [[maybe_unused]] const Eigen::Vector3f* v) {
    return false;
}

// Gives t.getColor() to each pixel that t covers, unless something nearer is already there.
// You have width, height, depth_buf, get_index(x, y), set_pixel and computeBarycentric2D.
void rst::rasterizer::rasterize_triangle([[maybe_unused]] const Triangle& t) {}
