/* arena.h - memory that is released all at once.
 *
 * Everything an assembly allocates comes from its arena, so abandoning one
 * at any point leaks nothing. Allocation never returns failure: it calls the
 * arena's exhausted(), which must not return.
 */
#ifndef ISAGEN_BASE_ARENA_H
#define ISAGEN_BASE_ARENA_H

#include "base/name.h"

#include <stdarg.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_GUARDED 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__)
#define ARENA_GUARDED 1
#endif

enum { ARENA_LARGE_BITS = 20 }; /* a buffer of 2^20 bytes or more gets its own mapping */

struct arena {
    char *next; /* the free, zeroed range that requests are cut from while they fit */
    char *end;
    char *fresh;                                  /* the newest block is unused from here on ... */
    char *ready;                                  /* ... and has its pages up to here */
    struct arena_block *blocks;                   /* newest first */
    struct arena_block *large;                    /* allocations with a mapping of their own */
    struct arena_scrap *scraps[ARENA_LARGE_BITS]; /* other free ranges, by the log2 of their size */
    bool is_large_job;
    void (*exhausted)(void *context);
    void *context;
};

void arena_init(struct arena *arena, void (*exhausted)(void *context), void *context);

/* Forgets every allocation. Small jobs that follow one another soon make no system call. */
void arena_reset(struct arena *arena);
void arena_release(struct arena *arena);

void *arena_alloc_slowly(struct arena *arena, size_t size);

/* Zeroed memory, aligned to 8 bytes. */
static inline void *arena_alloc(struct arena *arena, size_t size)
{
#ifndef ARENA_GUARDED
    if (size < (size_t)(arena->end - arena->next)) {
        void *memory = arena->next;
        arena->next += (size + 7) & ~(size_t)7;
        return memory;
    }
#endif
    return arena_alloc_slowly(arena, size);
}

#define arena_new(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define arena_array(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))

/* Grows memory, which is NULL or came from here with old_size; the new part is zero. Only the
 * returned address is valid. Large buffers are remapped rather than copied. */
void *arena_grow(struct arena *arena, void *memory, size_t old_size, size_t new_size);

/* Gives back a buffer from arena_grow() early, for later requests to use. */
void arena_drop(struct arena *arena, void *memory, size_t size);

/* These return NUL-terminated text. */
char *arena_copy(struct arena *arena, struct span text);
char *arena_format(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

#endif
