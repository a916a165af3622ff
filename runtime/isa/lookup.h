/* lookup.h - find rows of the tables by what the source calls them. */
#ifndef ISAGEN_ISA_LOOKUP_H
#define ISAGEN_ISA_LOOKUP_H

#include "base/name.h"
#include "isa/tables.h"

static inline bool isa_gate_open(const struct isa *isa, unsigned gate, uint64_t features)
{
    const struct isa_gate *row = &isa->gates[gate];
    return gate == 0 || ((!row->any || (row->any & features)) && !(row->all & ~features));
}

/* All of these ignore case unless they say otherwise, and give NULL or 0 for an unknown name. */
const struct isa_mnemonic *isa_find_mnemonic(const struct isa *isa, struct name name);
const struct isa_name *isa_find_suffix(const struct isa *isa, struct name name);

/* For these two, case counts if registers are reserved. */
unsigned isa_find_modifier(const struct isa *isa, struct name name);
const struct isa_name *isa_find_register(const struct isa *isa, struct name name);

const struct isa_name *isa_find_constant(const struct isa *isa, unsigned set, struct name name,
                                         uint64_t features);

/* By its ELF name, in capitals. */
unsigned isa_find_reloc(const struct isa *isa, struct span name);

/* How an operand, or size bytes of data, takes a symbol with this modifier; NULL if it does not. */
const struct isa_reference *
isa_operand_reference(const struct isa *isa, const struct isa_operand *operand, unsigned modifier);
const struct isa_reference *isa_data_reference(const struct isa *isa, unsigned size,
                                               unsigned modifier);

/* The first name of a register, for messages. */
const char *isa_register_name(const struct isa *isa, unsigned file, int64_t number);

#endif
