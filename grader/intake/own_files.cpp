#include "grader/intake/own_files.hpp"

#include "grader/intake/tree.hpp"
#include "support/errors.hpp"

namespace rastercheck::grader {

namespace fs = std::filesystem;

void require_own_files(const Intake& intake, const fs::path& canonical_top) {
    for (const Submission& submission : intake.submissions) {
        for (const auto* files : {&submission.units, &submission.headers}) {
            for (const fs::path& file : *files) {
                if (is_within(fs::canonical(submission.root / file), canonical_top)) continue;
                throw support::InputError(file.string() + " lies outside " +
                                          canonical_top.string() + ".");
            }
        }
    }
}

}  // namespace rastercheck::grader
