/* definitions.c - the directives that assign a symbol its value. */
#include "directives/state.h"

/* flag is SYMBOL_VARIABLE, SYMBOL_LAZY or 0. The value is read first, so that the name in it
 * still has its old meaning. */
static void assign(struct assembler *as, struct name name, location where, unsigned flag)
{
    if (name.length == 1 && name.text[0] == '.') {
        padding_org(as, false);
        return;
    }
    struct expression value;
    (flag == SYMBOL_LAZY ? parse_lazy_expression : parse_expression)(as, &value);
    if (value.op < OP_SYMBOL && !parse_require_constant(as, &value, "the symbol's value"))
        value = expression_constant(0); /* so that its uses bring no more errors */

    struct symbol *symbol = symbol_find(as, name);
    if (symbol && symbol->kind != SYMBOL_UNDEFINED && flag != SYMBOL_VARIABLE) {
        symbol_report_redefinition(as, symbol, where);
        return;
    }
    symbol = symbol_claim(as, name, where);
    if (!symbol)
        return;
    symbol->flags |= (uint16_t)flag;
    symbol_equate(as, symbol, &value);
}

void directives_assign(struct assembler *as, struct name name, location where, bool lazy)
{
    assign(as, name, where, lazy ? SYMBOL_LAZY : SYMBOL_VARIABLE);
}

bool definitions_read_name(struct assembler *as, struct name *name)
{
    location where = operand_location(as);
    struct span text;
    if (*as->in.at != '"')
        return scan_symbol_name(as, name, "a symbol name");
    if (!scan_string(as, &text, "a symbol name"))
        return false;
    *name = name_from(text);
    return scan_check_name(as, text, where);
}

struct symbol *definitions_read_symbol(struct assembler *as, const char *what)
{
    location where = operand_location(as);
    struct name name;
    return scan_symbol_name(as, &name, what) ? symbol_intern(as, name, where) : NULL;
}

static bool read_name_and_comma(struct assembler *as, struct name *name, location *where)
{
    *where = operand_location(as);
    return definitions_read_name(as, name) && scan_expect(as, ',', "',' after the symbol's name");
}

static void read_assignment(struct assembler *as, int flag)
{
    struct name name;
    location where;
    if (read_name_and_comma(as, &name, &where))
        assign(as, name, where, (unsigned)flag);
}

/* .lsym name, constant */
static void read_lsym(struct assembler *as, int variant)
{
    (void)variant;
    struct name name;
    location where;
    int64_t number;
    if (!read_name_and_comma(as, &name, &where) ||
        !parse_constant(as, &number, "the symbol's value"))
        return;
    struct symbol *symbol = symbol_claim(as, name, where);
    struct expression value = expression_constant(number);
    if (symbol)
        symbol_equate(as, symbol, &value);
}

/* .weakref alias, target */
static void read_weakref(struct assembler *as, int variant)
{
    (void)variant;
    struct name name;
    struct name target;
    location where;
    if (!read_name_and_comma(as, &name, &where) || !definitions_read_name(as, &target))
        return;
    struct symbol *alias = symbol_claim(as, name, where);
    if (!alias)
        return;
    struct expression value = expression_symbol(symbol_intern_weakly(as, target, where), 0);
    alias->flags |= SYMBOL_WEAKREF;
    if (symbol_has_local_name(alias) && !as->options->keep_locals)
        value.left->flags |= SYMBOL_USED; /* GNU as counts any temporary as used */
    symbol_equate(as, alias, &value);
}

const struct directive definition_directives[] = {
    {"set", read_assignment, SYMBOL_VARIABLE},
    {"equ", read_assignment, SYMBOL_VARIABLE},
    {"equiv", read_assignment, 0},
    {"eqv", read_assignment, SYMBOL_LAZY},
    {"lsym", read_lsym, 0},
    {"weakref", read_weakref, 0},
    {0},
};
