#pragma once

#include <filesystem>
#include <optional>

#include "grader/intake/intake.hpp"
#include "support/files.hpp"

namespace rastercheck::cli {

// The programs at a path that the user gave. Those in an archive last as long as this object.
class OpenedPath {
public:
    OpenedPath(const std::filesystem::path& path, const grader::IntakeOptions& options);

    const grader::Intake& intake() const { return intake_; }
    bool was_unpacked() const { return scratch_.has_value(); }

private:
    std::optional<support::ScratchFolder> scratch_;
    grader::Intake intake_;
};

}  // namespace rastercheck::cli
