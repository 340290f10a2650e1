#include "reference/fragments.hpp"

#include <Eigen/Geometry>

#include "reference/clipping.hpp"
#include "reference/samples.hpp"
#include "reference/transforms.hpp"
#include "reference/triangle.hpp"

namespace rastercheck::reference {

using Eigen::Matrix4d;
using Eigen::Vector3d;
using Eigen::Vector4d;

namespace {

// A triangle's corners, in view space.
using CornerFragments = std::array<Fragment, 3>;

Fragment interpolate(const CornerFragments& corners, const Vector3d& weights) {
    const auto mix = [&]<class Vector>(Vector Fragment::* attribute) -> Vector {
        return weights[0] * corners[0].*attribute + weights[1] * corners[1].*attribute +
               weights[2] * corners[2].*attribute;
    };
    return {mix(&Fragment::position), mix(&Fragment::normal), mix(&Fragment::colour),
            mix(&Fragment::uv)};
}

// For a corner that clipping made. Each weight is the share of the area that lies opposite.
Fragment fragment_at(const CornerFragments& corners, const Vector4d& point) {
    const auto edge = [&](int to) -> Vector3d { return corners[to].position - point.head<3>(); };
    const Eigen::Matrix3d areas = (Eigen::Matrix3d() << edge(1).cross(edge(2)),
                                   edge(2).cross(edge(0)), edge(0).cross(edge(1)))
                                      .finished();
    const Vector3d whole = areas.rowwise().sum();
    return interpolate(corners, areas.transpose() * whole / whole.squaredNorm());
}

class FragmentBuffer {
public:
    explicit FragmentBuffer(const Scene& scene)
        : scene_(scene),
          model_view_(view_from(scene.eye).cast<double>() * model_matrix(scene).cast<double>()),
          projection_(projection_matrix(scene.projection, scene.fov_degrees, scene.aspect,
                                        scene.near, scene.far)
                          .cast<double>()),
          fragments_(scene.width * samples_per_side(scene.samples),
                     scene.height * samples_per_side(scene.samples)),
          depths_(fragments_.width, fragments_.height, infinitely_far) {}

    Fragments draw() && {
        const Frustum frustum = view_frustum(projection_, scene_.near, scene_.far);
        for (const Eigen::Vector3i& triangle : scene_.indices) {
            const CornerFragments corners{in_view(triangle[0]), in_view(triangle[1]),
                                          in_view(triangle[2])};
            Polygon whole;
            for (const Fragment& corner : corners)
                whole.emplace_back(corner.position.homogeneous());
            const Polygon v = clip_polygon(whole, frustum);
            for (std::size_t i = 2; i < v.size(); ++i) {
                fill(v == whole ? corners
                                : CornerFragments{fragment_at(corners, v[0]),
                                                  fragment_at(corners, v[i - 1]),
                                                  fragment_at(corners, v[i])});
            }
        }
        return std::move(fragments_);
    }

private:
    // The model is scaled alike on every axis, so its normals only turn.
    Fragment in_view(int index) const {
        const Surface& surface = *scene_.surface;
        const Eigen::Matrix3d linear = model_view_.topLeftCorner<3, 3>();
        return {linear * scene_.positions.at(index).cast<double>() + model_view_.col(3).head<3>(),
                (linear * surface.normals.at(index).cast<double>()).normalized(),
                scene_.colours.at(index).cast<double>() / 255,
                surface.tex_coords.at(index).cast<double>()};
    }

    void fill(const CornerFragments& corners) {
        ScreenVertices v;
        Vector3d w;
        for (int i = 0; i < 3; ++i) {
            const Vector3d& p = corners[i].position;
            const Vector4d clip = projection_ * Vector4d(p.x(), p.y(), p.z(), 1);
            w[i] = clip.w();
            v[i] = Vector3d((clip.x() / w[i] + 1) * depths_.width / 2,
                            (clip.y() / w[i] + 1) * depths_.height / 2, clip.z() / w[i])
                       .cast<float>();
        }
        const BoundingBox box = bounding_box(v, depths_.width, depths_.height);
        for (int y = box.y_begin; y < box.y_end; ++y) {
            for (int x = box.x_begin; x < box.x_end; ++x) {
                if (!inside_triangle(v, x + 0.5, y + 0.5)) continue;
                const double depth = interpolate_depth(v, x + 0.5, y + 0.5);
                if (depth >= depths_.on_screen(x, y)) continue;
                depths_.on_screen(x, y) = depth;

                // It is an attribute over w that is linear on the screen, and so is 1 over w.
                Vector3d weights = barycentric_weights(v, x + 0.5, y + 0.5);
                if (scene_.surface->interpolation == Interpolation::perspective)
                    weights = weights.cwiseQuotient(w) / weights.cwiseQuotient(w).sum();
                fragments_.on_screen(x, y)
                    .emplace(interpolate(corners, weights))
                    .normal.normalize();
            }
        }
    }

    const Scene& scene_;
    Matrix4d model_view_;
    Matrix4d projection_;
    Fragments fragments_;
    Grid<double> depths_;
};

}  // namespace

Fragments visible_fragments(const Scene& scene) {
    return FragmentBuffer(scene).draw();
}

Image shade(const Material& material, const Texture& texture, const Fragments& fragments,
            int samples) {
    const int side = samples_per_side(samples);
    Image image(fragments.width / side, fragments.height / side);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.on_screen(x, y) = mean_colour(side, [&](int i, int j) {
                const auto& fragment = fragments.on_screen(x * side + i, y * side + j);
                const Rgb rgb = fragment ? to_rgb(shade(material, texture, *fragment)) : Rgb();
                return Eigen::Vector3f(rgb[0], rgb[1], rgb[2]);
            });
        }
    }
    return image;
}

}  // namespace rastercheck::reference
