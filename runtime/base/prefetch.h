/* prefetch.h - hints that memory is needed soon. Any address will do, even a bad one. */
#ifndef ISAGEN_BASE_PREFETCH_H
#define ISAGEN_BASE_PREFETCH_H

#include <stddef.h>
#include <stdint.h>

/* GCC takes a function that only prefetches to have no effect, and drops the calls to it. */
#define PREFETCHER static inline __attribute__((always_inline)) void

enum { CACHE_LINE = 64 };

PREFETCHER prefetch(const void *base, size_t offset)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic would need a good address */
    __builtin_prefetch((const void *)((uintptr_t)base + offset));
}

/* size must be a constant. */
PREFETCHER prefetch_range(const void *base, size_t offset, size_t size)
{
#pragma GCC unroll 16
    for (size_t at = 0; at < size; at += CACHE_LINE)
        prefetch(base, offset + at);
}

#endif
