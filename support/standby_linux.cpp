#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "support/standby.hpp"

namespace rastercheck::support {
namespace {

using sandbox::Descriptor;

bool send_with_file(int socket, std::string& text, int file) {
    iovec part{text.data(), text.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof file)> control{};
    const msghdr message{.msg_iov = &part,
                         .msg_iovlen = 1,
                         .msg_control = control.data(),
                         .msg_controllen = control.size()};
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    header->cmsg_len = CMSG_LEN(sizeof file);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), &file, sizeof file);
    return TEMP_FAILURE_RETRY(sendmsg(socket, &message, MSG_NOSIGNAL)) > 0;
}

}  // namespace

Standby::Standby(std::vector<std::string> arguments) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
    requests_ = Descriptor(ends[0]);
    const Descriptor input(ends[1]);
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.get(), STDIN_FILENO);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, output, "/dev/null", O_WRONLY, 0);
    }
    if (posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ) != 0) id_ = 0;
    posix_spawn_file_actions_destroy(&files);
}

// It would end when the socket closes, but only after it had finished starting.
Standby::~Standby() {
    if (id_ == 0 || waitpid(id_, nullptr, WNOHANG) != 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Standby::carries_out(std::string request) const {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    const Descriptor answer(ends[0]);
    if (!send_with_file(requests_.get(), request, Descriptor(ends[1]).get())) return false;
    char done = 0;
    return TEMP_FAILURE_RETRY(read(answer.get(), &done, 1)) == 1;
}

}  // namespace rastercheck::support
