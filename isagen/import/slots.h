/* slots.h - the bundles of a core: where each field lies in each slot, and what the slot holds. */
#ifndef ISAGEN_IMPORT_SLOTS_H
#define ISAGEN_IMPORT_SLOTS_H

#include "import/draft.h"

/* Lets this name mean the operand's field in every slot of a bundle that holds the opcode.
 * Returns false, and changes nothing, if in one of them it means other bits already. */
bool slots_claim(struct draft *draft, const struct plugin_opcode *opcode,
                 const xtensa_operand_internal *operand, const char *field);

/* A slice, or a join of slices, of what `whole` names; that has the bits `within`, or with NULL
 * is the instruction. */
const char *slots_slices(struct draft *draft, const char *whole, const struct bits *within,
                         const struct bits *bits);

/* The fixed bits of an opcode in a slot, as a number. */
const char *slots_opcode_bits(struct draft *draft, const struct plugin_opcode *opcode,
                              const struct plugin_slot *slot);

void slots_write(struct draft *draft);

#endif
