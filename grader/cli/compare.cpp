#include <fmt/format.h>

#include "grader/cli/commands.hpp"
#include "grader/cli/console.hpp"
#include "support/errors.hpp"

namespace rastercheck::cli {
namespace {

void require_comparable(const grader::Summary& old, const std::filesystem::path& old_folder,
                        const grader::Summary& now, const std::filesystem::path& new_folder) {
    if (!old.has_grade() || !now.has_grade()) {
        throw support::InputError(
            fmt::format("The result in {} holds no grade to compare.",
                        (old.has_grade() ? new_folder : old_folder).string()));
    }
    if (old.assignment != now.assignment) {
        throw support::InputError(fmt::format("A result for {} cannot be compared with one for {}.",
                                              old.assignment, now.assignment));
    }
}

}  // namespace

int compare(const std::filesystem::path& before, const std::filesystem::path& after,
            const std::string& language) {
    const grader::Summaries old_results = grader::read_summaries(before);
    const grader::Summaries new_results = grader::read_summaries(after);
    bool any_shared = false;
    for (const auto& [folder, old] : old_results) {
        const auto found = new_results.find(folder);
        if (found == new_results.end()) continue;
        any_shared = true;
        // One student's damaged archive must not keep a whole class from being compared.
        if (old_results.size() == 1)
            require_comparable(old, before / folder, found->second, after / folder);
    }
    if (!any_shared) {
        throw support::InputError(fmt::format("{} and {} have no submission in common.",
                                              before.string(), after.string()));
    }
    return Console(language).print_changes(old_results, new_results) ? 1 : 0;
}

}  // namespace rastercheck::cli
