#include "grader/cache/verdicts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <set>

#include "grader/build/toolchain.hpp"
#include "grader/cache/snapshot.hpp"
#include "grader/catalogue/traits.hpp"
#include "grader/verdict/store.hpp"
#include "support/cache.hpp"
#include "support/containment.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

// A rubric only prices a verdict.
std::set<fs::path> own_files() {
    std::set<fs::path> files{support::own_executable(), support::resource("golden/manifest.json")};
    for (const fs::path& file : fs::recursive_directory_iterator(support::resource("grader"))) {
        if (file.extension() == ".toml" && file.parent_path().filename() != "rubric")
            files.insert(file);
    }
    return files;
}

bool has_transient_finding(const Verdict& verdict) {
    return std::ranges::any_of(verdict.findings, [](const Finding& finding) {
        return has_trait(Trait::transient, finding.id, finding.variant);
    });
}

std::string hash_of_grader() {
    auto of_files = std::async([] {
        std::string hashes;
        for (const fs::path& file : own_files())
            hashes += support::sha256(support::read_file(file));
        return hashes;
    });
    const Toolchain toolchain = Toolchain::chosen(Submission().standard);
    std::string parts =
        fmt::format("{} {}", toolchain.fingerprint(), support::protections().names());
    if (const auto fallback = toolchain.more_tolerant()) parts += fallback->fingerprint();
    return support::sha256(parts + of_files.get());
}

}  // namespace

std::string grader_fingerprint() {
    static const std::string hash = hash_of_grader();
    return hash;
}

std::string verdict_key(const std::string& grader, std::uint64_t seed,
                        const Submission& submission) {
    return support::sha256(fmt::format("{} {} ", grader, seed) + snapshot_of(submission));
}

fs::path in_user_cache(const std::string& key) {
    return *support::cached_folder("verdict " + key, [](const fs::path&) { return true; }) /
           "verdict";
}

CachedVerdict recall_or_grade(const fs::path& file, CachePolicy policy,
                              const std::function<Verdict()>& grade) {
    if (policy.regrade) fs::remove(file);
    if (std::optional<Verdict> kept = stored_verdict(file)) return {std::move(*kept)};
    CachedVerdict fresh{.verdict = grade(), .was_graded = true};
    fresh.is_in_doubt = !policy.is_second_try && has_transient_finding(fresh.verdict);
    const Verdict::Status status = fresh.verdict.status;
    const bool has_grade =
        status == Verdict::Status::graded || status == Verdict::Status::build_failed;
    if (has_grade && !fresh.is_in_doubt) store_verdict(fresh.verdict, file);
    return fresh;
}

}  // namespace rastercheck::grader
