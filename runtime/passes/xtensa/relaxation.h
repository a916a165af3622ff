/* relaxation.h - instructions that grow until they reach their targets. */
#ifndef ISAGEN_PASSES_XTENSA_RELAXATION_H
#define ISAGEN_PASSES_XTENSA_RELAXATION_H

#include "passes/xtensa/issue.h"
#include "passes/xtensa/ranged.h"

/* NULL if the instruction has no steps. *spare is what GNU as sets aside for them. */
struct ranged *relaxation_plan(struct relaxation *relaxation, const struct packet *packet,
                               unsigned slot, unsigned *spare);

/* Its instruction has been appended to piece. */
void relaxation_reserve(struct relaxation *relaxation, struct ranged *ranged, struct piece *piece);

/* How far the distance from pc to a target may change before an operand fails to hold it; negative
 * if it does not. */
int64_t relaxation_slack(const struct isa *isa, const struct isa_operand *operand, uint32_t pc,
                         uint32_t target);

#endif
