#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/containment.hpp"

// Every call that only Linux has sits behind this header.
namespace rastercheck::support {

struct Limits {
    int cpu_seconds = 120;
    // Time with all of its threads and children asleep or blocked, not waiting for a core. Zero
    // allows any.
    int asleep_seconds = 0;
    int wall_seconds = 900;  // A distant backstop: a busy machine must not change a grade.
    std::size_t memory_bytes = std::size_t{2} << 30U;
    std::size_t file_bytes = std::size_t{1} << 30U;
    std::size_t output_bytes = std::size_t{64} << 10U;  // Printing past this is dropped.
};

struct Command {
    std::vector<std::string> arguments;    // The first is looked up on PATH.
    std::vector<std::string> environment;  // NAME=value, on top of those that it inherits.
    std::filesystem::path folder = ".";
    std::filesystem::path input = "/dev/null";
    bool keep_stdout = true;
    Limits limits;
    std::optional<Containment> containment;  // For whatever reads or runs a submission.
};

struct Exit {
    enum class Kind { exited, signalled, timed_out };
    Kind kind = Kind::exited;
    int code = 0;        // The exit status or the signal.
    std::string output;  // The start of stderr, mixed with stdout if that is kept.
    double cpu_seconds = 0;

    bool succeeded() const { return kind == Kind::exited && code == 0; }
};

// Leaves no process of the command's group behind. Throws if the command cannot be started.
Exit run(const Command& command);

std::filesystem::path own_executable();

// Has this process killed when its parent ends, however that ends.
void die_with_parent();

// Memory that is freed stays with this process, as fresh pages cost more than filling them.
void keep_freed_memory();

}  // namespace rastercheck::support
