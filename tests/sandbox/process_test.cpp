#include <arpa/inet.h>
#include <fcntl.h>
#include <pty.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <future>

#include "support/sandbox/descriptor.hpp"
#include "tests/sandbox/fixture.hpp"

namespace rastercheck::support {
namespace {

using sandbox::Descriptor;

bool is_alive(const std::string& process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + process + "/stat"), status);
    return !status.empty() && status.at(status.rfind(')') + 2) != 'Z';
}

TEST_F(Sandbox, AProgramCannotStartAnother) {
    EXPECT_TRUE(denied(contained("fork")));
    EXPECT_TRUE(denied(contained("shell")));
    EXPECT_TRUE(run(loose("shell")).succeeded());
}

TEST_F(Sandbox, AToolLeavesNoProcessBehind) {
    Command tool = contained("fork");
    tool.containment->child_processes = true;
    const Exit exit = run(tool);
    ASSERT_TRUE(exit.succeeded());
    for (int wait = 0; wait < 1000 && is_alive(exit.output); ++wait) usleep(10'000);
    EXPECT_FALSE(is_alive(exit.output));

    const Exit escaped = run(loose("fork"));
    ASSERT_TRUE(escaped.succeeded());
    ASSERT_TRUE(is_alive(escaped.output));
    kill(std::stoi(escaped.output), SIGKILL);
}

TEST_F(Sandbox, ThereIsNoNetwork) {
    const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    ASSERT_EQ(bind(listener.get(), any, size), 0);
    ASSERT_EQ(listen(listener.get(), 4), 0);
    ASSERT_EQ(getsockname(listener.get(), any, &size), 0);
    const std::string port = std::to_string(ntohs(address.sin_port));

    Command command = contained("connect", port);
    EXPECT_TRUE(denied(command));
    command.containment->child_processes = true;
    EXPECT_TRUE(denied(command));
    EXPECT_FALSE(Descriptor(accept(listener.get(), nullptr, nullptr)).is_open());
    EXPECT_TRUE(run(loose("connect", port)).succeeded());
}

TEST_F(Sandbox, AProgramCanSignalOnlyItself) {
    EXPECT_TRUE(denied(contained("signal", std::to_string(getpid()))));
    EXPECT_TRUE(run(loose("signal", std::to_string(getpid()))).succeeded());
    const Exit aborted = run(contained("abort"));
    EXPECT_EQ(aborted.kind, Exit::Kind::signalled);
    EXPECT_EQ(aborted.code, SIGABRT);
}

TEST_F(Sandbox, TheEnvironmentIsClean) {
    setenv("PLANTED_BY_THE_TEST", "inherited", 1);
    Command command = contained("variable", "PLANTED_BY_THE_TEST");
    EXPECT_TRUE(denied(command));
    command.environment = {"PLANTED_BY_THE_TEST=given"};
    EXPECT_EQ(run(command).output, "given");
    EXPECT_EQ(run(contained("variable", "TMPDIR")).output, work_.path());
    EXPECT_EQ(run(loose("variable", "PLANTED_BY_THE_TEST")).output, "inherited");
}

TEST_F(Sandbox, NoOpenFileIsInherited) {
    const Descriptor file(open(planted_.c_str(), O_RDONLY));
    EXPECT_TRUE(denied(contained("read-open", std::to_string(file.get()))));
    EXPECT_EQ(run(loose("read-open", std::to_string(file.get()))).output, secret);
}

TEST_F(Sandbox, TheTerminalIsOutOfReach) {
    int terminal = -1;
    const pid_t grader = forkpty(&terminal, nullptr, nullptr, nullptr);
    if (grader == 0) {
        const bool has_one = Descriptor(open("/dev/tty", O_WRONLY)).is_open();
        _exit(has_one && denied(contained("write", "/dev/tty")) ? 0 : 1);
    }
    const Descriptor closed_at_the_end(terminal);
    int status = -1;
    ASSERT_EQ(waitpid(grader, &status, 0), grader);
    EXPECT_EQ(status, 0);
}

TEST_F(Sandbox, ThreadsRunCommandsAtOnce) {
    const auto write_in_own_folder = [&] {
        const ScratchFolder own;
        Command command = contained("write", own.path() / "answer");
        command.containment->writable = {own.path()};
        return run(command).succeeded() && read_file(own.path() / "answer") == "forged";
    };
    std::vector<std::future<bool>> runs(16);
    for (auto& one : runs) one = std::async(std::launch::async, write_in_own_folder);
    for (auto& one : runs) EXPECT_TRUE(one.get());
}

TEST_F(Sandbox, AMissingProgramIsOurFailure) {
    Command command = contained("");
    for (const char* name : {"rastercheck-no-such-program", "./no-such-program"}) {
        command.arguments = {name};
        EXPECT_THROW(run(command), std::system_error);
    }
}

}  // namespace
}  // namespace rastercheck::support
