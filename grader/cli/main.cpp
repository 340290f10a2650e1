#include <CLI/CLI.hpp>

int main(int argc, char** argv) {
    CLI::App app{"Checks GAMES101 assignments 1 and 2.", "rastercheck"};
    CLI11_PARSE(app, argc, argv);
}
