// Stands in for <format>, <print> and fmt where the compiler's are too old, by way of fmt.
#pragma once

#define FMT_HEADER_ONLY
#include <fmt/format.h>
#include <fmt/ostream.h>

#if FMT_VERSION < 100000
namespace fmt {
template <class... Values>
void println(format_string<Values...> text, Values&&... values) {
    print("{}\n", format(text, std::forward<Values>(values)...));
}
}  // namespace fmt
#endif

#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#else
namespace std {
using fmt::format;
}
#endif

#if __cplusplus > 202002L && __has_include(<print>)
#include <print>
#else
namespace std {
using fmt::print, fmt::println;
}
#endif
