/* vec.h - arrays that grow inside an arena. A zeroed one is empty.
 *
 * Items move when the array grows, so keep indices into it, not pointers.
 * The macros evaluate their vec argument more than once.
 */
#ifndef ISAGEN_BASE_VEC_H
#define ISAGEN_BASE_VEC_H

#include "base/arena.h"

#define VEC(type)          \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Returns the items, with room for at least wanted of them. */
void *vec_grow(struct arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t size);

/* Makes room for extra more items. */
#define vec_reserve(arena, vec, extra)                                                   \
    ((size_t)(vec)->count + (extra) > (vec)->capacity                                    \
         ? (void)((vec)->items =                                                         \
                      vec_grow(arena, (vec)->items, &(vec)->capacity,                    \
                               (size_t)(vec)->count + (extra), sizeof((vec)->items[0]))) \
         : (void)0)

/* Adds an item and returns its address. It is zero unless count was lowered before. */
#define vec_add(arena, vec) (vec_reserve(arena, vec, 1), &(vec)->items[(vec)->count++])

#define vec_push(arena, vec, ...)                            \
    do {                                                     \
        __typeof__((vec)->items[0]) pushed_ = (__VA_ARGS__); \
        *vec_add(arena, vec) = pushed_;                      \
    } while (0)

#define vec_last(vec) (&(vec)->items[(vec)->count - 1])

/* Visits each item through the pointer item. The array must not grow meanwhile. */
#define vec_each(item, vec)                                \
    for (__typeof__((vec)->items[0]) *item = (vec)->items; \
         (item) && (item) < (vec)->items + (vec)->count; (item)++)

/* Bytes being gathered into text. */
struct text {
    char *items;
    uint32_t count;
    uint32_t capacity;
};

static inline void text_append(struct arena *arena, struct text *text, struct span more)
{
    if (more.length == 0)
        return;
    vec_reserve(arena, text, more.length);
    memcpy(text->items + text->count, more.text, more.length);
    text->count += (uint32_t)more.length;
}

void text_format(struct arena *arena, struct text *text, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The text so far with a NUL after it, valid until the text next changes. */
const char *text_string(struct arena *arena, struct text *text);

static inline struct span text_span(const struct text *text)
{
    return (struct span){text->items ? text->items : "", text->count};
}

#endif
