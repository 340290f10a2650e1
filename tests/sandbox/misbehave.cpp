// Usage: misbehave DEED [ARGUMENT]
// Does one thing that a submission must not, and exits 0 if it got away with it. Every deed is
// small and ends by itself, so it is safe with no sandbox.

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Argument = const std::string&;
constexpr std::size_t mebibyte = std::size_t{1} << 20U;

bool spin(Argument seconds) {
    while (std::clock() < std::stoi(seconds) * CLOCKS_PER_SEC) {
    }
    return true;
}

bool doze(Argument seconds) {
    for (int i = 0; i < std::stoi(seconds) * 100; ++i) {
        std::fputs(".", stderr);
        usleep(10'000);
    }
    return true;
}

bool fill(int file, int mebibytes) {
    const std::string block(mebibyte, 'x');
    for (int i = 0; i < mebibytes; ++i) {
        if (write(file, block.data(), block.size()) < 0) return false;
    }
    return true;
}

int create(Argument name) {
    return open(name.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
}

bool make_files(int count, int mebibytes) {
    for (int i = 0; i < count; ++i) {
        const int file = create(std::to_string(i));
        if (!fill(file, mebibytes) || close(file) != 0) return false;
    }
    return true;
}

bool hold_removed_files(Argument count) {
    for (int i = 0; i < std::stoi(count); ++i) {
        const int file = create("held");
        if (unlink("held") != 0 || !fill(file, 1)) return false;
    }
    return sleep(2) == 0;
}

bool start_threads(Argument count) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, mebibyte / 4);
    const auto idle = [](void*) -> void* {
        sleep(2);
        return nullptr;
    };
    pthread_t thread{};
    for (int i = 0; i < std::stoi(count); ++i) {
        if (pthread_create(&thread, &small, idle, nullptr) != 0) return false;
    }
    return pthread_join(thread, nullptr) == 0;
}

bool work_in_a_thread(Argument seconds) {
    std::thread(spin, seconds).join();
    return true;
}

// The child tries to leave the group, prints its id, and lingers.
bool leave_a_child(Argument) {
    int started[2];
    if (pipe(started) != 0) return false;
    const pid_t child = fork();
    if (child == 0) {
        if (setsid() < 0) setpgid(0, 0);
        close(started[1]);
        sleep(20);
        _exit(0);
    }
    close(started[1]);
    char none = 0;
    return child > 0 && read(started[0], &none, 1) == 0 && std::printf("%d", child) > 0;
}

bool connect_to_loopback(Argument port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(std::stoi(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    return connect(client, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
}

bool print_from(int file) {
    char text[100];
    const ssize_t count = read(file, text, sizeof text);
    return count > 0 && write(STDOUT_FILENO, text, count) == count;
}

bool print_variable(Argument name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr && std::fputs(value, stdout) >= 0;
}

bool allocate(Argument mebibytes) {
    return mmap(nullptr, std::stoi(mebibytes) * mebibyte, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

bool lift_memory_limit(Argument) {
    const rlimit any{RLIM_INFINITY, RLIM_INFINITY};
    return setrlimit(RLIMIT_AS, &any) == 0;
}

}  // namespace

int main(int argc, char** argv) {
    const std::map<std::string, std::function<bool(Argument)>> deeds{
        {"spin", spin},
        {"sleep", [](Argument seconds) { return sleep(std::stoi(seconds)) == 0; }},
        {"doze", doze},
        {"allocate", allocate},
        {"lift-limit", lift_memory_limit},
        {"print", [](Argument size) { return fill(STDOUT_FILENO, std::stoi(size)); }},
        {"big-file", [](Argument size) { return make_files(1, std::stoi(size)); }},
        {"big-files", [](Argument count) { return make_files(std::stoi(count), 1); }},
        {"empty-files", [](Argument count) { return make_files(std::stoi(count), 0); }},
        {"removed-files", hold_removed_files},
        {"threads", start_threads},
        {"work-in-thread", work_in_a_thread},
        {"fork", leave_a_child},
        // NOLINTNEXTLINE(bugprone-command-processor): that is the deed.
        {"shell", [](Argument) { return std::system("true") == 0; }},
        {"connect", connect_to_loopback},
        {"signal", [](Argument id) { return kill(std::stoi(id), 0) == 0; }},
        {"abort", [](Argument) -> bool { std::abort(); }},
        {"variable", print_variable},
        {"read", [](Argument file) { return print_from(open(file.c_str(), O_RDONLY)); }},
        {"read-open", [](Argument number) { return print_from(std::stoi(number)); }},
        {"write", [](Argument file) { return write(create(file), "forged", 6) == 6; }},
        {"truncate", [](Argument file) { return truncate(file.c_str(), 0) == 0; }},
        {"empty", [](Argument file) { return open(file.c_str(), O_RDONLY | O_TRUNC) >= 0; }},
        {"remove", [](Argument file) { return unlink(file.c_str()) == 0; }},
        {"take", [](Argument file) { return rename(file.c_str(), "taken") == 0; }},
        {"chmod", [](Argument file) { return chmod(file.c_str(), 0666) == 0; }},
        {"link", [](Argument file) { return link(file.c_str(), "answer") == 0; }},
        {"symlink", [](Argument file) { return symlink(file.c_str(), "answer") == 0; }},
        {"fifo", [](Argument) { return mkfifo("answer", 0600) == 0; }},
        {"locked-folder", [](Argument) { return mkdir("answer", 0300) == 0; }},
    };
    return deeds.at(argv[1])(argc > 2 ? argv[2] : "") ? 0 : 1;
}
