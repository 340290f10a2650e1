#include "Triangle.hpp"

void Triangle::setVertex(int ind, Vector3f position) {
    v[ind] = position;
}

void Triangle::setColor(int ind, float r, float g, float b) {
    color[ind] << r / 255, g / 255, b / 255;
}

Vector3f Triangle::getColor() const {
    return 255 * color[0];
}

std::array<Vector4f, 3> Triangle::toVector4() const {
    std::array<Vector4f, 3> points;
    for (int i = 0; i < 3; ++i) points[i] = Vector4f(v[i].x(), v[i].y(), v[i].z(), 1);
    return points;
}
