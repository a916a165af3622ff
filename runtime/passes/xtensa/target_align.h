/* target_align.h - widen and pad to align branch targets. */
#ifndef ISAGEN_PASSES_XTENSA_TARGET_ALIGN_H
#define ISAGEN_PASSES_XTENSA_TARGET_ALIGN_H

#include "passes/xtensa/xtensa.h"

/* The grow function of narrow, borrowed and gap tails; its state is the struct xtensa. */
int64_t target_align_grow(struct assembler *as, void *state, struct piece *piece,
                          struct sweep *sweep);

#endif
