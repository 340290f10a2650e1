#include "grader/batch/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <regex>

#include "grader/archive/archive.hpp"
#include "grader/intake/tree.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace rastercheck::batch {
namespace {

namespace fs = std::filesystem;
using support::InputError;

bool is_litter(const fs::path& path) {
    const std::string name = path.filename();
    std::error_code unreadable;
    return name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" ||
           name == "Thumbs.db" || name == "desktop.ini" || fs::exists(path / ".batch", unreadable);
}

std::vector<fs::path> children_of(const fs::path& folder, const std::vector<fs::path>& ignored) {
    std::error_code error;
    std::vector<fs::path> children;
    for (const fs::path& child : fs::directory_iterator(folder, error)) {
        if (!is_litter(child) && std::ranges::count(ignored, child) == 0) children.push_back(child);
    }
    if (error)
        throw InputError(fmt::format("Cannot read {}: {}.", folder.string(), error.message()));
    std::ranges::sort(children);
    return children;
}

// Zipping a folder wraps the class in it. A lone student's folder is no such wrapper.
fs::path without_wrappers(fs::path folder) {
    while (true) {
        const std::vector<fs::path> children = children_of(folder, {});
        if (children.size() != 1 || !fs::is_directory(children[0])) return folder;
        const bool from_moodle =
            children[0].filename().string().find("_assignsubmission_") != std::string::npos;
        const auto is_build_file = [](const fs::path& file) {
            return file.filename() == "CMakeLists.txt" || file.filename() == "main.cpp";
        };
        if (from_moodle || std::ranges::any_of(children_of(children[0], {}), is_build_file)) {
            return folder;
        }
        folder = children[0];
    }
}

// Each archive is an attempt of its own. A student's other files go with the last, or together.
void add_canvas_entries(std::vector<Entry::Part> parts, std::vector<Entry>& entries) {
    const auto is_packed = [](const Entry::Part& part) { return grader::is_archive(part.path); };
    const auto loose = std::ranges::stable_partition(parts, is_packed).begin();
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (part < loose || part == parts.begin()) entries.push_back({part->path.filename()});
        entries.back().parts.push_back(*part);
    }
}

std::vector<Entry> entries_of(const std::vector<fs::path>& children) {
    // Canvas adds -1 to the name of a file that is handed in again, which would break an #include.
    const std::regex canvas(R"([^_A-Z ]*_(?:LATE_)?(\d+)_(\d{1,18})_(.+?)(?:-\d+)?(\.[^.]*)?)");
    std::map<std::string, std::multimap<long long, Entry::Part>> by_canvas_user;
    std::vector<Entry> entries;
    for (const fs::path& child : children) {
        const std::string name = child.filename();
        std::error_code unreadable;
        if (std::smatch match;
            fs::is_regular_file(child, unreadable) && std::regex_match(name, match, canvas)) {
            by_canvas_user[match[1]].insert(
                {std::stoll(match[2]), {child, match.str(3) + match.str(4)}});
        } else {
            entries.push_back({name, {{child, name}}});
        }
    }
    for (const auto& [user, files] : by_canvas_user) {
        std::vector<Entry::Part> parts;
        for (const auto& [number, part] : files) parts.push_back(part);
        add_canvas_entries(parts, entries);
    }
    return entries;
}

// `top` is the wrapper, if any, that the entries lie in.
void mark_refused(const grader::RefusedEntry& refused, const fs::path& top,
                  std::vector<Entry>& entries) {
    fs::path inner = refused.name.relative_path();
    if (grader::is_within(inner, top) && inner != top) inner = inner.lexically_relative(top);
    const auto named = std::ranges::find_if(
        inner, [](const fs::path& part) { return part != "." && part != ".."; });
    const std::string name = named != inner.end() ? *named : refused.name;
    auto entry = std::ranges::find(entries, name, &Entry::name);
    if (entry == entries.end()) entry = entries.insert(entry, {name});
    if (entry->problem.empty()) entry->problem = refused.problem;
}

std::vector<Entry> entries_of_archive(const fs::path& archive, const fs::path& folder) {
    const std::vector<grader::RefusedEntry> refused = grader::unpack_class(archive, folder);
    fs::create_directories(folder);
    const fs::path top = without_wrappers(folder);
    std::vector<Entry> entries = entries_of(children_of(top, {}));
    for (const grader::RefusedEntry& one : refused) {
        mark_refused(one, top.lexically_relative(folder), entries);
    }
    return entries;
}

}  // namespace

std::vector<Entry> list_class(const fs::path& path, const std::vector<fs::path>& ignored,
                              const fs::path& scratch) {
    std::vector<Entry> entries = fs::is_directory(path) ? entries_of(children_of(path, ignored))
                                                        : entries_of_archive(path, scratch);
    if (entries.empty()) throw InputError(path.string() + " holds no submissions.");
    std::ranges::sort(entries, {}, &Entry::name);
    return entries;
}

bool Shard::holds(const Entry& entry) const {
    const long long hash = std::stoll(support::sha256(entry.name).substr(0, 12), nullptr, 16);
    return hash % count == number - 1;
}

Shard shard_named(const std::string& text) {
    if (std::smatch match; std::regex_match(text, match, std::regex(R"((\d{1,5})/(\d{1,5}))"))) {
        const Shard shard{std::stoi(match[1]), std::stoi(match[2])};
        if (shard.number >= 1 && shard.number <= shard.count) return shard;
    }
    throw InputError(fmt::format("--shard {} is not I/N with I from 1 to N, such as 2/8.", text));
}

}  // namespace rastercheck::batch
