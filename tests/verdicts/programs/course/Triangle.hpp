#pragma once

#include <array>
#include <eigen3/Eigen/Eigen>

using namespace Eigen;

class Triangle {
public:
    Vector3f v[3];
    Vector3f color[3];

    void setVertex(int ind, Vector3f position);
    void setColor(int ind, float r, float g, float b);
    Vector3f getColor() const;
    std::array<Vector4f, 3> toVector4() const;
};
