#pragma once

#include <string_view>

namespace rastercheck::pictures {

// rastercheck-window prints these. A toolkit that cannot reach its display aborts between the
// two, which is how `view` tells that from any other failure.
constexpr std::string_view opening_window = "[opening the window]\n";
constexpr std::string_view opened_window = "[opened the window]\n";

}  // namespace rastercheck::pictures
