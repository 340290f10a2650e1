#include "grader/results/folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>
#include <sstream>
#include <system_error>

#include "grader/results/text.hpp"
#include "support/cache.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"
#include "support/reports.hpp"
#include "support/text.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

// The paths in a folder that are ours. One that ends in a slash is a folder with a list of its own.
using Ledger = std::set<std::string>;

constexpr std::string_view ledger_name = ".rastercheck-files";
constexpr std::string_view ledger_heading = "rastercheck files, version 1";

// Holds a folder against other runs, and gives it a draft folder whose name is fixed, so that what
// a killed run left is cleared by the next.
class Draft {
public:
    explicit Draft(const fs::path& folder) : path_(folder / ".rastercheck-draft") {
        fs::create_directories(folder);
        lock_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
        flock(lock_, LOCK_EX);  // Some network file systems have no locks, and one run needs none.
        clear();
    }
    ~Draft() {
        clear();
        close(lock_);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const fs::path& path() const { return path_; }

private:
    void clear() const {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    fs::path path_;
    int lock_ = -1;
};

Ledger read_ledger(const fs::path& folder) {
    const fs::path file = folder / ledger_name;
    if (!fs::exists(file)) return {};
    std::istringstream lines(support::read_file(file));
    std::string line;
    if (std::getline(lines, line); line != ledger_heading) {
        throw support::InputError(file.string() + " is damaged, or is from a newer rastercheck.");
    }
    Ledger ledger;
    while (std::getline(lines, line)) ledger.insert(line);
    return ledger;
}

void write_ledger(const Ledger& ledger, const fs::path& folder) {
    std::string text = std::string(ledger_heading) + '\n';
    for (const std::string& path : ledger) text += path + '\n';
    support::write_file(folder / ledger_name, text);
}

// A list that was edited, or a link, must not lead to files outside the folder.
bool lies_below(const fs::path& path, const fs::path& folder) {
    const fs::path relative = fs::relative(path, folder);
    return !relative.empty() && relative != "." && *relative.begin() != "..";
}

void remove_ours(const Ledger& stale, const fs::path& folder) {
    std::vector<fs::path> files;
    for (const std::string& entry : stale) {
        const fs::path path = folder / entry;
        if (!entry.ends_with('/')) {
            files.push_back(path);
        } else if (lies_below(path, folder)) {
            for (const std::string& inner : read_ledger(path)) files.push_back(path / inner);
            files.push_back(path / ledger_name);
        }
    }
    for (const fs::path& file : files) {
        if (!lies_below(file, folder) || !fs::is_regular_file(file)) continue;
        fs::remove(file);
        std::error_code not_empty;
        if (lies_below(file.parent_path(), folder)) fs::remove(file.parent_path(), not_empty);
    }
}

// Starting Python is most of the time that an unchanged program takes.
void write_or_recall_report(const fs::path& folder) {
    const std::string key = "report " + support::fingerprint(folder) +
                            support::fingerprint(support::resource("reports"));
    const fs::path page = folder / "report.html";
    const auto entry = support::cached_folder(key, [&](const fs::path& draft) {
        support::write_report("result", folder);
        support::write_file(draft / page.filename(), support::read_file(page));
        return true;
    });
    if (entry && !fs::exists(page))
        support::write_file(page, support::read_file(*entry / page.filename()));
}

// Pictures and sources are named by their content, so the old result stays whole until `page` and
// `record` replace its own.
void move_into_place(const Draft& draft, Ledger ours, const std::string& page,
                     const std::string& record, const fs::path& folder) {
    Ledger stale = read_ledger(folder);
    Ledger both = ours;
    both.insert({page, record});
    both.insert(stale.begin(), stale.end());
    write_ledger(both, folder);

    for (const std::string& path : ours) {
        if (path.ends_with('/') || path == record) continue;
        fs::create_directories((folder / path).parent_path());
        fs::rename(draft.path() / path, folder / path);
    }
    for (const std::string& path : {page, record}) {
        fs::rename(draft.path() / path, folder / path);
        ours.insert(path);
    }

    std::erase_if(stale, [&](const std::string& path) { return ours.contains(path); });
    remove_ours(stale, folder);
    write_ledger(ours, folder);
}

}  // namespace

void publish_result(const Files& files, const fs::path& folder) {
    const Draft draft(folder);
    Ledger ours;
    for (const auto& [path, bytes] : files) {
        support::write_file(draft.path() / path, bytes);
        ours.insert(path);
    }
    write_or_recall_report(draft.path());
    move_into_place(draft, ours, "report.html", "result.json", folder);
}

void publish_index(const std::string& index, const std::vector<std::string>& results,
                   const fs::path& folder) {
    const Draft draft(folder);
    Ledger ours;
    support::write_file(draft.path() / "index.json", index);
    for (const std::string& name : results) {
        support::write_file(draft.path() / name / "result.json",
                            support::read_file(folder / name / "result.json"));
        ours.insert(name + '/');
    }
    support::write_report("index", draft.path());
    move_into_place(draft, ours, "index.html", "index.json", folder);
}

void withdraw(const fs::path& folder) {
    std::error_code absent;
    for (const char* first : {"result.json", "index.json"}) fs::remove(folder / first, absent);
    remove_ours(read_ledger(folder), folder);
    fs::remove_all(folder / ".rastercheck-draft", absent);
    fs::remove(folder / ledger_name, absent);
    fs::remove(folder, absent);
}

void require_writable(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error == std::errc::no_space_on_device) throw std::system_error(error, folder.string());
    if (!error && access(folder.c_str(), W_OK | X_OK) != 0) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        throw support::InputError(
            fmt::format("Results cannot be written in {}: {}.", folder.string(), error.message()));
    }
    read_ledger(folder);
}

std::vector<std::string> folder_names(const std::vector<std::string>& submissions) {
    constexpr std::size_t longest = 120;
    constexpr std::string_view unsafe = R"(/\:*?"<>|;[]$)";  // On Windows, or in a CMake list.
    std::set<std::string> taken{"index.html",  "index.json", "report.html",
                                "result.json", "images",     "sources"};
    std::vector<std::string> names;
    for (const std::string& submission : submissions) {
        std::string plain = support::printable(submission);
        plain.resize(first_bytes(plain, longest).size());
        std::ranges::replace_if(
            plain, [&](char letter) { return unsafe.find(letter) != std::string_view::npos; }, '-');
        plain.erase(0, plain.find_first_not_of(".- "));
        if (plain.empty()) plain = "submission";
        std::string name = plain;
        for (int copy = 2; !taken.insert(name).second; ++copy) {
            name = fmt::format("{}-{}", plain, copy);
        }
        names.push_back(name);
    }
    return names;
}

}  // namespace rastercheck::grader
