// Clang's OpenMP aborts without shared memory, which the sandbox closes. It gets a file in the
// program's own folder: a name is a slash and then a file's name.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

extern "C" int shm_open(const char* name, int oflag, mode_t mode) {
    return open(name + 1, oflag, mode);
}

extern "C" int shm_unlink(const char* name) {
    return unlink(name + 1);
}
