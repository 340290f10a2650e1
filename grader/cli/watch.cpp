#include "grader/cli/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <thread>
#include <utility>

#include "support/errors.hpp"
#include "support/files.hpp"

namespace rastercheck::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds poll_interval{250};

// An editor's swap files and the pictures of a student's own runs are no reason to grade again.
bool can_change_the_grade(const fs::path& file) {
    constexpr std::array<std::string_view, 10> endings{
        ".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh", ".hxx", ".inl", "cmakelists.txt", "makefile"};
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    return std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
}

// Files come and go while an editor saves, so an error is only one more state.
std::string stamp_of(const fs::path& file) {
    std::error_code gone;
    return fmt::format("{} {}", fs::file_size(file, gone),
                       fs::last_write_time(file, gone).time_since_epoch().count());
}

}  // namespace

Watcher::Watcher(fs::path root, fs::path ignored)
    : root_(std::move(root)), ignored_(std::move(ignored)), times_(times()) {}

void Watcher::follow(std::vector<fs::path> files) {
    followed_ = std::move(files);
    contents_ = contents();
}

Watcher::Stamps Watcher::times() const {
    std::error_code error;
    if (!fs::is_directory(root_, error)) return {{root_, stamp_of(root_)}};
    Stamps stamps;
    fs::recursive_directory_iterator entry(root_, fs::directory_options::skip_permission_denied,
                                           error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = path.filename().string();
        if (path == ignored_ || name.starts_with('.') || name == "CMakeFiles") {
            entry.disable_recursion_pending();
        } else if (can_change_the_grade(path)) {
            stamps[path] = stamp_of(path);
        }
    }
    return stamps;
}

Watcher::Stamps Watcher::contents() const {
    Stamps stamps;
    for (const fs::path& file : followed_) {
        try {
            stamps[file] = support::sha256(support::read_file(file));
        } catch (const support::InputError&) {
            stamps[file] = "gone";
        }
    }
    return stamps;
}

void Watcher::wait_for_change() {
    const auto look_again = [&] {
        std::this_thread::sleep_for(poll_interval);
        const Stamps old_times = std::exchange(times_, times());
        const Stamps old_contents = std::exchange(contents_, contents());
        return times_ != old_times || contents_ != old_contents;
    };
    while (!look_again()) {
    }
    while (look_again()) {
    }
}

}  // namespace rastercheck::cli
