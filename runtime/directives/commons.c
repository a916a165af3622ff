/* commons.c - common symbols, and the local ones that get room in .bss instead. */
#include "directives/state.h"

#include <elf.h>
#include <inttypes.h>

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
    if (thread_local) {
        symbol_details(as, symbol)->was_function = symbol_is_function(symbol);
        symbol->type = STT_TLS;
    }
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

const struct directive common_symbol_directives[] = {
    {"comm", read_comm, false},
    {"common", read_comm, false},
    {"common.s", read_comm, false},
    {"xcom", read_comm, false},
    {"tls_common", read_comm, true},
    {"lcomm", read_lcomm, 3},
    {0},
};
