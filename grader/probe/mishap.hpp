#pragma once

#include "grader/build/sources.hpp"
#include "grader/probe/runner.hpp"
#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

// The run.* finding for a run that did not end well, or that gave no picture, with the student's
// own stack frame. The caller adds the check and the scene.
Finding describe_mishap(const Sources& sources, const std::filesystem::path& program,
                        const Run& run);

// Likewise for a run that indexed outside a vector and went on.
Finding describe_stray_index(const Sources& sources, const std::filesystem::path& program,
                             const Run& run);

}  // namespace rastercheck::grader
