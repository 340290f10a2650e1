Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    const float half_angle = eye_fov * MY_PI / 360;
    const float zoom = 1 / std::tan(half_angle);
    const float span = zFar - zNear;
    Eigen::Matrix4f projection;
    projection.row(0) << zoom / aspect_ratio, 0, 0, 0;
    projection.row(1) << 0, zoom, 0, 0;
    projection.row(2) << 0, 0, -(zFar + zNear) / span, -2 * zFar * zNear / span;
    projection.row(3) << 0, 0, -1, 0;
    return projection;
}
