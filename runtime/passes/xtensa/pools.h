/* pools.h - places for literals in the text section. */
#ifndef ISAGEN_PASSES_XTENSA_POOLS_H
#define ISAGEN_PASSES_XTENSA_POOLS_H

#include "passes/xtensa/xtensa.h"

/* Each does nothing unless literals go in the text section. */
void pools_open_site(struct literal_pools *pools);
void pools_after_jump(struct literal_pools *pools);
void pools_count_instruction(struct literal_pools *pools);

/* Literals for the code in `text` come next in the current subsection. */
void pools_direct(struct literal_pools *pools, const struct section *text);

#endif
