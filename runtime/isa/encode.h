/* encode.h - between operand values, instruction words and bytes.
 *
 * Pure functions of the tables. isagen's checks run these same functions, so
 * what it proves holds for the assemblers that it generates.
 */
#ifndef ISAGEN_ISA_ENCODE_H
#define ISAGEN_ISA_ENCODE_H

#include "isa/tables.h"

/* A miss is routine, since the matcher tries the next form and relaxation the next step. */
enum fit { FIT_OK, FIT_OUT_OF_RANGE, FIT_MISALIGNED };

/* What an operand's value counts from in an instruction at pc; 0 unless it is pc-relative. */
static inline int64_t operand_base(const struct isa_operand *operand, int64_t pc)
{
    int64_t mask = (int64_t)operand->base_alignment - 1;
    switch (operand->base) {
    case BASE_PC:
        return pc;
    case BASE_PC_DOWN:
        return pc & ~mask;
    case BASE_PC_UP:
        return (pc + mask) & ~mask;
    default:
        return 0;
    }
}

/* What a modifier with a width makes of a constant. */
static inline int64_t modifier_select(const struct isa_modifier *modifier, int64_t value)
{
    uint64_t bits = ((uint64_t)value + (uint64_t)modifier->bias)
                    << (64 - modifier->shift - modifier->width);
    return modifier->is_signed ? (int64_t)bits >> (64 - modifier->width)
                               : (int64_t)(bits >> (64 - modifier->width));
}

enum fit operand_encode_listed(const struct isa *isa, const struct isa_operand *operand,
                               int64_t value, uint64_t *raw);

/* value is a register's number, a constant, or an address less operand_base(). */
static inline enum fit operand_encode(const struct isa *isa, const struct isa_operand *operand,
                                      int64_t value, uint64_t *raw)
{
    if ((value < operand->min || value > operand->max) && !operand->truncates)
        return FIT_OUT_OF_RANGE;
    if (operand->excluded >> (value & 63) & 1)
        return FIT_OUT_OF_RANGE;
    uint64_t offset = *raw = (uint64_t)value - (uint64_t)operand->bias;
    if (operand->scale == 1)
        return FIT_OK;
    if (operand->scale == 0) {
        uint64_t listed; /* which lets raw stay in a register */
        enum fit fit = operand_encode_listed(isa, operand, value, &listed);
        *raw = listed;
        return fit;
    }

    /* The scale is a power of two or its negative. */
    unsigned shift = (unsigned)__builtin_ctz((unsigned)operand->scale);
    if (offset & ((1U << shift) - 1))
        return FIT_MISALIGNED;
    *raw = (operand->scale < 0 ? -offset : offset) >> shift;
    return FIT_OK;
}

/* Flips the bits of word that the runs copy from raw. */
static inline void runs_place(const struct isa_run *run, unsigned count, uint64_t raw,
                              struct isa_word *word)
{
    for (; count; count--, run++)
        word->half[run->to / 64] ^= (raw >> run->from & ~0ULL >> (64 - run->width)) << run->to % 64;
}

static inline void placement_put(const struct isa *isa, const struct isa_placement *placement,
                                 uint64_t raw, struct isa_word *word)
{
    runs_place(isa->runs + placement->first_run, placement->run_count, raw, word);
}

/* Encodes value into word, whose field must be zero, through a placement and any that continue
 * it. */
enum fit placement_encode(const struct isa *isa, const struct isa_placement *placement,
                          int64_t value, struct isa_word *word);

/* The inverse. Returns false if the field holds bits that no value gives. */
bool placement_decode(const struct isa *isa, const struct isa_placement *placement,
                      const struct isa_word *word, int64_t *value);

/* The same as placement_encode(), on the stored instruction that starts at bytes. */
enum fit placement_patch(const struct isa *isa, const struct isa_placement *placement,
                         int64_t value, uint8_t *bytes, bool big_endian);

/* size and trailer count bytes. */
void word_store(const struct isa *isa, const struct isa_word *word, unsigned size, unsigned trailer,
                bool big_endian, uint8_t *bytes);
struct isa_word word_load(const struct isa *isa, const uint8_t *bytes, unsigned size,
                          unsigned trailer, bool big_endian);

#endif
