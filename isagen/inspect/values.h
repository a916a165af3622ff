/* values.h - the values that an operand takes, and the bits that hold them. */
#ifndef ISAGEN_INSPECT_VALUES_H
#define ISAGEN_INSPECT_VALUES_H

#include "asm/instruction.h"

enum { MOST_BOUNDARIES = 64 };

struct boundaries {
    int64_t items[MOST_BOUNDARIES];
    unsigned count;
};

struct isa_word values_mask(const struct isa *isa, uint32_t first_run, unsigned run_count);

/* The bits of a placement and of the one that continues it. */
struct isa_word values_placement_mask(const struct isa *isa, const struct isa_placement *placement);

/* Every value of an operand is among its candidates, but some of those may be excluded. */
uint64_t values_count(const struct isa_operand *operand);
int64_t values_candidate(const struct isa *isa, const struct isa_operand *operand, uint64_t index);

/* Candidate `index` of `count` that are spread evenly from the first to the last. */
int64_t values_spread(const struct isa *isa, const struct isa_operand *operand, uint64_t index,
                      uint64_t count);

bool values_fit(const struct isa *isa, const struct isa_placement *placement, int64_t value);

/* Values that the placement takes: its ends, those beside a gap or a change of sign, every entry
 * of a short list, and enough others to tell each bit of the field from each other. */
struct boundaries values_boundaries(const struct isa *isa, const struct isa_placement *placement);

/* Whether a value of the operand is an address, which is not known when a form is chosen. */
bool values_are_addresses(const struct isa *isa, const struct isa_operand *operand);

/* The argument that gives an operand this value. */
struct argument values_argument(const struct isa_operand *operand, int64_t value);

#endif
