/* operand.h - an operand's expression, reduced to a table row and the bits that it fills. */
#ifndef ISAGEN_RESOLVE_OPERAND_H
#define ISAGEN_RESOLVE_OPERAND_H

#include "resolve/field.h"

struct operand {
    struct isa_operand row;
    struct bits bits;
    const struct operand *also; /* another place where the same value is stored, or NULL */
    uint8_t names;              /* the set of named constants that it takes, or 0 */
    bool is_signed;
    bool bounded; /* row.min and row.max are set */
};

/* Returns false after an error, or with attempt->missing set. */
bool operand_resolve(struct attempt *attempt, const struct node *node, struct operand *operand);

/* The row of the operand that name names, in whichever format has its fields; 0 after an error. */
uint16_t operand_index(struct resolver *r, const struct node *name);

#endif
