/* properties.c - a symbol's binding, visibility, type and size. */
#include "base/spelling.h"
#include "directives/state.h"

#include <elf.h>

/* A list of names may end in a comma. */
static bool list_goes_on(struct assembler *as)
{
    return scan_accept(as, ',') && !scan_at_end(as);
}

/* Once weak, a symbol stays so. */
static void read_binding(struct assembler *as, int flag)
{
    do {
        location where = operand_location(as);
        struct name name;
        if (!(flag == SYMBOL_GLOBAL ? definitions_read_name(as, &name)
                                    : scan_symbol_name(as, &name, "a symbol name")))
            return;
        struct symbol *symbol = symbol_intern(as, name, where);
        if (flag == SYMBOL_GLOBAL && symbol->flags & SYMBOL_SECTION)
            diag_warning(&as->diag, as->statement,
                         "'%s' names a section, so it cannot be made global", symbol->name);
        else if (flag != SYMBOL_GLOBAL || !(symbol->flags & SYMBOL_WEAK))
            symbol->flags = (uint16_t)((symbol->flags & ~SYMBOL_GLOBAL) | flag);
    } while (list_goes_on(as));
}

static void read_visibility(struct assembler *as, int visibility)
{
    do {
        struct symbol *symbol = definitions_read_symbol(as, "a symbol name");
        if (!symbol)
            return;
        symbol_details(as, symbol)->visibility = (uint8_t)visibility;
    } while (list_goes_on(as));
}

static void read_size(struct assembler *as, int variant)
{
    (void)variant;
    struct symbol *symbol = definitions_read_symbol(as, "a symbol name");
    if (!symbol || !scan_expect(as, ',', "',' after the symbol's name"))
        return;
    struct expression *size = arena_new(&as->arena, struct expression);
    parse_expression(as, size);
    if (size->op >= OP_SYMBOL || parse_require_constant(as, size, "the size"))
        symbol_details(as, symbol)->size = size;
}

/* ---- .type ---- */

static const struct symbol_type {
    char spellings[3][22];
    uint8_t type;
    bool unique;
} symbol_types[] = {
    {{"function", "STT_FUNC", "2"}, STT_FUNC, false},
    {{"object", "STT_OBJECT", "1"}, STT_OBJECT, false},
    {{"tls_object", "STT_TLS", "6"}, STT_TLS, false},
    {{"notype", "STT_NOTYPE", "0"}, STT_NOTYPE, false},
    {{"common", "STT_COMMON", "5"}, STT_COMMON, false},
    {{"gnu_indirect_function", "STT_GNU_IFUNC", "10"}, STT_GNU_IFUNC, false},
    {{"gnu_unique_object"}, STT_OBJECT, true},
};

enum { SYMBOL_TYPE_COUNT = sizeof symbol_types / sizeof symbol_types[0] };

static const struct symbol_type *read_type_name(struct assembler *as)
{
    char c = scan_peek(as);
    as->in.at += c == '@' || c == '%' || c == '"';
    location where = operand_location(as);
    struct span word = scan_span(as);
    if (!word.length) {
        scan_unexpected(as, "a symbol type such as @function or @object");
        return NULL;
    }
    as->in.at += *as->in.at == '"';
    for (size_t i = 0; i < SYMBOL_TYPE_COUNT; i++)
        for (size_t j = 0; j < 3; j++)
            if (span_is(word, symbol_types[i].spellings[j]))
                return &symbol_types[i];

    struct spelling spelling = spelling_start(word);
    for (size_t i = 0; i < SYMBOL_TYPE_COUNT; i++)
        spelling_offer(&spelling, symbol_types[i].spellings[0]);
    diag_error(&as->diag, where, "unknown symbol type '%.*s'", TEXT_OF(word));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
    else
        diag_help(&as->diag, "the types are function, object, tls_object, common, notype, "
                             "gnu_indirect_function and gnu_unique_object");
    return NULL;
}

/* Some types are special cases of others. */
static uint8_t general_type(uint8_t type)
{
    return type == STT_GNU_IFUNC ? STT_FUNC : type == STT_TLS ? STT_OBJECT : type;
}

static void set_type(struct assembler *as, struct symbol *symbol, uint8_t type, bool unique)
{
    bool plain_object = type == STT_OBJECT && !unique;
    bool was_unique = symbol->flags & SYMBOL_UNIQUE;
    if (symbol->kind == SYMBOL_COMMON && !plain_object) {
        diag_error(&as->diag, as->statement, "'%s' is a common symbol, so its type must be object",
                   symbol->name);
        return;
    }
    if (symbol->details)
        symbol->details->was_function = false;
    if (type != STT_NOTYPE && !unique && type == general_type(symbol->type) &&
        (plain_object || !was_unique))
        return;
    if (type != STT_NOTYPE && symbol->type != STT_NOTYPE &&
        ((symbol->type != type && symbol->type != general_type(type)) || (was_unique && !unique)))
        diag_warning(&as->diag, as->statement,
                     "symbol '%s' already has another type, which this "
                     "replaces",
                     symbol->name);
    symbol->type = type;
    symbol->flags = (uint16_t)((symbol->flags & ~SYMBOL_UNIQUE) | (unique ? SYMBOL_UNIQUE : 0));
    as->sections.uses_gnu_abi |= unique || type == STT_GNU_IFUNC;
}

static void read_type(struct assembler *as, int variant)
{
    (void)variant;
    struct symbol *symbol = definitions_read_symbol(as, "a symbol name");
    if (!symbol)
        return;
    (void)scan_accept(as, ',');
    const struct symbol_type *row = read_type_name(as);
    if (!row)
        return;
    if (row->type == STT_COMMON && symbol->kind != SYMBOL_COMMON) {
        symbol = symbol_claim(as, name_from(symbol_name(symbol)), as->statement);
        if (!symbol)
            return;
        symbol->kind = SYMBOL_COMMON;
        symbol->flags |= symbol->flags & SYMBOL_WEAK ? 0 : SYMBOL_GLOBAL;
    }
    set_type(as, symbol, row->type == STT_COMMON ? STT_OBJECT : row->type, row->unique);
}

const struct directive property_directives[] = {
    {"global", read_binding, SYMBOL_GLOBAL},
    {"globl", read_binding, SYMBOL_GLOBAL},
    {"xdef", read_binding, SYMBOL_GLOBAL},
    {"weak", read_binding, SYMBOL_WEAK},
    {"local", read_binding, SYMBOL_LOCAL},
    {"internal", read_visibility, STV_INTERNAL},
    {"hidden", read_visibility, STV_HIDDEN},
    {"protected", read_visibility, STV_PROTECTED},
    {"size", read_size, 0},
    {"type", read_type, 0},
    {0},
};
