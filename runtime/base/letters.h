/* letters.h - read text several characters at a time.
 *
 * A loop over a word's characters ends on a branch that no processor predicts.
 * These have none. Text is `padded` if 16 bytes past its end may be read.
 */
#ifndef ISAGEN_BASE_LETTERS_H
#define ISAGEN_BASE_LETTERS_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LETTERS_IN_WORD = 8, LETTERS_IN_VECTOR = 16 };

typedef uint8_t letters_vector __attribute__((vector_size(LETTERS_IN_VECTOR)));
typedef int8_t letters_flags __attribute__((vector_size(LETTERS_IN_VECTOR))); /* each 0 or -1 */

static inline uint64_t letters_word(const void *text)
{
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return le64toh(word);
}

static inline uint64_t letters_half(const void *text)
{
    uint32_t half;
    memcpy(&half, text, sizeof half);
    return le32toh(half);
}

static inline uint64_t letters_pair(const void *text)
{
    uint16_t pair;
    memcpy(&pair, text, sizeof pair);
    return le16toh(pair);
}

/* Up to 8 characters as one number, the first lowest. */
static inline uint64_t letters_load(const char *text, size_t count, bool padded)
{
    static const uint8_t masks[16] = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};
    const uint8_t *at = (const uint8_t *)text;
    if (padded)
        return letters_word(at) & letters_word(masks + LETTERS_IN_WORD - count);
    if (count >= 4)
        return letters_half(at) | letters_half(at + count - 4) << 8 * (count - 4);
    if (count >= 2)
        return letters_pair(at) | letters_pair(at + count - 2) << 8 * (count - 2);
    return count ? *at : 0;
}

/* A place for such a number in a table of 2^bits. */
static inline uint32_t letters_slot(uint64_t letters, unsigned bits)
{
    return (uint32_t)(letters * 0x9E3779B97F4A7C15U >> (64 - bits));
}

/* For texts so short, as a rule, that a call to memcmp() costs more than the comparison. */
static inline bool letters_equal(const char *a, const char *b, size_t count)
{
    if (count < LETTERS_IN_WORD)
        return letters_load(a, count, false) == letters_load(b, count, false);
    size_t last = count - LETTERS_IN_WORD;
    for (size_t at = 0; at < last; at += LETTERS_IN_WORD)
        if (letters_word(a + at) != letters_word(b + at))
            return false;
    return letters_word(a + last) == letters_word(b + last);
}

static inline letters_vector letters_at(const char *at)
{
    letters_vector text;
    memcpy(&text, at, sizeof text);
    return text;
}

enum { LETTERS_MOST_SUMMED = UINT8_MAX / LETTERS_IN_VECTOR };

/* Adds up counts, each of which is at most LETTERS_MOST_SUMMED. */
static inline unsigned letters_sum(letters_flags counts)
{
    uint64_t halves = letters_word(&counts) + letters_word((const char *)&counts + LETTERS_IN_WORD);
    return (unsigned)(halves * 0x0101010101010101U >> 56);
}

/* How many of the flags are set before the first that is not. */
static inline unsigned letters_leading_portably(letters_flags flags)
{
    uint64_t low = ~letters_word(&flags);
    uint64_t high = ~letters_word((const char *)&flags + LETTERS_IN_WORD);
    return low    ? (unsigned)__builtin_ctzll(low) / 8
           : high ? (unsigned)__builtin_ctzll(high) / 8 + LETTERS_IN_WORD
                  : LETTERS_IN_VECTOR;
}

static inline unsigned letters_leading(letters_flags flags)
{
#ifdef __SSE2__
    typedef char plain_vector __attribute__((vector_size(LETTERS_IN_VECTOR)));
    return (unsigned)__builtin_ctz(~(unsigned)__builtin_ia32_pmovmskb128((plain_vector)flags));
#else
    return letters_leading_portably(flags);
#endif
}

/* One signed comparison, which every vector unit has. */
static inline letters_flags letters_between(letters_vector text, uint8_t first, uint8_t last)
{
    return (letters_flags)(text + (uint8_t)(INT8_MAX - last)) >
           (int8_t)(INT8_MAX - 1 - (last - first));
}

/* Which of the next 16 characters of padded text are ASCII letters, digits, dots or underscores. */
static inline letters_flags letters_of_names(const char *at)
{
    letters_vector text = letters_at(at);
    return letters_between(text | 0x20, 'a', 'z') | letters_between(text, '0', '9') |
           (text == '.') | (text == '_');
}

#endif
