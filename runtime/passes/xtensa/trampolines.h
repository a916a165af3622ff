/* trampolines.h - islands of jumps that extend the reach of others. */
#ifndef ISAGEN_PASSES_XTENSA_TRAMPOLINES_H
#define ISAGEN_PASSES_XTENSA_TRAMPOLINES_H

#include "passes/xtensa/xtensa.h"

void trampolines_after_jump(struct trampolines *trampolines);

/* Returns false if islands are off, or the open piece can have none. */
bool trampolines_count_instruction(struct trampolines *trampolines);

/* Sends the jump of an inverted branch through islands if need be. Returns the bytes that adds. */
int64_t trampolines_route_branch(struct xtensa *x, struct piece *piece, struct sweep *sweep);

#endif
