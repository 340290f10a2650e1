#pragma once

namespace CLI {
class App;
}

namespace rastercheck::pictures {

// Adds render, view, diff and golden. The chosen one runs while the command line is parsed, and
// sets `exit_status`. It throws support::InputError for input that cannot be used.
void add_picture_commands(CLI::App& app, int& exit_status);

}  // namespace rastercheck::pictures
