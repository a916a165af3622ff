/* encode.c - turn operand values into instruction bits, and back.
 *
 * Nothing here knows which instruction set it serves.
 */
#include "isa/encode.h"

#include "base/bytes.h"

enum fit operand_encode_listed(const struct isa *isa, const struct isa_operand *operand,
                               int64_t value, uint64_t *raw)
{
    if (operand->kind == OPERAND_POSITIVE || operand->kind == OPERAND_NEGATIVE) {
        *raw = operand->kind == OPERAND_POSITIVE ? value > 0 : value < 0;
        return FIT_OK;
    }
    for (*raw = 0; *raw < operand->values.count; ++*raw)
        if (isa->values[operand->values.first + *raw] == value)
            return FIT_OK;
    return FIT_OUT_OF_RANGE;
}

enum fit placement_encode(const struct isa *isa, const struct isa_placement *placement,
                          int64_t value, struct isa_word *word)
{
    for (;; placement++) {
        uint64_t raw;
        enum fit fit = operand_encode(isa, &isa->operands[placement->operand], value, &raw);
        if (fit != FIT_OK)
            return fit;
        placement_put(isa, placement, raw, word);
        if (!placement->continues)
            return FIT_OK;
    }
}

/* Of the values that leave these bits in a field of this width, the least in range. */
static bool linear_decode(const struct isa_operand *operand, uint64_t raw, unsigned width,
                          int64_t *value)
{
    int64_t period = (int64_t)(operand->scale < 0 ? -operand->scale : operand->scale) << width;
    int64_t least = operand->truncates ? 0 : operand->min;
    int64_t above = (operand->bias + (int64_t)raw * operand->scale - least) % period;
    *value = least + (above < 0 ? above + period : above);
    while (*value <= operand->max && operand->excluded >> (*value & 63) & 1)
        *value += period;
    return *value <= operand->max;
}

bool placement_decode(const struct isa *isa, const struct isa_placement *placement,
                      const struct isa_word *word, int64_t *value)
{
    const struct isa_operand *operand = &isa->operands[placement->operand];
    uint64_t raw = 0;
    unsigned width = 0;
    for (unsigned i = 0; i < placement->run_count; i++) {
        const struct isa_run *run = &isa->runs[placement->first_run + i];
        raw |= (word->half[run->to / 64] >> run->to % 64 & ~0ULL >> (64 - run->width)) << run->from;
        width += run->width;
    }
    if (operand->scale != 0)
        return linear_decode(operand, raw, width, value);
    *value = raw < operand->values.count ? isa->values[operand->values.first + raw] : 0;
    return raw < operand->values.count;
}

enum fit placement_patch(const struct isa *isa, const struct isa_placement *placement,
                         int64_t value, uint8_t *bytes, bool big_endian)
{
    struct isa_word word = {0};
    enum fit fit = placement_encode(isa, placement, value, &word);
    if (fit != FIT_OK)
        return fit;
    unsigned size = isa->formats[placement->format].size;
    unsigned trailer = 0;
    for (unsigned i = 0; i < placement->run_count && placement->offset; i++)
        trailer += isa->runs[placement->first_run + i].width / 8;
    uint8_t field[ISA_MAX_BYTES];
    word_store(isa, &word, size, trailer, big_endian, field);
    for (unsigned i = 0; i < size + trailer; i++)
        bytes[i] |= field[i];
    return FIT_OK;
}

/* Reorders a unit of up to 8 bytes between its value and its stored form read as little-endian.
 * Doing so twice gives the value back. */
static inline uint64_t reorder(const struct isa *isa, uint64_t bits, unsigned size, bool big_endian)
{
    unsigned word = isa->settings.word_bytes;
    if (!big_endian && !word)
        return bits;
    bits = __builtin_bswap64(bits) >> (64 - 8 * size);
    if (!big_endian && word >= 2)
        bits = (bits & 0x00FF00FF00FF00FFULL) << 8 | (bits >> 8 & 0x00FF00FF00FF00FFULL);
    if (!big_endian && word >= 4)
        bits = (bits & 0x0000FFFF0000FFFFULL) << 16 | (bits >> 16 & 0x0000FFFF0000FFFFULL);
    return !big_endian && word == 8 ? bits << 32 | bits >> 32 : bits;
}

/* Where the two halves of a word are stored: they make a long bundle, or else an instruction
 * and its trailer. */
struct halves {
    unsigned at[2], size[2];
};

static inline struct halves halves_of(const struct isa *isa, unsigned size, unsigned trailer,
                                      bool big_endian)
{
    if (size <= 8)
        return (struct halves){{0, size}, {size, trailer}};
    bool high_first = big_endian || isa->settings.word_bytes;
    return (struct halves){{high_first ? size - 8 : 0, high_first ? 0 : 8}, {8, size - 8}};
}

void word_store(const struct isa *isa, const struct isa_word *word, unsigned size, unsigned trailer,
                bool big_endian, uint8_t *bytes)
{
    struct halves halves = halves_of(isa, size, trailer, big_endian);
#pragma GCC unroll 2
    for (unsigned i = 0; i < 2; i++)
        if (halves.size[i])
            bytes_store(bytes + halves.at[i],
                        reorder(isa, word->half[i], halves.size[i], big_endian), halves.size[i],
                        false);
}

struct isa_word word_load(const struct isa *isa, const uint8_t *bytes, unsigned size,
                          unsigned trailer, bool big_endian)
{
    struct halves halves = halves_of(isa, size, trailer, big_endian);
    struct isa_word word = {0};
    for (unsigned i = 0; i < 2 && halves.size[i]; i++)
        word.half[i] = reorder(isa, bytes_load(bytes + halves.at[i], halves.size[i], false),
                               halves.size[i], big_endian);
    return word;
}
