#include "grader/batch/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "grader/archive/archive.hpp"
#include "grader/batch/gathering.hpp"
#include "grader/batch/opened_entry.hpp"
#include "grader/intake/tree.hpp"
#include "grader/source/includes.hpp"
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

std::vector<Entry> entries_in(const fs::path& folder, const std::vector<fs::path>& ignored) {
    std::vector<Entry> entries;
    for (const fs::path& child : children_of(folder, ignored)) {
        entries.push_back({child.filename(), {{child, child.filename()}}});
    }
    return entries;
}

// Zipping a folder wraps the class in it. A lone student's folder is no such wrapper.
fs::path without_wrappers(fs::path folder) {
    const auto is_build_file = [](const fs::path& file) {
        return file.filename() == "CMakeLists.txt" || file.filename() == "main.cpp";
    };
    while (true) {
        const std::vector<fs::path> children = children_of(folder, {});
        if (children.size() != 1 || !fs::is_directory(children[0]) ||
            std::ranges::any_of(children_of(children[0], {}), is_build_file) ||
            gather(entries_in(folder, {}), "").front().is_from_site) {
            return folder;
        }
        folder = children[0];
    }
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
    std::vector<Entry> entries = entries_in(top, {});
    for (const grader::RefusedEntry& one : refused) {
        mark_refused(one, top.lexically_relative(folder), entries);
    }
    return entries;
}

bool may_hold_program(const Entry& entry) {
    const auto is_work = [](const fs::path& file) {
        return grader::is_unit(file) || grader::is_archive(file);
    };
    return std::ranges::any_of(entry.parts, [&](const Entry::Part& part) {
        return std::ranges::any_of(files_below(part.path), is_work);
    });
}

// Grading any of these would put a class of rejections in the place of the results in --out.
void require_class(const fs::path& path, const std::vector<Entry>& entries) {
    const auto holds = [&](const char* name) {
        return std::ranges::count(entries, name, &Entry::name) > 0;
    };
    const auto refuse = [&](const char* cause) { throw InputError(path.string() + cause); };
    if (holds("result.json") || (holds("index.json") && holds("index.html"))) {
        refuse(" holds rastercheck's results, and not submissions: name what students handed in.");
    }
    if (holds("main.cpp")) refuse(" is one program, and not a class: use rastercheck check.");
    if (std::ranges::none_of(entries, may_hold_program)) {
        refuse(" holds no submissions: it has no C++ source and no archive.");
    }
}

}  // namespace

std::vector<Entry> list_class(const fs::path& path, const std::vector<fs::path>& ignored,
                              const std::string& pattern, const fs::path& scratch) {
    std::vector<Entry> entries =
        fs::is_directory(path) ? entries_in(path, ignored) : entries_of_archive(path, scratch);
    require_class(path, entries);
    return gather(std::move(entries), pattern);
}

bool Shard::holds(const Entry& entry) const {
    const long long hash = std::stoll(support::sha256(entry.name).substr(0, 12), nullptr, 16);
    return hash % count == number - 1;
}

Shard shard_named(const std::string& text) {
    Shard shard;
    char slash = 0;
    std::istringstream parts(text);
    parts >> std::noskipws >> shard.number >> slash >> shard.count;
    if (parts && parts.eof() && slash == '/' && shard.number >= 1 && shard.number <= shard.count)
        return shard;
    throw InputError(fmt::format("--shard {} is not I/N with I from 1 to N, such as 2/8.", text));
}

}  // namespace rastercheck::batch
