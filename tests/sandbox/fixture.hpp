#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/files.hpp"
#include "support/process.hpp"

namespace rastercheck::support {

// Each test also runs its deed without the protection, to show that nothing else stops it.
class Sandbox : public testing::Test {
protected:
    void SetUp() override {
        if (!protections().complete()) GTEST_SKIP() << protections().obstacles.front();
        // A copy, as a separate user may have no way into the build folder.
        std::filesystem::copy_file(MISBEHAVE, program_);
        write_file(planted_, secret);
    }

    Command loose(const std::string& deed, const std::string& argument = "") const {
        return {.arguments = {program_, deed, argument}, .folder = work_.path()};
    }

    Command contained(const std::string& deed, const std::string& argument = "") const {
        Command command = loose(deed, argument);
        command.containment = {.writable = {work_.path()}};
        return command;
    }

    static Exit run_with(Command command, const Limits& limits) {
        command.limits = limits;
        return run(command);
    }

    // The deed ran, and said that it was stopped.
    static bool denied(const Command& command) {
        const Exit exit = run(command);
        return exit.kind == Exit::Kind::exited && exit.code == 1;
    }

    static constexpr const char* secret = "int planted_by_the_test;\n";
    ScratchFolder tools_;
    ScratchFolder work_;
    ScratchFolder classmate_;
    std::filesystem::path program_ = tools_.path() / "misbehave";
    std::filesystem::path planted_ = classmate_.path() / "planted.hpp";
};

}  // namespace rastercheck::support
