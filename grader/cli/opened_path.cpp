#include "grader/cli/opened_path.hpp"

#include <algorithm>

#include "grader/archive/archive.hpp"
#include "grader/intake/own_files.hpp"
#include "grader/intake/tree.hpp"
#include "support/errors.hpp"

namespace rastercheck::cli {
namespace {

namespace fs = std::filesystem;
using support::InputError;

// A grading site leaves an upload in a folder. Beside sources, an archive is only an old copy.
bool holds_only_archives(const fs::path& folder, const fs::path& ignored) {
    std::error_code not_a_folder;
    return std::ranges::any_of(fs::directory_iterator(folder, not_a_folder), grader::is_archive) &&
           grader::Tree(fs::canonical(folder), ignored, true).units().empty();
}

}  // namespace

OpenedPath::OpenedPath(const fs::path& path, const grader::IntakeOptions& options, bool own_files) {
    if (!grader::is_archive(path) && !holds_only_archives(path, options.ignored)) {
        intake_ = grader::take_in(path, options);
        const fs::path given = fs::canonical(path);
        if (own_files)
            require_own_files(intake_, fs::is_directory(given) ? given : given.parent_path());
        return;
    }
    const fs::path top = fs::canonical(scratch_.emplace().path()) / fs::canonical(path).filename();
    grader::unpack(path, top);
    try {
        intake_ = grader::take_in(top, options);
        require_own_files(intake_, top);
    } catch (const InputError& error) {
        std::string sentence = error.what();
        const std::size_t start = sentence.find(top);
        if (start != std::string::npos) sentence.replace(start, top.native().size(), path);
        throw InputError(sentence);
    }
}

}  // namespace rastercheck::cli
