/* lazy.c - the meaning of a .eqv symbol at the place where it is used.
 *
 * A use copies the symbol's expression, with `.` as the present position and
 * each variable as its name stands now. Only the original is ever lazy.
 *
 * GNU as makes no copy of a name that was used before its .eqv, so relocations
 * go on naming it. That is followed wherever the value comes out the same.
 */
#include "object/assembler.h"
#include "object/definition.h"

enum { LAZY_DEPTH_LIMIT = 10000 };

struct copying {
    struct assembler *as;
    uint64_t walk;
    unsigned depth;
    bool too_deep;
    bool varies; /* the walk has met `.`, or a variable that has changed */
};

static struct symbol *copy(struct copying *copying, struct symbol *symbol)
{
    struct assembler *as = copying->as;
    copying->varies |= symbol == as->symbols.dot || symbol->flags & SYMBOL_REPLACED;
    if (symbol == as->symbols.dot)
        return symbol_here(as);
    if (symbol->flags & SYMBOL_REPLACED) {
        symbol = symbol_find(as, name_from(symbol_name(symbol)));
        symbol->flags |= SYMBOL_USED;
    }
    symbol_consult(symbol, as->options->keep_locals);
    if (symbol->kind != SYMBOL_EXPRESSION || !(symbol->flags & SYMBOL_LAZY))
        return symbol;

    /* A cycle is left in place, for the final evaluation to report. */
    struct definition *definition = definition_of(symbol);
    if (definition->walk == copying->walk)
        return definition->progress == PROGRESS_OPEN ? symbol : definition->caller;
    if (copying->depth == LAZY_DEPTH_LIMIT) {
        copying->too_deep = true;
        return symbol;
    }
    definition->walk = copying->walk;
    definition->progress = PROGRESS_OPEN;

    struct expression expression = definition->expression;
    copying->depth++;
    expression.left = copy(copying, expression.left);
    if (expression.op >= OP_SUBTRACT)
        expression.right = copy(copying, expression.right);
    copying->depth--;

    definition->progress = PROGRESS_DONE;
    if (symbol->flags & SYMBOL_CONSULTED && !copying->varies)
        return definition->caller = symbol;
    definition->caller = symbol_for(as, &expression);
    if (definition->caller != expression.left) /* GNU as passes on the type, but not the size */
        definition->caller->type = symbol->type;
    return definition->caller;
}

struct symbol *symbol_instantiate(struct assembler *as, struct symbol *lazy, location where)
{
    struct copying copying = {.as = as, .walk = ++as->symbols.evaluation};
    struct symbol *instance = copy(&copying, lazy);
    if (!copying.too_deep)
        return instance;
    diag_error(&as->diag, where, "the definition of '%s' is nested more than %d deep", lazy->name,
               LAZY_DEPTH_LIMIT);
    diag_help(&as->diag, "define its parts with .set instead of .eqv");
    return NULL;
}
