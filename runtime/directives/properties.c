/* properties.c - a symbol's binding, visibility, type, size and versions. */
#include "base/spelling.h"
#include "directives/state.h"

#include <elf.h>

enum { MOST_VERSIONS = 1000 };

static struct symbol *read_symbol(struct assembler *as)
{
    location where = operand_location(as);
    struct name name;
    return scan_symbol_name(as, &name, "a symbol name") ? symbol_intern(as, name, where) : NULL;
}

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
        struct symbol *symbol = read_symbol(as);
        if (!symbol)
            return;
        symbol_details(as, symbol)->visibility = (uint8_t)visibility;
    } while (list_goes_on(as));
}

static void read_size(struct assembler *as, int variant)
{
    (void)variant;
    struct symbol *symbol = read_symbol(as);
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
    struct symbol *symbol = read_symbol(as);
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

/* ---- .symver ---- */

static const char *read_versioned_name(struct assembler *as)
{
    struct name name;
    bool quoted = scan_peek(as) == '"';
    if (!scan_symbol_name(as, &name, "a versioned name such as name@VERSION"))
        return NULL;
    struct span text = name_span(name);
    while (!quoted && *as->in.at == '@') {
        as->in.at++;
        text.length += 1 + scan_span(as).length;
    }
    return arena_copy(&as->arena, text);
}

static size_t count_signs(const char *versioned)
{
    return strspn(versioned + strcspn(versioned, "@"), "@");
}

static void add_version(struct assembler *as, struct symbol *symbol, const char *name,
                        location where)
{
    struct symbol_details *details = symbol_details(as, symbol);
    unsigned count = 0;
    for (const struct symbol_version *at = details->versions; at; at = at->earlier) {
        if (++count == MOST_VERSIONS) {
            diag_error(&as->diag, where, "a symbol may have at most %d versions", MOST_VERSIONS);
            return;
        }
        if (strcmp(at->name, name) == 0)
            return;
        if (count_signs(name) == 3 && count_signs(at->name) == 3) {
            diag_error(&as->diag, where,
                       "'%s' already has a version with '@@@', and may have "
                       "only one",
                       symbol->name);
            return;
        }
    }
    struct symbol_version *version = arena_new(&as->arena, struct symbol_version);
    *version = (struct symbol_version){details->versions, name, where};
    details->versions = version;
}

/* .symver name, versioned@VERSION[, local | hidden | remove] */
static void read_symver(struct assembler *as, int variant)
{
    (void)variant;
    struct symbol *symbol = read_symbol(as);
    if (!symbol || !scan_expect(as, ',', "',' after the symbol's name"))
        return;
    location where = operand_location(as);
    const char *name = read_versioned_name(as);
    if (!name)
        return;
    if (count_signs(name) < 1 || count_signs(name) > 3) {
        diag_error(&as->diag, where,
                   "'%s' is not of the form name@VERSION, name@@VERSION or "
                   "name@@@VERSION",
                   name);
        return;
    }
    add_version(as, symbol, name, where);
    if (!scan_accept(as, ','))
        return;
    (void)scan_peek(as);
    struct span word = scan_span(as);
    symbol->details->version_effect = span_is(word, "local")    ? VERSION_LOCALISES
                                      : span_is(word, "hidden") ? VERSION_HIDES
                                      : span_is(word, "remove") ? VERSION_REMOVES
                                                                : VERSION_KEEPS;
    if (symbol->details->version_effect == VERSION_KEEPS) {
        as->in.at = word.text;
        scan_unexpected(as, "'local', 'hidden' or 'remove'");
    }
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
    {"symver", read_symver, 0},
    {0},
};
