#pragma once

#include <set>

#include "grader/intake/build_files.hpp"

namespace rastercheck::grader {

struct ProgramFiles {
    Paths units;                          // The one with `main` is first.
    std::set<std::filesystem::path> all;  // With all that they include.
};

// Chooses units as a linker would: a file joins if it supplies something that the program lacks,
// and repeats nothing that it has. That leaves out backups and strays.
ProgramFiles files_of_program(Tree& tree, const std::filesystem::path& main,
                              const std::filesystem::path& root, const BuildHints& hints);

}  // namespace rastercheck::grader
