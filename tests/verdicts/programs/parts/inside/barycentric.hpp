static bool insideTriangle(float x, float y, const Eigen::Vector3f* v) {
    const auto [first, second, third] = computeBarycentric2D(x, y, v);
    return first >= 0 && second >= 0 && third >= 0;
}
