static bool insideTriangle(int x, int y, const Eigen::Vector3f* v) {}
