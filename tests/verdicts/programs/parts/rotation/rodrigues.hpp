Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle) {
    axis.normalize();
    const float radians = angle * MY_PI / 180;
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    const Eigen::Matrix3f along = axis * axis.transpose();
    Eigen::Matrix3f across;
    across.row(0) << 0, -axis.z(), axis.y();
    across.row(1) << axis.z(), 0, -axis.x();
    across.row(2) << -axis.y(), axis.x(), 0;
    Eigen::Matrix4f rotation = Eigen::Matrix4f::Identity();
    rotation.topLeftCorner<3, 3>() =
        cosine * Eigen::Matrix3f::Identity() + (1 - cosine) * along + sine * across;
    return rotation;
}
