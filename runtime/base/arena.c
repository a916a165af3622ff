/* arena.c - blocks of zeroed pages from the kernel, handed out in order.
 *
 * Page faults are the main cost of memory here, and one huge page costs as much
 * as some forty small ones. So an arena starts with small pages, a few at a call, and
 * goes over to huge ones once the job is seen to be large. For the same reason
 * the buffers that arrays have outgrown are used again.
 */
#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef ARENA_GUARDED
#include <sanitizer/asan_interface.h>
enum { GUARD = 16 }; /* poisoned bytes after each allocation */
#else
#define ASAN_POISON_MEMORY_REGION(at, size) ((void)(at), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(at, size) ((void)(at), (void)(size))
enum { GUARD = 0 };
#endif

enum {
    SMALL_STEP = 16 << 10,    /* of small pages asked for at once */
    SMALL_REQUEST = 24 << 10, /* a larger one is the sign of a large job ... */
    SMALL_TOTAL = 256 << 10,  /* ... and so is this much in all */
    HUGE_PAGE = 2 << 20,
    LARGEST_BLOCK = 16 << 20,
    LARGE = 1 << ARENA_LARGE_BITS,
    LEAST_SCRAP = 256,
    LEAST_SLICE = 4096, /* of fresh memory */
};

/* A free range, which is zero but for this header. */
struct arena_scrap {
    struct arena_scrap *next;
    size_t size;
};

struct arena_block {
    struct arena_block *older;
    struct arena_block *newer; /* kept for large allocations only */
    size_t size;               /* of the mapping, this header included */
    size_t padding;
};

static _Noreturn void give_up(struct arena *arena)
{
    arena->exhausted(arena->context);
    abort();
}

static size_t mapping_size(struct arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        give_up(arena);
    return (size + sizeof(struct arena_block) + HUGE_PAGE - 1) & ~(size_t)(HUGE_PAGE - 1);
}

static struct arena_block *adopt(struct arena *arena, void *mapping, size_t size)
{
    if (mapping == MAP_FAILED)
        give_up(arena);
    (void)madvise(mapping, size, MADV_HUGEPAGE);
    struct arena_block *block = mapping;
    block->size = size;
    return block;
}

/* Only an aligned range can be a huge page, so this maps more and gives back both ends. */
static struct arena_block *map_block(struct arena *arena, size_t size)
{
    size_t slack = HUGE_PAGE - (size_t)getpagesize();
    char *mapping =
        mmap(NULL, size + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        give_up(arena);
    size_t before = -(uintptr_t)mapping & (HUGE_PAGE - 1);
    if (before)
        (void)munmap(mapping, before);
    if (before < slack)
        (void)munmap(mapping + before + size, slack - before);
    return adopt(arena, mapping + before, size);
}

static void unmap_block(struct arena_block *block)
{
    ASAN_UNPOISON_MEMORY_REGION(block, block->size);
    (void)munmap(block, block->size);
}

static char *block_end(struct arena_block *block)
{
    return (char *)block + block->size;
}

static void use_block(struct arena *arena, struct arena_block *block)
{
    arena->blocks = block;
    arena->fresh = (char *)(block + 1);
    ASAN_POISON_MEMORY_REGION(arena->fresh, (size_t)(block_end(block) - arena->fresh));
}

static struct arena_block *map_small_block(struct arena *arena)
{
    struct arena_block *block =
        mmap(NULL, SMALL_TOTAL, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        give_up(arena);
    block->size = SMALL_TOTAL;
    return block;
}

static void add_block(struct arena *arena)
{
    size_t last = arena->blocks ? arena->blocks->size : 0;
    size_t huge = last < HUGE_PAGE ? HUGE_PAGE : last < LARGEST_BLOCK ? 2 * last : LARGEST_BLOCK;
    struct arena_block *block =
        arena->is_large_job ? map_block(arena, huge) : map_small_block(arena);
    block->older = arena->blocks;
    use_block(arena, block);
    arena->ready = arena->is_large_job ? block_end(block) : (char *)block;
}

static char *take_fresh(struct arena *arena, size_t size)
{
    bool fits = arena->blocks && size <= (size_t)(block_end(arena->blocks) - arena->fresh) &&
                (arena->is_large_job || size < SMALL_REQUEST);
    if (!fits) {
        arena->is_large_job |= arena->blocks || size >= SMALL_REQUEST;
        add_block(arena);
    }
    char *memory = arena->fresh;
    arena->fresh += size;
    if (arena->fresh > arena->ready) {
        size_t more =
            ((size_t)(arena->fresh - arena->ready) + SMALL_STEP - 1) & -(size_t)SMALL_STEP;
        (void)madvise(arena->ready, more, MADV_POPULATE_WRITE);
        arena->ready += more;
    }
    return memory;
}

static unsigned log2_of(size_t size)
{
    return 63U - (unsigned)__builtin_clzll(size);
}

/* Under a guard nothing is used twice, so that a stale pointer is always caught. */
static void keep_scrap(struct arena *arena, void *zeros, size_t size)
{
    if (size < LEAST_SCRAP || GUARD)
        return;
    struct arena_scrap *scrap = zeros;
    *scrap = (struct arena_scrap){arena->scraps[log2_of(size)], size};
    arena->scraps[log2_of(size)] = scrap;
}

/* A free range of at least *size bytes; *size becomes its real size. */
static char *take_range(struct arena *arena, size_t *size)
{
    for (unsigned bin = log2_of(*size | LEAST_SCRAP); bin < ARENA_LARGE_BITS; bin++) {
        struct arena_scrap *scrap = arena->scraps[bin];
        if (scrap && scrap->size >= *size) {
            arena->scraps[bin] = scrap->next;
            *size = scrap->size;
            return memset(scrap, 0, sizeof *scrap);
        }
    }
    *size = *size < LEAST_SLICE ? LEAST_SLICE : *size;
    return take_fresh(arena, *size);
}

static void link_large(struct arena *arena, struct arena_block *block)
{
    if (block->older)
        block->older->newer = block;
    *(block->newer ? &block->newer->older : &arena->large) = block;
}

static void *alloc_large(struct arena *arena, size_t size)
{
    struct arena_block *block = map_block(arena, mapping_size(arena, size));
    block->older = arena->large;
    link_large(arena, block);
    return block + 1;
}

static void unmap_all(struct arena_block *block)
{
    while (block) {
        struct arena_block *older = block->older;
        unmap_block(block);
        block = older;
    }
}

void arena_init(struct arena *arena, void (*exhausted)(void *context), void *context)
{
    *arena = (struct arena){.exhausted = exhausted, .context = context};
}

void arena_reset(struct arena *arena)
{
    struct arena_block *only = arena->blocks;
    if (!only || only->older || arena->large) {
        arena_release(arena);
        arena->is_large_job = only;
        return;
    }
    ASAN_UNPOISON_MEMORY_REGION(only, only->size);
    char *used = arena->end == arena->fresh ? arena->next : arena->fresh;
    memset(only + 1, 0, (size_t)(used - (char *)(only + 1)));
    memset(arena->scraps, 0, sizeof arena->scraps);
    arena->next = arena->end = NULL;
    use_block(arena, only);
}

void arena_release(struct arena *arena)
{
    unmap_all(arena->large);
    unmap_all(arena->blocks);
    arena_init(arena, arena->exhausted, arena->context);
}

void *arena_alloc_slowly(struct arena *arena, size_t size)
{
    if (size >= LARGE)
        return alloc_large(arena, size);

    size_t rounded = ((size + 7) & ~(size_t)7) + GUARD;
    if (rounded >= (size_t)(arena->end - arena->next)) {
        /* Requests go on in the larger of the two remainders. */
        size_t room = rounded;
        char *range = take_range(arena, &room);
        if (range == arena->end) {
            arena->end += room;
        } else if (room - rounded >= (size_t)(arena->end - arena->next)) {
            keep_scrap(arena, arena->next, (size_t)(arena->end - arena->next));
            arena->next = range;
            arena->end = range + room;
        } else {
            keep_scrap(arena, range + rounded, room - rounded);
            ASAN_UNPOISON_MEMORY_REGION(range, size);
            return range;
        }
    }
    void *memory = arena->next;
    arena->next += rounded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_grow(struct arena *arena, void *memory, size_t old_size, size_t new_size)
{
    if (old_size < LARGE) {
        void *grown =
            new_size < LARGE ? arena_alloc(arena, new_size) : alloc_large(arena, new_size);
        if (old_size)
            memcpy(grown, memory, old_size);
        arena_drop(arena, memory, old_size);
        return grown;
    }
    struct arena_block *block = (struct arena_block *)memory - 1;
    size_t size = mapping_size(arena, new_size);
    if (size > block->size) {
        block = adopt(arena, mremap(block, block->size, size, MREMAP_MAYMOVE), size);
        link_large(arena, block);
    }
    return block + 1;
}

void arena_drop(struct arena *arena, void *memory, size_t size)
{
    if (size < LARGE) {
        if (size >= LEAST_SCRAP)
            keep_scrap(arena, memset(memory, 0, size), size & ~(size_t)7);
        ASAN_POISON_MEMORY_REGION(memory, size);
        return;
    }
    struct arena_block *block = (struct arena_block *)memory - 1;
    if (block->older)
        block->older->newer = block->newer;
    *(block->newer ? &block->newer->older : &arena->large) = block->older;
    unmap_block(block);
}

char *arena_copy(struct arena *arena, struct span text)
{
    char *copy = arena_alloc(arena, text.length + 1);
    return text.length ? memcpy(copy, text.text, text.length) : copy;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        give_up(arena);
    char *text = arena_alloc(arena, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
