/* vec.c - growth of arrays, and text built in one. */
#include "base/vec.h"

#include <stdio.h>

void *vec_grow(struct arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t size)
{
    if (wanted > UINT32_MAX)
        arena->exhausted(arena->context);
    size_t grown = *capacity ? (size_t)*capacity * 2 : (64 + size - 1) / size;
    if (grown < wanted || grown > UINT32_MAX)
        grown = wanted;
    items = arena_grow(arena, items, *capacity * size, grown * size);
    *capacity = (uint32_t)grown;
    return items;
}

void text_format(struct arena *arena, struct text *text, const char *format, ...)
{
    vec_reserve(arena, text, 1);
    for (;;) {
        size_t room = text->capacity - text->count;
        va_list arguments;
        va_start(arguments, format);
        size_t length = (size_t)vsnprintf(text->items + text->count, room, format, arguments);
        va_end(arguments);
        if (length < room) {
            text->count += (uint32_t)length;
            return;
        }
        vec_reserve(arena, text, (size_t)(uint32_t)length + 1);
    }
}

const char *text_string(struct arena *arena, struct text *text)
{
    vec_reserve(arena, text, 1);
    text->items[text->count] = '\0';
    return text->items;
}
