#pragma once

#include <filesystem>
#include <optional>

#include "grader/intake/intake.hpp"
#include "support/files.hpp"

namespace rastercheck::cli {

// The programs at a path that the user gave. Those in an archive last as long as this object.
class OpenedPath {
public:
    // With `own_files`, a folder may borrow no source from outside it, as an archive never may.
    OpenedPath(const std::filesystem::path& path, const grader::IntakeOptions& options,
               bool own_files);

    const grader::Intake& intake() const { return intake_; }
    bool was_unpacked() const { return scratch_.has_value(); }

private:
    std::optional<support::ScratchFolder> scratch_;
    grader::Intake intake_;
};

}  // namespace rastercheck::cli
