/* bytes.h - integers as bytes: fixed widths in either order, and LEB128. */
#ifndef ISAGEN_BASE_BYTES_H
#define ISAGEN_BASE_BYTES_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LEB128_MAX = 10 }; /* bytes for 64 bits */

/* Writes the low size bytes of value; size is at most 8. */
static inline void bytes_store(uint8_t *to, uint64_t value, unsigned size, bool big_endian)
{
    /* Stores that may overlap cover every size without a loop. */
    if (big_endian && size)
        value = __builtin_bswap64(value) >> (64 - 8 * size);
    if (size >= 4) {
        uint32_t first = htole32((uint32_t)value);
        uint32_t last = htole32((uint32_t)(value >> 8 * (size - 4)));
        memcpy(to, &first, sizeof first);
        memcpy(to + size - 4, &last, sizeof last);
    } else if (size) {
        to[0] = (uint8_t)value;
        to[size / 2] = (uint8_t)(value >> 8 * (size / 2));
        to[size - 1] = (uint8_t)(value >> 8 * (size - 1));
    }
}

static inline uint64_t bytes_load(const uint8_t *from, unsigned size, bool big_endian)
{
    uint64_t value = 0;
    for (unsigned i = 0; i < size; i++)
        value = value << 8 | from[big_endian ? i : size - 1 - i];
    return value;
}

/* Returns the number of bytes written. */
static inline unsigned leb128_store(uint8_t *to, int64_t value, bool is_signed)
{
    for (unsigned size = 1;; size++) {
        int64_t rest = is_signed ? value >> 7 : (int64_t)((uint64_t)value >> 7);
        bool last = rest == (is_signed && (value & 0x40) ? -1 : 0);
        *to++ = (uint8_t)((value & 0x7f) | (last ? 0 : 0x80));
        if (last)
            return size;
        value = rest;
    }
}

static inline unsigned leb128_size(int64_t value, bool is_signed)
{
    uint64_t bits = is_signed ? (uint64_t)(value ^ (value >> 63)) << 1 : (uint64_t)value;
    return (70U - (unsigned)__builtin_clzll(bits | 1)) / 7;
}

#endif
