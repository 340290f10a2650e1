#pragma once

#include <filesystem>

#include "grader/intake/intake.hpp"

namespace rastercheck::grader {

// `take_in` lets a program share headers with the folders around it. Around an archive or one of a
// class's submissions, those are not the student's: this throws support::InputError for such a
// file.
void require_own_files(const Intake& intake, const std::filesystem::path& canonical_top);

}  // namespace rastercheck::grader
