#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

#include "reference/clipping.hpp"
#include "reference/frame.hpp"

namespace rastercheck::reference {

// Each kind of buffer has its own type of id, so that mixing them up does not compile.
enum class PositionsId : std::size_t {};
enum class IndicesId : std::size_t {};
enum class ColoursId : std::size_t {};

// The pipeline from buffers of vertices to the screen, where a Frame or a FastFrame takes over:
//     model space → view space → clipping → clip space → divide by w → viewport
template <class Target = Frame>
class Rasterizer {
public:
    Rasterizer(int width, int height, int samples = 1);

    PositionsId load_positions(std::vector<Eigen::Vector3f> positions);
    IndicesId load_indices(std::vector<Eigen::Vector3i> indices);
    ColoursId load_colours(std::vector<Eigen::Vector3f> colours);

    void set_model(const Eigen::Matrix4f& model);
    void set_view(const Eigen::Matrix4f& view);
    // The planes are distances from the eye. Where a matrix puts them is a matter of convention,
    // so they cannot be read from it.
    void set_projection(const Eigen::Matrix4f& projection, float near, float far);

    void clear(Buffers buffers) { frame_.clear(buffers); }

    // Both throw std::out_of_range for an id or index that names nothing.
    void draw_wireframe(PositionsId positions, IndicesId indices);
    void draw_solid(PositionsId positions, IndicesId indices, ColoursId colours);

    Image picture() const { return frame_.resolve(); }

private:
    Polygon to_view_space(PositionsId positions, const Eigen::Vector3i& triangle) const;
    Eigen::Vector3f to_screen(const Eigen::Vector4d& in_view) const;
    void draw_edge(const Segment& in_view, const Frustum& frustum);

    std::vector<std::vector<Eigen::Vector3f>> positions_;
    std::vector<std::vector<Eigen::Vector3i>> indices_;
    std::vector<std::vector<Eigen::Vector3f>> colours_;

    Eigen::Matrix4d model_ = Eigen::Matrix4d::Identity();
    Eigen::Matrix4d view_ = Eigen::Matrix4d::Identity();
    Eigen::Matrix4d projection_ = Eigen::Matrix4d::Identity();
    double near_ = 0;
    double far_ = 1;

    Target frame_;
};

}  // namespace rastercheck::reference
