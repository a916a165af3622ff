/* definition.h - what stands behind the expression of a SYMBOL_EXPRESSION. Private to object/.
 *
 * Definitions form a graph that may be deep, shared or circular. A walk keeps
 * its stack and its results in the definitions themselves, under its own
 * number, so it visits each once, never recurses and has nothing to clean up.
 */
#ifndef ISAGEN_OBJECT_DEFINITION_H
#define ISAGEN_OBJECT_DEFINITION_H

#include "object/symbol.h"

/* A number of bytes from a label, or from an undefined or common symbol. */
struct term {
    int64_t number;
    struct symbol *base; /* NULL for a plain number */
};

enum progress {
    PROGRESS_OPEN, /* on the walk's stack: to meet it again is to have found a cycle */
    PROGRESS_DONE,
    PROGRESS_FAILED,
};

struct definition {
    struct expression expression;
    struct term result;
    struct symbol *caller; /* the symbol below it on the stack */
    uint64_t walk;         /* the last one to visit it */
    uint8_t progress;
    bool lasting; /* no later walk could come to another result */
};

static inline struct definition *definition_of(const struct symbol *symbol)
{
    return (struct definition *)symbol->expression;
}

/* The leftmost operand of an unnamed expression that is not one itself. */
static inline const struct symbol *definition_first_leaf(const struct symbol *symbol)
{
    while (!symbol->length && symbol->kind == SYMBOL_EXPRESSION)
        symbol = symbol->expression->left;
    return symbol;
}

#endif
