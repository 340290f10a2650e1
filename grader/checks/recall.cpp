#include "grader/checks/recall.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "grader/verdict/store.hpp"
#include "support/cache.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

constexpr const char* verdict_name = "verdict";

// A program's path names its compiler, flags and libraries.
std::string key_of(const Verdict& begun, const fs::path& program) {
    std::string key =
        fmt::format("verdict {} {} {} {} {}", program.string(), begun.submission,
                    name_of(begun.assignment), begun.provenance.seed, begun.provenance.protections);
    for (const auto& [name, bytes] : begun.sources) {
        key += support::sha256(name) + support::sha256(bytes);
    }
    for (const fs::path& ours :
         {support::own_executable(), support::resource("golden/manifest.json")}) {
        key += support::sha256(support::read_file(ours));
    }
    return key;
}

// A machine that was short of memory could be to blame for these.
bool deserves_another_try(const Verdict& verdict) {
    return std::ranges::any_of(verdict.findings, [](const Finding& finding) {
        return finding.id.starts_with("run.") || finding.id == "review.unjudged";
    });
}

}  // namespace

Verdict recall_or_judge(const Verdict& begun, const fs::path& program,
                        const std::function<Verdict()>& judge) {
    std::optional<Verdict> verdict;
    const auto entry = support::cached_folder(key_of(begun, program), [&](const fs::path& draft) {
        verdict = judge();
        if (deserves_another_try(*verdict)) return false;
        store_verdict(*verdict, draft / verdict_name);
        return true;
    });
    if (!verdict) verdict = stored_verdict(*entry / verdict_name);
    return verdict ? std::move(*verdict) : judge();
}

}  // namespace rastercheck::grader
