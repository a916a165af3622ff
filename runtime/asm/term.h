/* term.h - work out the tables' expressions over an instruction's arguments. */
#ifndef ISAGEN_ASM_TERM_H
#define ISAGEN_ASM_TERM_H

#include "asm/instruction.h"

/* Returns false if the value depends on a symbolic argument. */
bool term_evaluate(const struct assembler *as, const struct instruction *instruction,
                   uint32_t first, int64_t *value);

/* Condition 0 always holds; one that cannot be worked out does not. */
static inline bool term_holds(const struct assembler *as, const struct instruction *instruction,
                              uint32_t condition)
{
    int64_t value;
    return condition == 0 || (term_evaluate(as, instruction, condition, &value) && value);
}

#endif
