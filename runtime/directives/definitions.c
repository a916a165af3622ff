/* definitions.c - the directives that give a symbol its value: assignments and commons. */
#include "directives/state.h"

#include <elf.h>
#include <inttypes.h>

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

/* ---- Commons ---- */

/* `name, size`; the comma may be left out. Returns NULL if there is nothing more to do. */
static struct symbol *read_common_start(struct assembler *as, int64_t *size)
{
    location where = operand_location(as);
    struct name name;
    if (!definitions_read_name(as, &name))
        return NULL;
    (void)scan_accept(as, ',');
    if (!parse_constant(as, size, "the size"))
        return NULL;
    if (*size < 0 || *size > UINT32_MAX) {
        diag_warning(&as->diag, where,
                     "the size %" PRId64 " is not between 0 and 4294967295; '%.*s' stays undefined",
                     *size, TEXT_OF(name));
        scan_skip_statement(as);
        return NULL;
    }
    struct symbol *symbol = symbol_intern(as, name, where);
    if (symbol->kind != SYMBOL_COMMON)
        return symbol_claim(as, name, where);
    if (symbol->value && symbol->value != *size) {
        diag_warning(&as->diag, where,
                     "the size of '%s' is already %" PRId64 "; it is not changed to %" PRId64,
                     symbol->name, symbol->value, *size);
        *size = symbol->value;
    }
    return symbol;
}

static bool read_common_alignment(struct assembler *as, int64_t *bytes, location *where)
{
    *where = operand_location(as);
    if (!parse_constant(as, bytes, "the alignment"))
        return false;
    if (*bytes < 0) {
        diag_warning(&as->diag, *where, "the alignment %" PRId64 " is negative; 0 is assumed",
                     *bytes);
        *bytes = 0;
    }
    return true;
}

static void make_object(struct symbol *symbol)
{
    if (symbol->type == STT_NOTYPE)
        symbol->type = STT_OBJECT;
}

static void place_in_bss(struct assembler *as, struct symbol *symbol, int64_t size, unsigned log2)
{
    struct expression *kept = arena_new(&as->arena, struct expression);
    *kept = expression_constant(size);
    symbol_details(as, symbol)->size = kept;
    emit_local_common(as, symbol, (uint64_t)size, log2);
    make_object(symbol);
}

/* Sun's assemblers name a segment where the alignment would stand. It changes nothing. */
static bool read_common_segment(struct assembler *as)
{
    location where = operand_location(as);
    struct span name;
    if (!scan_string(as, &name, "a segment name"))
        return false;
    if (span_is(name, "bss") || span_is(name, ".bss") || span_is(name, "data") ||
        span_is(name, ".data"))
        return true;
    diag_error(&as->diag, where, "a common symbol's segment must be \"bss\" or \"data\"");
    return false;
}

/* .comm name, size[, alignment] */
static void read_comm(struct assembler *as, int thread_local)
{
    int64_t size;
    int64_t alignment = 0;
    location where = NOWHERE;
    struct symbol *symbol = read_common_start(as, &size);
    if (!symbol)
        return;
    bool local = symbol->flags & SYMBOL_LOCAL;
    if (scan_accept(as, ',')) {
        bool named = scan_peek(as) == '"';
        if (!(named ? read_common_segment(as) : read_common_alignment(as, &alignment, &where)))
            return;
        local = local && !named;
    }
    unsigned log2;
    if (!local) {
        symbol->kind = SYMBOL_COMMON;
        symbol->value = size;
        symbol->flags |= symbol->flags & SYMBOL_WEAK ? 0 : SYMBOL_GLOBAL;
        symbol_details(as, symbol)->alignment = (uint32_t)alignment;
        make_object(symbol);
    } else if (padding_log2(as, alignment, where, &log2)) {
        place_in_bss(as, symbol, size, log2);
        symbol->flags &= (uint16_t)~SYMBOL_GLOBAL;
    }
    if (thread_local)
        symbol->type = STT_TLS;
}

static void read_local_common(struct assembler *as, unsigned largest_log2, bool takes_alignment)
{
    int64_t size;
    struct symbol *symbol = read_common_start(as, &size);
    if (!symbol)
        return;
    unsigned log2 = 0;
    while (log2 < largest_log2 && size >> (log2 + 1))
        log2++;
    int64_t alignment;
    location where;
    if (takes_alignment && scan_accept(as, ',') &&
        !(read_common_alignment(as, &alignment, &where) &&
          padding_log2(as, alignment, where, &log2)))
        return;
    place_in_bss(as, symbol, size, log2);
    if (takes_alignment) { /* this form also undoes .global */
        symbol->flags &= (uint16_t)~SYMBOL_GLOBAL;
    } else if (scan_peek(as) == ',') {
        diag_error(&as->diag, scan_location(as), "'.lcomm' takes no alignment on this target");
        diag_help(&as->diag, "write '.local %s' and then '.comm' with the same operands",
                  symbol->name);
    }
}

static void read_lcomm(struct assembler *as, int largest_log2)
{
    read_local_common(as, (unsigned)largest_log2, false);
}

void directives_aligned_lcomm(struct assembler *as, int largest_log2)
{
    read_local_common(as, (unsigned)largest_log2, true);
}

const struct directive definition_directives[] = {
    {"set", read_assignment, SYMBOL_VARIABLE},
    {"equ", read_assignment, SYMBOL_VARIABLE},
    {"equiv", read_assignment, 0},
    {"eqv", read_assignment, SYMBOL_LAZY},
    {"lsym", read_lsym, 0},
    {"weakref", read_weakref, 0},
    {"comm", read_comm, false},
    {"common", read_comm, false},
    {"common.s", read_comm, false},
    {"xcom", read_comm, false},
    {"tls_common", read_comm, true},
    {"lcomm", read_lcomm, 3},
    {0},
};
