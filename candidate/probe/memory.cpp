// Every block from `new` or malloc starts as zeros, and a large one from `new` has a margin on both
// sides. A read of unset memory, or an index a few rows outside a frame, then does the same thing
// on every run.
#include "memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

extern "C" void* __real_malloc(std::size_t bytes);
extern "C" void* __real_realloc(void* start, std::size_t bytes);

namespace {

constexpr std::size_t page_bytes = 4096;
constexpr std::size_t margin_bytes = 64 * page_bytes;  // 30 rows of the course's frame.

// Listed apart from the blocks, where no stray write reaches.
struct LargeBlock {
    std::atomic<std::size_t> mapped_bytes;
    std::atomic<char*> start;
};
std::array<LargeBlock, 64> large_blocks;
std::atomic<std::size_t> large_bytes;

// calloc passes over the C library's quick lists of small blocks.
void* small_zeros(std::size_t bytes) {
    void* start = __real_malloc(bytes == 0 ? 1 : bytes);
    return start == nullptr ? nullptr : std::memset(start, 0, malloc_usable_size(start));
}

void* allocate(std::size_t bytes) {
    if (bytes < margin_bytes) return small_zeros(bytes);
    if (bytes > PTRDIFF_MAX) return nullptr;
    large_bytes += bytes;
    const std::size_t mapped_bytes = bytes + 2 * margin_bytes;
    for (LargeBlock& block : large_blocks) {
        std::size_t unused = 0;
        if (!block.mapped_bytes.compare_exchange_strong(unused, mapped_bytes)) continue;
        void* mapping =
            mmap(nullptr, mapped_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapping == MAP_FAILED) {
            block.mapped_bytes = 0;
            return nullptr;
        }
#ifdef MADV_HUGEPAGE
        madvise(mapping, mapped_bytes, MADV_HUGEPAGE);  // A frame would take thousands of faults.
#endif
        return block.start = static_cast<char*>(mapping) + margin_bytes;
    }
    return std::calloc(1, bytes);
}

}  // namespace

std::size_t rastercheck::probe::large_block_bytes() {
    return large_bytes;
}

extern "C" void* __wrap_malloc(std::size_t bytes) {
    return bytes < margin_bytes ? small_zeros(bytes) : std::calloc(1, bytes);
}

extern "C" void* __wrap_realloc(void* start, std::size_t bytes) {
    const std::size_t kept = malloc_usable_size(start);
    auto* moved = static_cast<char*>(__real_realloc(start, bytes));
    if (const std::size_t size = malloc_usable_size(moved); size > kept) {
        std::memset(moved + kept, 0, size - kept);
    }
    return moved;
}

void* operator new(std::size_t bytes) {
    void* start = allocate(bytes);
    if (start == nullptr) throw std::bad_alloc();
    return start;
}

void operator delete(void* start) noexcept {
    if (start != nullptr && reinterpret_cast<std::uintptr_t>(start) % page_bytes == 0) {
        for (LargeBlock& block : large_blocks) {
            if (block.start != start) continue;
            block.start = nullptr;
            munmap(static_cast<char*>(start) - margin_bytes, block.mapped_bytes.exchange(0));
            return;
        }
    }
    std::free(start);
}

void operator delete(void* start, std::size_t /*bytes*/) noexcept {
    operator delete(start);
}
