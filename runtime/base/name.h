/* name.h - borrowed text, and names that carry their hash.
 *
 * Neither owns its bytes, and neither ends in a NUL. A name's hash ignores
 * case, so one scan serves tables that heed case and tables that do not.
 * isagen stores tables laid out by this hash, so it is part of their format.
 */
#ifndef ISAGEN_BASE_NAME_H
#define ISAGEN_BASE_NAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *text;
    size_t length;
};

struct name {
    const char *text;
    uint32_t length;
    uint32_t hash;
};

/* The two arguments of "%.*s", for a span or a name. */
#define TEXT_OF(piece) (int)(piece).length, (piece).text

static inline struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

static inline bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

static inline bool span_is(struct span span, const char *text)
{
    return span_equals(span, span_of(text));
}

static inline bool span_starts(struct span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.text, prefix, length) == 0;
}

static inline char ascii_lower(char c)
{
    return (char)((unsigned char)(c - 'A') < 26 ? c | 0x20 : c);
}

static inline uint32_t name_hash_step(uint32_t hash, char c)
{
    return hash * 33 + ((unsigned char)c | 0x20U);
}

static inline struct name name_from(struct span span)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < span.length; i++)
        hash = name_hash_step(hash, span.text[i]);
    return (struct name){span.text, (uint32_t)span.length, hash};
}

static inline struct name name_of(const char *text)
{
    return name_from(span_of(text));
}

static inline struct span name_span(struct name name)
{
    return (struct span){name.text, name.length};
}

/* Where a hash's probe starts in a table of 2^bits slots; bits is 1 to 31. */
static inline uint32_t name_slot(uint32_t hash, unsigned bits)
{
    return (hash * 0x9E3779B1U) >> (32 - bits);
}

/* Whether name, in any case, spells the NUL-terminated lower-case word. */
static inline bool name_spells(struct name name, const char *word)
{
    for (uint32_t i = 0; i < name.length; i++)
        if (ascii_lower(name.text[i]) != word[i] || word[i] == '\0')
            return false;
    return word[name.length] == '\0';
}

#endif
