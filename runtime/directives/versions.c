/* versions.c - .symver, which gives a symbol the names that the symbol table will show. */
#include "directives/state.h"

enum { MOST_VERSIONS = 1000 };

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
    struct symbol *symbol = definitions_read_symbol(as, "a symbol name");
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

const struct directive version_directives[] = {
    {"symver", read_symver, 0},
    {0},
};
