/* effects.h - what an opcode does besides being encoded: traits, reads, writes and uses. */
#ifndef ISAGEN_IMPORT_EFFECTS_H
#define ISAGEN_IMPORT_EFFECTS_H

#include "import/draft.h"

/* The clauses of its `insn` statement. Its operands must have their names. */
const char *effects_clauses(struct draft *draft, const struct plugin_opcode *opcode);

/* Declares the states, ports and units over which bundles can conflict, and who touches them. */
void effects_write(struct draft *draft);

/* Returns NULL, or how the tables differ. What effects_write() adds counts only if whole. */
const char *effects_compare(struct draft *draft, const struct isa *isa,
                            const struct isa_variant *variant, const struct plugin_opcode *opcode,
                            bool whole);

#endif
