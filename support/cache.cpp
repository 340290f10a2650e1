#include "support/cache.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "support/files.hpp"
#include "support/locations.hpp"

namespace rastercheck::support {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_bytes = 1'500'000'000;
constexpr std::chrono::hours may_be_in_use(1);
constexpr std::chrono::minutes between_sweeps(1);

// Another run may remove any of these files meanwhile, so errors are passed over.
void drop_least_recently_used(const fs::path& cache) {
    std::error_code gone;
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const auto& entry : fs::directory_iterator(cache)) {
        entries.emplace_back(entry.last_write_time(gone), entry.path());
    }
    std::ranges::sort(entries, std::greater());
    std::uintmax_t bytes = 0;
    for (const auto& [used, folder] : entries) {
        for (const auto& file : fs::directory_iterator(folder, gone)) {
            const std::uintmax_t size = file.file_size(gone);
            if (!gone) bytes += size;
        }
        if (bytes > most_bytes && fs::file_time_type::clock::now() - used > may_be_in_use) {
            fs::remove_all(folder, gone);
        }
    }
}

// A sweep reads every entry, so one for each new entry would make a batch's time quadratic.
void sweep_if_due(const fs::path& cache) {
    const fs::path stamp = cache / "swept";
    std::error_code never;
    const fs::file_time_type swept = fs::last_write_time(stamp, never);
    if (!never && std::chrono::abs(fs::file_time_type::clock::now() - swept) < between_sweeps)
        return;
    write_file(stamp, "");
    drop_least_recently_used(cache);
}

}  // namespace

std::optional<fs::path> cached_folder(std::string_view key,
                                      const std::function<bool(const fs::path& draft)>& make) {
    const fs::path cache = cache_folder() / "builds";
    fs::path entry = cache / sha256(key);
    std::error_code missing;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), missing);
    if (!missing) return entry;

    fs::create_directories(cache);
    fs::permissions(cache, fs::perms::owner_all);  // It holds classmates' programs.
    const ScratchFolder draft(cache);
    if (!make(draft.path())) return std::nullopt;
    std::error_code made_by_another_run;
    fs::rename(draft.path(), entry, made_by_another_run);
    sweep_if_due(cache);
    return entry;
}

}  // namespace rastercheck::support
