#pragma once

#include <filesystem>
#include <functional>

#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

// The verdict that `judge` gave on the same program, sources and seed, or else its new one.
// `begun` is the verdict with nothing judged yet.
Verdict recall_or_judge(const Verdict& begun, const std::filesystem::path& program,
                        const std::function<Verdict()>& judge);

}  // namespace rastercheck::grader
