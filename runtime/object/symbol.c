/* symbol.c - the definition of symbols: labels, assignments and what they pass on. */
#include "object/assembler.h"
#include "object/definition.h"
#include "object/numbered.h"

#include <elf.h>

void symbol_report_redefinition(struct assembler *as, const struct symbol *symbol, location where)
{
    if (symbol->flags & SYMBOL_SECTION)
        diag_error(&as->diag, where, "symbol '%s' is already defined, as the name of a section",
                   symbol->name);
    else
        diag_error(&as->diag, where, "symbol '%s' is already defined", symbol->name);
    if (symbol->where != NOWHERE)
        diag_note(&as->diag, symbol->where, "'%s' is first defined here", symbol->name);
    if (symbol->kind == SYMBOL_LABEL && !(symbol->flags & SYMBOL_SECTION))
        diag_help(&as->diag, "rename one, or use a numbered label such as '1:', which may repeat");
}

static struct symbol *reclaim(struct assembler *as, struct symbol *symbol, struct name name,
                              location where)
{
    if (!(symbol->flags & SYMBOL_VARIABLE)) {
        symbol_report_redefinition(as, symbol, where);
        return NULL;
    }
    if (symbol->flags & SYMBOL_USED)
        symbol = symbol_replace(as, symbol, name);
    if (symbol->details) { /* GNU as forgets the visibility here, and a size that is known */
        symbol->details->visibility = STV_DEFAULT;
        if (symbol_size(symbol) && symbol_size(symbol)->op == OP_CONSTANT)
            symbol->details->size = NULL;
    }
    symbol->flags &= (uint16_t)~SYMBOL_VARIABLE;
    symbol->kind = SYMBOL_UNDEFINED;
    symbol->value = 0;
    symbol->where = where;
    return symbol;
}

struct symbol *symbol_claim(struct assembler *as, struct name name, location where)
{
    struct symbol *symbol = symbol_intern(as, name, where);
    if (symbol->kind != SYMBOL_UNDEFINED)
        return reclaim(as, symbol, name, where);
    symbol->where = where;
    return symbol;
}

void symbol_place(struct assembler *as, struct symbol *symbol)
{
    if (as->in_struct) {
        symbol->kind = SYMBOL_CONSTANT;
        symbol->value = as->struct_offset;
        return;
    }
    symbol->kind = SYMBOL_LABEL;
    symbol->piece = as->current->open;
    symbol->value = subsection_offset(as->current);
}

/* GNU as lets a label repeat at one position, and lets one in .data settle a common symbol. */
static bool may_place_again(const struct assembler *as, const struct symbol *symbol)
{
    if (symbol->flags & SYMBOL_VARIABLE)
        return false;
    if (as->in_struct)
        return symbol->kind == SYMBOL_CONSTANT && symbol->value == as->struct_offset;
    if (symbol->kind == SYMBOL_COMMON)
        return symbol->value == 0 || as->current->section == as->sections.data;
    return symbol->kind == SYMBOL_LABEL && symbol->piece == as->current->open &&
           symbol->value == subsection_offset(as->current);
}

struct symbol *symbol_define_label(struct assembler *as, struct name name, location where)
{
    struct symbol *symbol = symbol_intern(as, name, where);
    if (symbol->kind != SYMBOL_UNDEFINED && !may_place_again(as, symbol)) {
        symbol = reclaim(as, symbol, name, where);
        if (!symbol)
            return NULL;
    }
    symbol->where = where;
    symbol_place(as, symbol);
    as->symbols.scope += !symbol_has_local_name(symbol);
    return symbol;
}

static struct symbol *unnamed(struct assembler *as)
{
    return symbol_create(as, span_of(""), as->statement);
}

struct symbol *symbol_at(struct assembler *as, struct piece *piece, uint32_t offset)
{
    struct symbol *symbol = unnamed(as);
    symbol->kind = SYMBOL_LABEL;
    symbol->piece = piece;
    symbol->value = offset;
    return symbol;
}

struct symbol *symbol_here(struct assembler *as)
{
    struct symbol *symbol = unnamed(as);
    symbol_place(as, symbol);
    return symbol;
}

static void give_expression(struct assembler *as, struct symbol *symbol,
                            const struct expression *value)
{
    if (value->op < OP_SYMBOL) {
        symbol->kind = SYMBOL_CONSTANT;
        symbol->value = value->number;
        return;
    }
    struct definition *definition = arena_new(&as->arena, struct definition);
    definition->expression = *value;
    if (value->where == NOWHERE)
        definition->expression.where = symbol->where;
    symbol->kind = SYMBOL_EXPRESSION;
    symbol->expression = &definition->expression;
    if (symbol->length)
        vec_push(&as->arena, &as->symbols.equated, symbol);
}

struct symbol *symbol_for(struct assembler *as, const struct expression *expression)
{
    if (expression->op == OP_SYMBOL && expression->number == 0)
        return expression->left;
    struct symbol *symbol = unnamed(as);
    give_expression(as, symbol, expression);
    return symbol;
}

void symbol_equate(struct assembler *as, struct symbol *symbol, const struct expression *value)
{
    const struct symbol *original = value->op == OP_SYMBOL ? value->left : NULL;
    if (original && !(symbol->flags & SYMBOL_WEAKREF))
        symbol_inherit(as, symbol, original);
    if (original && original->kind == SYMBOL_LABEL &&
        !(symbol->flags & (SYMBOL_LAZY | SYMBOL_WEAKREF))) {
        symbol->kind = SYMBOL_LABEL;
        symbol->piece = original->piece;
        symbol->value = (int64_t)((uint64_t)original->value + (uint64_t)value->number);
    } else {
        give_expression(as, symbol, value);
    }
}

void symbol_add_file(struct assembler *as, struct span name)
{
    struct symbol *symbol = symbol_create(as, name, as->statement);
    symbol->kind = SYMBOL_CONSTANT;
    symbol->type = STT_FILE;
    vec_push(&as->arena, &as->symbols.files, symbol);
}

struct symbol_details *symbol_details(struct assembler *as, struct symbol *symbol)
{
    if (!symbol->details)
        symbol->details = arena_new(&as->arena, struct symbol_details);
    return symbol->details;
}

void symbol_inherit(struct assembler *as, struct symbol *alias, const struct symbol *original)
{
    /* Where the two have types, the higher number wins; thread-local is not passed on. */
    uint8_t type = original->type != STT_TLS      ? original->type
                   : symbol_is_function(original) ? STT_FUNC
                                                  : STT_OBJECT;
    if (alias->type != STT_TLS && alias->type < type)
        alias->type = type;

    const struct expression *own = symbol_size(alias);
    if (symbol_size(original) && (!own || (own->op == OP_CONSTANT && own->number == 0)))
        symbol_details(as, alias)->size = symbol_size(original);
}

const char *symbol_display_name(struct assembler *as, const struct symbol *symbol)
{
    if (symbol->flags & SYMBOL_NUMBERED) {
        const char *digits = symbol->name + strlen(".L");
        int count = (int)strspn(digits, "0123456789");
        return arena_format(&as->arena, "%.*s%s", count, digits,
                            digits[count] == DOLLAR_MARK     ? "$"
                            : symbol->flags & SYMBOL_AWAITED ? "f"
                                                             : "b");
    }
    if (symbol->length)
        return symbol->name;
    if (symbol->kind == SYMBOL_EXPRESSION)
        return symbol_display_name(as, definition_first_leaf(symbol));
    return symbol->kind == SYMBOL_CONSTANT
               ? arena_format(&as->arena, "%lld", (long long)symbol->value)
               : ".";
}
