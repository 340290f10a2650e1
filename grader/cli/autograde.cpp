// `check` and then `export`, where the submission's folder is all that the student controls.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <optional>
#include <random>

#include "grader/cli/commands.hpp"
#include "grader/results/folder.hpp"
#include "grader/results/summary.hpp"
#include "grader/rubric/rubric.hpp"
#include "support/containment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"
#include "support/reports.hpp"

namespace rastercheck::cli {
namespace {

namespace fs = std::filesystem;
using support::InputError;

constexpr int unusable_input = 2;

// A name and never a path, so that it cannot be a file of the student's.
std::string installed_rubric(const std::string& name) {
    if (name == "default" || name == "lenient") return name;
    const fs::path file = support::resource("grader/rubric") / (name + ".toml");
    if (name.find('/') != std::string::npos || !fs::exists(file)) {
        throw InputError(fmt::format(
            "No rubric is installed under the name {}. A course's own is grader/rubric/NAME.toml "
            "in its copy of rastercheck.",
            name));
    }
    return file;
}

// GitHub obeys commands anywhere in a log, but not while this lives.
class CommandsStopped {
public:
    CommandsStopped() { std::cout << "::stop-commands::" << token_ << '\n' << std::flush; }
    ~CommandsStopped() { std::cout << "::" << token_ << "::\n" << std::flush; }
    CommandsStopped(const CommandsStopped&) = delete;
    CommandsStopped& operator=(const CommandsStopped&) = delete;

private:
    std::string token_ =
        fmt::format("rastercheck-{:08x}{:08x}", std::random_device()(), std::random_device()());
};

int refuse(const std::string& format, const fs::path& file, const InputError& cause) {
    return support::run_staff_tool(
        {"refuse", format, "--out=" + file.string(), std::string("--cause=") + cause.what()});
}

// A site reads the grade from its file, and takes any status but 0 as the autograder's failure.
int grade_for_site(const std::string& site, CheckRequest request) {
    const fs::path file = request.out;
    if (fs::is_directory(file)) throw InputError(file.string() + " is a folder: name a file.");
    fs::create_directories(file.parent_path());
    fs::remove(file);
    const support::ScratchFolder results;
    request.out = results.path();
    request.own_files = true;
    try {
        check(request);
        if (const std::size_t count = grader::read_summaries(request.out).size(); count > 1) {
            throw InputError(fmt::format("This holds {} programs: hand in only one.", count));
        }
    } catch (const InputError& cause) {
        return refuse(site, file, cause);
    }
    return support::run_staff_tool({"export", site, request.out, "--out", file});
}

int grade_for_ci(bool on_github, const CheckRequest& request) {
    // A repository could bring its own result, or a link to elsewhere.
    if (fs::exists(fs::symlink_status(request.out))) {
        throw InputError(request.out.string() + " exists already: name a new folder.");
    }
    const std::string format = on_github ? "github" : "junit";
    int status = 0;
    try {
        const auto stopped = on_github ? std::make_optional<CommandsStopped>() : std::nullopt;
        status = check(request);
    } catch (const InputError& cause) {
        return std::max(unusable_input, refuse(format, request.out / "junit.xml", cause));
    }
    return std::max(status, support::run_staff_tool({"export", format, request.out}));
}

}  // namespace

int autograde(const std::string& platform, CheckRequest request) {
    request.out = fs::absolute(request.out);
    request.rubric = installed_rubric(request.rubric);
    // These are the course's to get right, so they must not reach a student as a refusal.
    grader::load_rubric(request.rubric);
    grader::require_writable(support::cache_folder());
    support::protections();
    if (platform == "github" || platform == "gitlab") {
        return grade_for_ci(platform == "github", request);
    }
    return grade_for_site(platform, request);
}

}  // namespace rastercheck::cli
