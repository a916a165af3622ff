/* constant.c - operands whose value must be known while reading, and why one is not. */
#include "syntax/operand.h"

/* A symbol that keeps the expression from being known. The search follows one path, for a
 * bounded number of steps, since definitions may be circular. */
static struct symbol *obstacle(struct assembler *as, const struct expression *expression)
{
    enum { STEPS = 100 };
    struct symbol *symbol = NULL;
    for (unsigned step = 0; step < STEPS; step++) {
        struct expression left = expression_symbol(expression->left, 0);
        symbol = expression->left;
        if (expression->op >= OP_SUBTRACT &&
            (expression->right->kind == SYMBOL_UNDEFINED || expression_fold(as, &left)))
            symbol = expression->right;
        if (symbol->kind != SYMBOL_EXPRESSION)
            break;
        expression = symbol->expression;
    }
    return symbol;
}

bool parse_require_constant(struct assembler *as, struct expression *expression, const char *what)
{
    if (expression_fold(as, expression))
        return true;
    if (expression->op == OP_ABSENT)
        scan_unexpected(as, what);
    if (expression->op == OP_BIG)
        diag_error(&as->diag, expression->where, "%s does not fit in 64 bits", what);
    if (expression->op < OP_SYMBOL)
        return false;

    struct symbol *symbol = obstacle(as, expression);
    const char *name = symbol_display_name(as, symbol);
    if (symbol->kind == SYMBOL_UNDEFINED) {
        diag_error(&as->diag, expression->where,
                   "%s must be a constant, but '%s' is not defined at this point", what, name);
        diag_help(&as->diag, "define '%s' before this line", name);
        if (!(symbol->flags & SYMBOL_MISSED))
            vec_push(&as->arena, &as->symbols.missed, symbol);
        symbol->flags |= SYMBOL_MISSED;
    } else if (symbol->kind == SYMBOL_CONSTANT) {
        diag_error(&as->diag, expression->where, "%s has no value: division by zero", what);
    } else {
        diag_error(&as->diag, expression->where,
                   "%s must be a constant, but depends on the address of '%s', which is not "
                   "known yet",
                   what, name);
        diag_help(&as->diag, "addresses are settled only at the end; store the value as data, "
                             "or test it with '.errif'");
    }
    return false;
}

static bool read_constant(struct assembler *as, int64_t *value, bool optional, const char *what)
{
    struct expression expression;
    parse_expression_inline(as, &expression);
    if (optional && expression.op == OP_ABSENT)
        return true;
    if (expression.op != OP_CONSTANT && !parse_require_constant(as, &expression, what))
        return false;
    *value = expression.number;
    return true;
}

bool parse_constant(struct assembler *as, int64_t *value, const char *what)
{
    return read_constant(as, value, false, what);
}

bool parse_optional_constant(struct assembler *as, int64_t *value, const char *what)
{
    return read_constant(as, value, true, what);
}
