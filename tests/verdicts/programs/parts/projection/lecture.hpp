// The near plane lands on +1 and the far plane on -1, so nearer points have the larger depth.
Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    const float n = -zNear;
    const float f = -zFar;
    const float half_angle = eye_fov * MY_PI / 360;
    const float frustum_height = 2 * std::abs(n) * std::tan(half_angle);
    Eigen::Matrix4f frustum_to_box;
    frustum_to_box << n, 0, 0, 0, 0, n, 0, 0, 0, 0, n + f, -n * f, 0, 0, 1, 0;
    Eigen::Matrix4f ortho = Eigen::Matrix4f::Identity();
    ortho(0, 0) = 2 / (frustum_height * aspect_ratio);
    ortho(1, 1) = 2 / frustum_height;
    ortho.row(2) << 0, 0, 2 / (n - f), (n + f) / (f - n);
    return ortho * frustum_to_box;
}
