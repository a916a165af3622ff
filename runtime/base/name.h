/* name.h - borrowed text, and names that carry their hash.
 *
 * Neither owns its bytes, and neither ends in a NUL. A name's hash ignores
 * case, so one scan serves tables that heed case and tables that do not.
 * isagen stores tables laid out by this hash, so it is part of their format.
 */
#ifndef ISAGEN_BASE_NAME_H
#define ISAGEN_BASE_NAME_H

#include "base/letters.h"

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

/* The last two characters are added unmixed, the last one shifted by this much. The table of
 * symbols keeps a series of labels together by that. */
enum { NAME_LAST_SHIFT = 8, NAME_UNMIXED_BITS = 4 };

static inline __attribute__((always_inline)) struct name name_hashed(struct span span, bool padded)
{
    const uint64_t any_case = 0x2020202020202020U;
    const uint64_t factor = 0x9E3779B97F4A7C15U;
    const char *at = span.text;
    size_t ending = span.length < 2 ? span.length : 2;
    size_t left = span.length - ending;
    uint64_t mixed = 0;
    for (; left > LETTERS_IN_WORD; left -= LETTERS_IN_WORD, at += LETTERS_IN_WORD) {
        mixed = (mixed ^ (letters_word(at) | any_case)) * factor;
        mixed ^= mixed >> 32;
    }
    mixed = (mixed ^ (letters_load(at, left, padded) | any_case)) * factor;
    uint32_t hash = (uint32_t)(mixed >> (32 + NAME_UNMIXED_BITS) << NAME_UNMIXED_BITS);
    if (ending)
        hash += (uint32_t)(letters_load(at + left, ending, padded) | (uint16_t)any_case);
    return (struct name){span.text, (uint32_t)span.length, hash};
}

static inline struct name name_from(struct span span)
{
    return name_hashed(span, false);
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

/* Whether span, in any case, spells the NUL-terminated lower-case word. */
static inline bool span_spells(struct span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (ascii_lower(span.text[i]) != word[i] || word[i] == '\0')
            return false;
    return word[span.length] == '\0';
}

static inline bool name_spells(struct name name, const char *word)
{
    return span_spells(name_span(name), word);
}

#endif
