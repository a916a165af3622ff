/* expansion.h - write a ranged instruction as its step. */
#ifndef ISAGEN_PASSES_XTENSA_EXPANSION_H
#define ISAGEN_PASSES_XTENSA_EXPANSION_H

#include "passes/xtensa/xtensa.h"

/* The write function of ranged and borrowed tails; its state is the struct xtensa. */
void expansion_write(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes);

#endif
