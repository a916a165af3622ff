/* lines.c - mutate text by whole lines and words, which keeps most of it meaningful. */
#include "base/name.h"

#include <ctype.h>
#include <stdlib.h>

size_t LLVMFuzzerMutate(char *data, size_t size, size_t room);

/* The seed is that of rand_r(). */
static size_t below(unsigned *seed, size_t bound)
{
    return bound ? (size_t)rand_r(seed) % bound : 0;
}

static struct span some_lines(unsigned *seed, struct span text, size_t count)
{
    size_t start = below(seed, text.length);
    while (start && text.text[start - 1] != '\n')
        start--;
    size_t end = start;
    while (end < text.length && count)
        count -= text.text[end++] == '\n';
    return (struct span){text.text + start, end - start};
}

static bool in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '.';
}

/* The next word or number from a random place; empty if there is none. */
static struct span some_word(unsigned *seed, struct span text, bool is_number)
{
    size_t start = below(seed, text.length);
    while (start < text.length &&
           ((start && in_word(text.text[start - 1])) || !in_word(text.text[start]) ||
            is_number != (isdigit((unsigned char)text.text[start]) != 0)))
        start++;
    size_t end = start;
    while (end < text.length && in_word(text.text[end]))
        end++;
    return (struct span){text.text + start, end - start};
}

/* Both spans may lie in data. Returns the new size, or the old one if there is no room. */
static size_t replace(char *data, size_t size, size_t room, struct span old, struct span new)
{
    size_t at = (size_t)(old.text - data);
    char *copy = size - old.length + new.length <= room ? malloc(new.length + 1) : NULL;
    if (!copy)
        return size;
    memcpy(copy, new.text, new.length);
    memmove(data + at + new.length, old.text + old.length, size - at - old.length);
    memcpy(data + at, copy, new.length);
    free(copy);
    return size - old.length + new.length;
}

size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t room, unsigned seed)
{
    /* clang-format off */
    static const char *const edges[] = {
        "0", "1", "2", "3", "4", "8", "16", "31", "32", "33", "63", "64", "65", "127", "128", "255",
        "256", "2048", "65535", "65536", "131072", "262144", "-1", "-128", "0x7fffffff",
        "0x80000000", "0xfffffffc", "0xffffffff", "0x100000000", "0x7fffffffffffffff",
        "-0x7fffffffffffffff", "0x8000000000000000", "0x123456789abcdef01",
    };
    /* clang-format on */
    struct span text = {data, size};
    struct span old;
    struct span new = span_of("");
    switch (below(&seed, 8)) {
    case 0:
        old = some_lines(&seed, text, 1);
        break;
    case 1:
        old = some_lines(&seed, text, 0);
        new = some_lines(&seed, text, 1 + below(&seed, 3));
        break;
    case 2:
    case 3:
        old = some_word(&seed, text, below(&seed, 4) == 0);
        new = some_word(&seed, text, below(&seed, 4) == 0);
        break;
    case 4:
        old = some_word(&seed, text, true);
        new = span_of(edges[below(&seed, sizeof edges / sizeof *edges)]);
        break;
    default:
        return LLVMFuzzerMutate(data, size, room);
    }
    return replace(data, size, room, old, new);
}

size_t LLVMFuzzerCustomCrossOver(const char *first, size_t size, const char *second,
                                 size_t second_size, char *out, size_t room, unsigned seed)
{
    size = size < room ? size : room;
    memcpy(out, first, size);
    struct span place = some_lines(&seed, (struct span){out, size}, 0);
    size_t count = (size_t)1 << below(&seed, 5);
    return replace(out, size, room, place,
                   some_lines(&seed, (struct span){second, second_size}, count));
}
