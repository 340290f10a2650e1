Eigen::Matrix4f get_model_matrix(float rotation_angle) {
    const float turn = rotation_angle * MY_PI / 180;
    const float c = std::cos(turn);
    const float s = std::sin(turn);
    Eigen::Matrix4f model = Eigen::Matrix4f::Identity();
    model.row(0) << c, -s, 0, 0;
    model.row(1) << s, c, 0, 0;
    return model;
}
