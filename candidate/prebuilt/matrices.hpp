// Arithmetic on a Vector3f is mostly left out: it is done for each sample, where a call would cost
// more than compiling it does.
#pragma once

#include "declare.hpp"

#include <Eigen/Core>

namespace rastercheck::prebuilt {

// Only their types are used.
extern Eigen::Matrix4f m4;
extern Eigen::Matrix3f m3;
extern Eigen::Vector4f v4;
extern Eigen::Vector3f v3;

template <int line>
struct Expression;

using TwoMatrices = Eigen::Product<Eigen::Matrix4f, Eigen::Matrix4f>;

}  // namespace rastercheck::prebuilt

// `Target x = expression` and `x = expression`.
#define RASTERCHECK_EVALUATE(Target, ...)                                         \
    template <>                                                                   \
    struct rastercheck::prebuilt::Expression<__LINE__> {                          \
        using Type = std::decay_t<decltype((__VA_ARGS__).derived())>;             \
    };                                                                            \
    RASTERCHECK_PREBUILT_MEMBER_TEMPLATE Eigen::Target::Matrix(                   \
        const EigenBase<rastercheck::prebuilt::Expression<__LINE__>::Type>&);     \
    RASTERCHECK_PREBUILT_MEMBER_TEMPLATE Eigen::Target& Eigen::Target::operator=( \
        const DenseBase<rastercheck::prebuilt::Expression<__LINE__>::Type>&)

// `matrix << 1, 2, 3`.
#define RASTERCHECK_COMMAS(M)                                                              \
    RASTERCHECK_PREBUILT CommaInitializer<M> DenseBase<M>::operator<<(const float&);       \
    RASTERCHECK_PREBUILT CommaInitializer<M>&CommaInitializer<M>::operator,(const float&); \
    RASTERCHECK_PREBUILT M& CommaInitializer<M>::finished()

#define RASTERCHECK_PRODUCT(Left, Right)                                                         \
    RASTERCHECK_PREBUILT_MEMBER_TEMPLATE const Product<Left, Right> MatrixBase<Left>::operator*( \
        const MatrixBase<Right>&) const

namespace Eigen {

RASTERCHECK_COMMAS(Matrix4f);
RASTERCHECK_COMMAS(Matrix3f);
RASTERCHECK_COMMAS(Vector2f);
RASTERCHECK_PRODUCT(Matrix4f, Matrix4f);
RASTERCHECK_PRODUCT(Matrix4f, Vector4f);
RASTERCHECK_PRODUCT(rastercheck::prebuilt::TwoMatrices, Matrix4f);

RASTERCHECK_PREBUILT Matrix4f::Matrix();
RASTERCHECK_PREBUILT Matrix4f& Matrix4f::operator=(const Matrix4f&);
RASTERCHECK_PREBUILT const Matrix4f::IdentityReturnType MatrixBase<Matrix4f>::Identity();
RASTERCHECK_PREBUILT Vector4f& DenseBase<Vector4f>::operator/=(const float&);
RASTERCHECK_PREBUILT_MEMBER_TEMPLATE VectorBlock<Vector4f, 3> DenseBase<Vector4f>::head<3>(Index);
RASTERCHECK_PREBUILT Vector3i::Matrix(const int&, const int&, const int&);
RASTERCHECK_PREBUILT int& DenseCoeffsBase<Vector3i, WriteAccessors>::operator[](Index);

}  // namespace Eigen

// clang-format off
RASTERCHECK_EVALUATE(Matrix4f, Eigen::Matrix4f::Identity());
RASTERCHECK_EVALUATE(Matrix4f, Eigen::Matrix4f::Zero());
RASTERCHECK_EVALUATE(Matrix4f, m4 * m4);
RASTERCHECK_EVALUATE(Matrix4f, m4 * m4 * m4);
RASTERCHECK_EVALUATE(Matrix4f, m4 * m4 * m4 * m4);
RASTERCHECK_EVALUATE(Matrix3f, Eigen::Matrix3f::Identity());
RASTERCHECK_EVALUATE(Vector4f, m4 * v4);
RASTERCHECK_EVALUATE(Vector3f, Eigen::Vector3f::Zero());
RASTERCHECK_EVALUATE(Vector3f, v4.head<3>());
RASTERCHECK_EVALUATE(Vector3f, v3 * 255);
// clang-format on
