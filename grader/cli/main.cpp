#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "grader/cli/commands.hpp"
#include "grader/cli/console.hpp"
#include "grader/cli/picture_commands.hpp"
#include "grader/grading/grade.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/reports.hpp"

namespace rastercheck::cli {
namespace {

constexpr int wrong_usage = 2;
constexpr int own_failure = 3;

// Paths are strings here, as CLI11 reads other types through a stream.
struct Arguments {
    CheckRequest request{.seed = grader::GradeOptions().seed};
    ClassRequest for_class;
    RunRequest input;
    std::vector<std::string> shards;
    std::string path;
    std::string second_path;
    std::string id;
    std::string platform;
    std::string micromamba;
    bool markdown = false;
};

// CLI11 alone would wrap a negative seed, and read 010 as octal.
std::uint64_t seed_from(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw CLI::ValidationError("--seed", text + " is not a whole number from 0 to 2^64 - 1");
    }
    return seed;
}

CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& path,
                      const std::string& description) {
    const auto named = [](const std::string& text) { return text.empty() ? "it is empty" : ""; };
    return command.add_option(name, path, description)
        ->check(named)
        ->type_name(name.starts_with('-') ? "PATH" : "");
}

void add_language(CLI::App& command, Arguments& given) {
    command.add_option("--lang", given.request.language, "The language (default: the locale's)")
        ->check(CLI::IsMember({"en", "zh"}));
}

void add_assignment(CLI::App& command, Arguments& given) {
    command.add_option("--assignment", given.request.assignment, "Which one (default: detected)")
        ->check(CLI::IsMember(grader::assignment_names()));
}

void add_submission(CLI::App& command, Arguments& given) {
    add_path(command, "PATH", given.path, "A source file, a folder or an archive")->required();
    add_assignment(command, given);
}

void add_seed(CLI::App& command, CheckRequest& request) {
    command
        .add_option_function<std::string>(
            "--seed", [&](const std::string& text) { request.seed = seed_from(text); },
            "Chooses the inputs")
        ->type_name("N")
        ->default_str(std::to_string(request.seed));
}

void add_grading_options(CLI::App& command, Arguments& given) {
    CheckRequest& request = given.request;
    command.add_flag("--strict", request.strict, "Count advice as faults, and fail on a bonus");
    add_path(command, "--rubric", request.rubric, "A TOML file, or default or lenient");
    add_seed(command, request);
    add_language(command, given);
}

CheckRequest request_in(const Arguments& given) {
    CheckRequest request = given.request;
    request.path = given.path;
    request.out = given.second_path;
    return request;
}

void add_grading_commands(CLI::App& app, Arguments& given, int& status) {
    CLI::App* command = app.add_subcommand("check", "Grade a submission, and write its report");
    add_submission(*command, given);
    add_path(*command, "--out", given.second_path, "The results' folder (default: in the cache)");
    add_grading_options(*command, given);
    command->add_flag("--watch", given.request.watch, "Grade again on each save");
    command->add_flag("--regrade", given.request.regrade,
                      "Run the program even if nothing has changed");
    command->callback([&] { status = check(request_in(given)); });

    RunRequest& input = given.input;
    command = app.add_subcommand("run", "Run your program, and see what it prints and draws");
    add_submission(*command, given);
    add_path(*command, "--out", given.second_path, "Where to save the picture (default: open it)");
    CLI::Option* scene =
        command->add_option("--scene", input.scene, "A test scene (default: your own)");
    command->add_option("--triangles", input.triangles, "Only these of it, such as 1,3")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(scene);
    command->add_option("--call", input.call, "One call, such as 'get_model_matrix(90)'")
        ->excludes(scene, "--out");
    command->add_flag("--gdb", input.under_gdb, "Start it under gdb, outside the sandbox")
        ->excludes("--out");
    add_seed(*command, given.request);
    add_language(*command, given);
    command->callback([&] { status = run_submission(request_in(given), input); });

    command = app.add_subcommand("list", "Name the checks that a submission would get");
    add_submission(*command, given);
    command->callback([&] { status = list_checks(request_in(given)); });

    command = app.add_subcommand("doctor", "Try the compiler, the libraries and the sandbox");
    command->callback([&] { status = doctor(); });
}

void add_class_commands(CLI::App& app, Arguments& given, int& status) {
    ClassRequest& options = given.for_class;
    CLI::App* command = app.add_subcommand("batch", "Grade a class, or resume grading it");
    add_path(*command, "PATH", given.path, "A folder or an archive of submissions")->required();
    add_path(*command, "--out", given.second_path, "The results' folder")->required();
    add_assignment(*command, given);
    add_grading_options(*command, given);
    add_path(*command, "--roster", options.roster, "The class list, as CSV");
    command->add_option("--pattern", options.pattern, "Finds (?P<id>) or (?P<name>) in file names");
    command->add_option("--due", options.due, "The deadline, for work that no site has marked");
    command->add_option("--encoding", options.encoding, "Of your CSV files (default: detected)");
    command->add_flag("--regrade", given.request.regrade, "Run every program again");
    command
        ->add_option("--jobs", options.jobs,
                     "How many at once (default: as cores and memory allow)")
        ->check(CLI::Range(1, 1024));
    command->add_option("--shard", options.shard, "Grade only part I of N")->type_name("I/N");
    command->add_flag("--allow-unsandboxed", options.allow_unsandboxed, "Go on without a sandbox");
    command->callback([&] { status = grade_class(request_in(given), options); });

    command =
        app.add_subcommand("appeal", "Grade a student again, and say if the result is the same");
    add_path(*command, "DIR", given.path, "A folder that batch or merge wrote")->required();
    command->add_option("--student", given.id, "Their id, name or file name")->required();
    add_assignment(*command, given);
    command->get_option("--assignment")->description("Which one, if they have several");
    command->add_flag("--allow-unsandboxed", options.allow_unsandboxed, "Go on without a sandbox");
    command->callback([&] {
        status = appeal(given.path, given.id, given.request.assignment, options.allow_unsandboxed);
    });

    command = app.add_subcommand("merge", "Join the shards of a class");
    command->add_option("DIR", given.shards, "The folders that batch --shard wrote")->required();
    add_path(*command, "--out", given.second_path, "The whole class's folder")->required();
    command->callback([&] { status = merge(given.shards, given.second_path); });
}

void add_platform_commands(CLI::App& app, Arguments& given, int& status) {
    CLI::App* command = app.add_subcommand("bundle", "Write an autograder for a grading site");
    command->add_option("SITE", given.platform, "Where it will run")
        ->required()
        ->check(CLI::IsMember({"gradescope", "prairielearn"}));
    add_path(*command, "--out", given.second_path, "The zip file to write")->required();
    add_assignment(*command, given);
    add_grading_options(*command, given);
    add_path(*command, "--micromamba", given.micromamba, "That program, for an older system");
    command->callback(
        [&] { status = bundle(given.platform, request_in(given), given.micromamba); });

    command = app.add_subcommand("autograde", "Grade a submission on a grading site or in CI");
    command->add_option("PLATFORM", given.platform, "Where this is running")
        ->required()
        ->check(CLI::IsMember({"gradescope", "prairielearn", "github", "gitlab"}));
    add_submission(*command, given);
    add_path(*command, "--out", given.second_path, "The site's file, or a new folder in CI")
        ->required();
    add_grading_options(*command, given);
    command->get_option("--rubric")
        ->type_name("NAME")
        ->description("One that is installed as grader/rubric/NAME.toml");
    command->callback([&] { status = autograde(given.platform, request_in(given)); });
}

// These parse their own arguments, in reports/. Here they are only named, for --help.
bool is_staff_tool(std::string_view command) {
    return command == "export" || command == "override" || command == "waive";
}

void name_staff_tools(CLI::App& app) {
    app.add_subcommand("export", "Write grades for a spreadsheet, a course site or CI");
    app.add_subcommand("override", "Set a student's grade, with a reason");
    app.add_subcommand("waive", "Give back the points of one finding");
}

void add_result_commands(CLI::App& app, Arguments& given, int& status) {
    CLI::App* command = app.add_subcommand("show", "Print a stored result again");
    add_path(*command, "DIR", given.path, "A folder that check wrote")->required();
    command->add_option("--check", given.id, "Only this check; exit 77 if it was skipped");
    command->callback([&] { status = show(given.path, given.id); });

    command = app.add_subcommand("compare", "Say what was fixed and what regressed");
    add_path(*command, "OLD_DIR", given.path, "The earlier result")->required();
    add_path(*command, "NEW_DIR", given.second_path, "The later result")->required();
    add_language(*command, given);
    command->callback(
        [&] { status = compare(given.path, given.second_path, given.request.language); });
}

void add_learning_commands(CLI::App& app, Arguments& given, int& status) {
    CLI::App* command = app.add_subcommand("explain", "Teach the maths behind a finding");
    CLI::Option* id = command->add_option("ID", given.id, "A finding's id (default: list them)");
    command->add_flag("--markdown", given.markdown, "Print every lesson as one page")->excludes(id);
    add_language(*command, given);
    command->callback([&] {
        const std::string& language = given.request.language;
        status = given.markdown ? explain_all_in_markdown(language) : explain(given.id, language);
    });

    command = app.add_subcommand("init", "Write the starter, with its functions left to do");
    add_path(*command, "DIR", given.path, "Where to write it")->required();
    add_assignment(*command, given);
    command->get_option("--assignment")->description("Which one (default: all, which is 1 and 2)");
    add_language(*command, given);
    command->callback(
        [&] { status = init(given.path, given.request.assignment, given.request.language); });
}

int run(int argc, char** argv) {
    if (argc > 1 && is_staff_tool(argv[1])) return support::run_staff_tool({argv + 1, argv + argc});
    CLI::App app{"Grades GAMES101 assignments 1 to 3, and names each mistake.", "rastercheck"};
    app.set_version_flag("--version", "rastercheck " RASTERCHECK_VERSION);
    app.require_subcommand(0, 1);
    Arguments given;
    int status = 0;
    add_grading_commands(app, given, status);
    add_class_commands(app, given, status);
    add_platform_commands(app, given, status);
    name_staff_tools(app);
    add_result_commands(app, given, status);
    add_learning_commands(app, given, status);
    pictures::add_picture_commands(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        print_error(std::string(error.what()) + " (see --help)");
        return wrong_usage;
    }
    if (!app.get_subcommands().empty()) return status;
    std::cerr << app.help();
    return wrong_usage;
}

}  // namespace
}  // namespace rastercheck::cli

int main(int argc, char** argv) {
    using namespace rastercheck;
    support::keep_freed_memory();
    try {
        return cli::run(argc, argv);
    } catch (const support::InputError& error) {
        cli::print_error(error.what());
        return cli::wrong_usage;
    } catch (const std::exception& error) {
        cli::print_error(std::string("internal error, and no fault of your work: ") + error.what());
        return cli::own_failure;
    }
}
