#include "grader/cli/picture_commands.hpp"

#include <CLI/CLI.hpp>
#include <memory>
#include <system_error>

#include "grader/pictures/actions.hpp"
#include "grader/pictures/text.hpp"
#include "support/errors.hpp"

namespace rastercheck::pictures {
namespace {

// A path that cannot be written is the user's to change. A full disk is not.
bool blames_the_path(const std::exception& error) {
    const auto* failure = dynamic_cast<const std::system_error*>(&error);
    return failure != nullptr && (failure->code() == std::errc::permission_denied ||
                                  failure->code() == std::errc::read_only_file_system ||
                                  failure->code() == std::errc::not_a_directory ||
                                  failure->code() == std::errc::filename_too_long);
}

// The options live as long as the command does.
template <class Options>
Options& on_run(CLI::App& command, int& exit_status, int (*action)(const Options&)) {
    const auto options = std::make_shared<Options>();
    command.callback([options, &exit_status, action] {
        // Errors quote file names, which may hold terminal escapes.
        try {
            exit_status = action(*options);
        } catch (const support::InputError& error) {
            throw support::InputError(printable(error.what()));
        } catch (const std::exception& error) {
            if (blames_the_path(error)) throw support::InputError(printable(error.what()));
            throw std::runtime_error(printable(error.what()));
        }
    });
    return *options;
}

void add_scene_options(CLI::App& command, SceneOptions& options) {
    command
        .add_option("--scene", options.scene, "a1, a2, a3, another bundled scene, or a scene file")
        ->capture_default_str();
    command.add_option("--angle", options.angle, "Turn the model by this many degrees");
    command.add_option("--samples", options.samples, "Samples in each pixel")
        ->check(CLI::IsMember({1, 4}));
    command.add_flag("--inverted", options.inverted,
                     "Give the lecture's projection positive planes, which turns the picture");
}

void add_language_option(CLI::App& command, DiffOptions& options) {
    command.add_option("--lang", options.language, "The language (default: the locale's)")
        ->check(CLI::IsMember({"en", "zh"}));
}

void add_comparison_options(CLI::App& command, DiffOptions& options) {
    for (const golden::Threshold& threshold : golden::known_thresholds) {
        const std::string name = option_for(threshold.key);
        const auto set = [&options, &threshold, name](double value) {
            if (!threshold.allows(value))
                throw CLI::ValidationError(name, "takes " + threshold.range());
            options.thresholds[threshold.key] = value;
        };
        command.add_option_function<double>(name, set, threshold.help)->type_name("NUMBER");
    }
    command.add_option("--settings", options.settings,
                       "A file of thresholds and masks (default: goldens.toml among the goldens)");
    command.add_option("--platform", options.platform, "Prefer this platform's goldens");
    add_language_option(command, options);
}

void add_report_option(CLI::App& command, DiffOptions& options) {
    command.add_option("--out", options.out, "Folder for the report");
}

void add_goldens_argument(CLI::App& command, DiffOptions& options) {
    command.add_option("GOLDENS", options.expected,
                       "Approved image or folder (default: rastercheck's own goldens)");
}

void add_golden_options(CLI::App& command, DiffOptions& options) {
    add_goldens_argument(command, options);
    command.add_option("RENDERS", options.actual,
                       "New image or folder (default: render the scenes in GOLDENS/scenes)");
    command.add_option("--only", options.only, "Take just this image; may be repeated")
        ->allow_extra_args(false);
    add_comparison_options(command, options);
}

void add_render_and_view(CLI::App& app, int& exit_status) {
    CLI::App& render = *app.add_subcommand("render", "Draw a scene with the reference pipeline");
    SceneOptions& options = on_run(render, exit_status, render_to_file);
    add_scene_options(render, options);
    render.get_option("--scene")->required()->default_str("");
    render.add_option("--out", options.out, "A .png, .jpg, .bmp or .ppm file")->required();

    CLI::App& view = *app.add_subcommand("view", "Show a scene: a and d turn it, and Esc quits");
    add_scene_options(view, on_run(view, exit_status, view_in_window));
}

void add_diff(CLI::App& app, int& exit_status) {
    CLI::App& command = *app.add_subcommand("diff", "Compare two images, or two folders of them");
    DiffOptions& options = on_run(command, exit_status, diff);
    command.add_option("EXPECTED", options.expected, "Image or folder")->required();
    command.add_option("ACTUAL", options.actual, "Image or folder")->required();
    add_comparison_options(command, options);
    add_report_option(command, options);
}

void add_golden(CLI::App& app, int& exit_status) {
    CLI::App& golden = *app.add_subcommand("golden", "Verify or approve golden images");
    golden.require_subcommand(1);

    CLI::App& verify = *golden.add_subcommand("verify", "Compare renders with their goldens");
    DiffOptions& verifying = on_run(verify, exit_status, verify_goldens);
    add_golden_options(verify, verifying);
    add_report_option(verify, verifying);
    verify.add_option("--approve-with", verifying.approve_with,
                      "The command to offer for approval, in place of golden update");

    CLI::App& update = *golden.add_subcommand("update", "Approve renders as the new goldens");
    DiffOptions& updating = on_run(update, exit_status, update_goldens);
    add_golden_options(update, updating);
    update.add_option("SEEDS", updating.other_seeds,
                      "More renders of the same scenes, with other seeds: their noise is learnt");
    update.add_flag("--prune", updating.prune, "Also remove goldens that have no render");
    update.add_flag("--dry-run", updating.dry_run, "Show what would change, and change nothing");
    update.add_flag("--force", updating.force, "Go ahead although it looks like a mistake");

    CLI::App& undo = *golden.add_subcommand("undo", "Take back the last update of the goldens");
    DiffOptions& undoing = on_run(undo, exit_status, undo_update);
    add_goldens_argument(undo, undoing);
    add_language_option(undo, undoing);
}

}  // namespace

void add_picture_commands(CLI::App& app, int& exit_status) {
    add_render_and_view(app, exit_status);
    add_diff(app, exit_status);
    add_golden(app, exit_status);
}

}  // namespace rastercheck::pictures
