#pragma once

// For a function whose loops are vectorised. AVX2 halves its time, and has no fused multiply-add,
// so every processor gives the same result.
#if defined(__x86_64__) && !defined(__clang__)
#define WIDE_VECTORS [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define WIDE_VECTORS
#endif
