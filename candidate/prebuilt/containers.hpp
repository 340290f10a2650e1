#pragma once

#include "declare.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace rastercheck::prebuilt {

using Points = std::vector<Eigen::Vector3f>;
using Triples = std::vector<Eigen::Vector3i>;
using Offset = std::pair<float, float>;
using FourColours = std::array<Eigen::Vector3f, 4>;
using FourDepths = std::array<float, 4>;

template <class Value, class Entry = std::pair<const int, Value>>
using TreeOfMap = std::_Rb_tree<int, Entry, std::_Select1st<Entry>, std::less<int>>;

}  // namespace rastercheck::prebuilt

#define RASTERCHECK_VECTOR_OF(T)                                                      \
    RASTERCHECK_PREBUILT vector<T>::vector(size_t, const allocator<T>&);              \
    RASTERCHECK_PREBUILT vector<T>::vector(size_t, const T&, const allocator<T>&);    \
    RASTERCHECK_PREBUILT vector<T>::vector(initializer_list<T>, const allocator<T>&); \
    RASTERCHECK_PREBUILT vector<T>::vector(const vector<T>&);                         \
    RASTERCHECK_PREBUILT vector<T>::~vector();                                        \
    RASTERCHECK_PREBUILT vector<T>& vector<T>::operator=(const vector<T>&);           \
    RASTERCHECK_PREBUILT void vector<T>::resize(size_t);                              \
    RASTERCHECK_PREBUILT void vector<T>::resize(size_t, const T&);                    \
    RASTERCHECK_PREBUILT void vector<T>::push_back(const T&);                         \
    RASTERCHECK_PREBUILT void vector<T>::push_back(vector<T>::value_type&&);          \
    RASTERCHECK_PREBUILT void fill(vector<T>::iterator, vector<T>::iterator, const T&)

#define RASTERCHECK_MAP_TO(T)                                                                    \
    RASTERCHECK_PREBUILT T& map<int, T>::operator[](const int&);                                 \
    RASTERCHECK_PREBUILT_MEMBER_TEMPLATE pair<map<int, T>::iterator, bool> map<int, T>::emplace( \
        int&, const T&);                                                                         \
    RASTERCHECK_PREBUILT rastercheck::prebuilt::TreeOfMap<T>::~_Rb_tree()

namespace std {

#if __cplusplus < 202002L  // In C++20 these are constexpr, so each use needs their code.
RASTERCHECK_VECTOR_OF(int);
RASTERCHECK_VECTOR_OF(float);
RASTERCHECK_VECTOR_OF(Eigen::Vector2f);
RASTERCHECK_VECTOR_OF(Eigen::Vector3f);
RASTERCHECK_VECTOR_OF(Eigen::Vector3i);
RASTERCHECK_VECTOR_OF(rastercheck::prebuilt::Offset);
RASTERCHECK_VECTOR_OF(vector<float>);
RASTERCHECK_VECTOR_OF(rastercheck::prebuilt::Points);
RASTERCHECK_VECTOR_OF(rastercheck::prebuilt::FourColours);
RASTERCHECK_VECTOR_OF(rastercheck::prebuilt::FourDepths);
#endif
RASTERCHECK_MAP_TO(rastercheck::prebuilt::Points);
RASTERCHECK_MAP_TO(rastercheck::prebuilt::Triples);

}  // namespace std

#include <opencv2/core/types.hpp>  // It uses vectors that are listed above.

namespace std {

#if __cplusplus < 202002L  // OpenCV's other headers use these.
RASTERCHECK_VECTOR_OF(cv::KeyPoint);
RASTERCHECK_VECTOR_OF(cv::DMatch);
#endif

}  // namespace std
