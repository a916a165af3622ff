/* conflicts.h - whether operations can be issued together. */
#ifndef ISAGEN_PASSES_XTENSA_CONFLICTS_H
#define ISAGEN_PASSES_XTENSA_CONFLICTS_H

#include "passes/xtensa/xtensa.h"

/* One thing that an operation reads or writes. */
struct access {
    const struct isa_resource *resource; /* NULL for registers */
    unsigned file;
    int64_t first, count; /* the registers; for a unit, its stage */
    bool reads, writes;
};

/* All of them. It can be used again for another operation. */
struct footprint {
    const struct instruction *instruction;
    VEC(struct access) accesses;
};

void conflicts_survey(struct assembler *as, const struct instruction *instruction,
                      struct footprint *footprint);

enum conflict { CONFLICT_NONE, CONFLICT_READ, CONFLICT_ERROR };

/* These need only an instruction's variant and arguments, and report any error. */
enum conflict conflicts_between(struct assembler *as, const struct footprint *first,
                                const struct footprint *second);
bool conflicts_within(struct assembler *as, const struct instruction *instruction);
bool conflicts_over_units(struct assembler *as, const struct instruction *const *operations,
                          unsigned count);
bool conflicts_writes(const struct isa *isa, const struct instruction *instruction, unsigned file,
                      unsigned number);

#endif
