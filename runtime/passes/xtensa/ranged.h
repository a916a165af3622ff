/* ranged.h - what is kept of an instruction that may have to grow. */
#ifndef ISAGEN_PASSES_XTENSA_RANGED_H
#define ISAGEN_PASSES_XTENSA_RANGED_H

#include "passes/xtensa/xtensa.h"

/* A symbol, or NULL, and an offset. There is no padding between, as it serves as a key. */
struct stop {
    struct symbol *symbol;
    int64_t offset;
};

static inline struct expression stop_expression(struct stop stop)
{
    return stop.symbol ? expression_symbol(stop.symbol, stop.offset)
                       : expression_constant(stop.offset);
}

/* The detail of TAIL_RANGED and TAIL_BORROWED. A large file has tens of thousands, so each keeps
 * only what it takes to make its instruction again. */
struct ranged {
    const struct piece *aim;         /* holds the target; NULL if only the linker can tell */
    const struct ranged *later;      /* one that was read soon after it, or NULL */
    const struct isa_operand *reach; /* of the present step; NULL if that reaches anywhere */
    uint32_t aim_offset;
    uint8_t step;      /* 0 as it was written */
    uint8_t size;      /* of its packet */
    bool is_aimed : 1; /* aim is up to date */
    bool is_call : 1;
    bool is_long_call : 1;
    bool is_branch : 1;
    bool is_jump : 1;
    bool jumps : 1;           /* the step branches over a jump to the target */
    bool follows : 1;         /* the step comes after the bundle, not in its slot */
    bool may_lack_island : 1; /* that is no error, or it has been reported */
    uint8_t modifier;

    struct stop target;
    struct symbol *literal;              /* reserved for it, or NULL */
    const struct isa_encoding *encoding; /* in a bundle; else NULL */
    location where;
    uint16_t mnemonic, rule;
    uint8_t count, target_argument;
    struct kept_argument {
        int32_t number;
        uint8_t class, file;
    } arguments[];
};

/* For a walk over pieces, which meets these in the order read. */
PREFETCHER ranged_look_ahead(const struct ranged *ranged)
{
    prefetch_range(ranged->later, 0, sizeof *ranged + CACHE_LINE / 2);
}

/* NULL unless the target is a label, with or without an offset. */
static inline const struct symbol *ranged_label(const struct ranged *ranged)
{
    const struct symbol *symbol = ranged->target.symbol;
    return symbol && symbol->kind == SYMBOL_LABEL ? symbol : NULL;
}

/* Finds the piece that holds its target, which is to be done again if that changes. */
void ranged_aim(struct ranged *ranged, const struct section *section);

/* Between sweeps, and after them. */
static inline uint32_t ranged_target_address(const struct ranged *ranged)
{
    return ranged->aim->address + ranged->aim_offset;
}

/* Where a sweep expects the target of the piece's instruction. The drift moves a later one. */
static inline uint32_t ranged_expected_address(const struct sweep *sweep, const struct piece *piece,
                                               int64_t drift)
{
    const struct ranged *ranged = piece->detail;
    return sweep_piece_address(sweep, ranged->aim) + ranged->aim_offset +
           (ranged->aim->order > piece->order ? (uint32_t)drift : 0);
}

/* A record of a matched instruction's arguments; the caller fills in the rest. */
struct ranged *ranged_keep(struct assembler *as, const struct instruction *instruction);

/* The instruction as it was read, but with its present target. */
void ranged_restore(const struct assembler *as, const struct ranged *ranged,
                    struct instruction *instruction);

/* Steps count from 1. The second returns false if the step does not apply. */
const struct isa_step *ranged_step(const struct isa *isa, const struct ranged *ranged,
                                   unsigned step);
bool ranged_build_step(const struct assembler *as, const struct ranged *ranged, unsigned step,
                       struct sequence *sequence);

/* Whether the piece ends with a branch or jump to the next instruction. */
bool ranged_goes_to_next(const struct piece *piece, bool has_addresses);

/* Whether that becomes a no-op, as old hardware may miss the end of a loop after it. */
bool ranged_is_dropped(const struct xtensa *x, const struct piece *piece);

#endif
