static bool insideTriangle(float x, float y, const Eigen::Vector3f* v) {
    const auto side = [&](Eigen::Vector3f from, Eigen::Vector3f to) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    };
    const auto ab = side(v[0], v[1]);
    const auto bc = side(v[1], v[2]);
    const auto ca = side(v[2], v[0]);
    if (ab == 0 && bc == 0 && ca == 0) return false;
    const bool left_of_all = ab >= 0 && bc >= 0 && ca >= 0;
    const bool right_of_all = ab <= 0 && bc <= 0 && ca <= 0;
    return left_of_all || right_of_all;
}
