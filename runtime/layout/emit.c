/* emit.c - append data, fills and alignment to the current subsection. */
#include "layout/emit.h"

#include "layout/fixup.h"
#include "layout/state.h"

#include <elf.h>
#include <inttypes.h>

static bool has_contents(const struct assembler *as)
{
    return !as->in_struct && as->current->section->type != SHT_NOBITS;
}

bool emit_allows_contents(struct assembler *as)
{
    if (has_contents(as))
        return true;
    if (as->in_struct) {
        diag_error(&as->diag, as->statement, "only zeros can be stored after '.struct'");
        diag_help(&as->diag, "return to a section first, for instance with '.data'");
    } else {
        diag_error(&as->diag, as->statement,
                   "section '%s' has no contents, so only zeros can be stored in it",
                   as->current->section->name);
        diag_help(&as->diag, "put initialised data in '.data', or reserve room with '.space'");
    }
    return false;
}

static void advance_struct(struct assembler *as, uint64_t size)
{
    as->struct_offset = (int64_t)((uint64_t)as->struct_offset + size);
}

uint8_t *emit_space_slowly(struct assembler *as, size_t size)
{
    if (!as->in_struct)
        return subsection_append(as, as->current, size, 0);

    struct layout *layout = as->layout;
    advance_struct(as, size);
    if (size >= layout->scratch_size) {
        layout->scratch = arena_grow(&as->arena, layout->scratch, layout->scratch_size, size + 1);
        layout->scratch_size = size + 1;
    }
    return layout->scratch;
}

static bool all_zero(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i])
            return false;
    return true;
}

void emit_bytes_slowly(struct assembler *as, const void *bytes, size_t size)
{
    if (size == 0 || (!has_contents(as) && !all_zero(bytes, size) && !emit_allows_contents(as)))
        return;
    if (as->in_struct)
        advance_struct(as, size);
    else
        subsection_append_text(as, as->current, bytes, size);
}

void emit_reference(struct assembler *as, const struct expression *value, unsigned size)
{
    bool allowed = emit_has_room(as, size) || emit_allows_contents(as);
    emit_space(as, size);
    if (allowed)
        fixup_data(as, as->current->open, subsection_offset(as->current) - size, size, value);
}

static void put_fixup_last(struct assembler *as)
{
    struct subsection *current = as->current;
    vec_push(&as->arena, &current->last_fixups, current->fixups.items[--current->fixups.count]);
}

void emit_last_reference(struct assembler *as, const struct expression *value, unsigned size)
{
    uint32_t before = as->current->fixups.count;
    emit_reference(as, value, size);
    if (as->current->fixups.count > before)
        put_fixup_last(as);
}

void emit_distance(struct assembler *as, struct section *section, uint32_t from, uint32_t to,
                   unsigned size)
{
    emit_integer(as, to - from, size);
    if (!layout_is_relaxed(as, section))
        return;
    struct expression base = expression_symbol(section->symbol, (int32_t)from);
    fixup_marker(as, as->current->open, subsection_offset(as->current) - size,
                 as->layout->differences[to < from][size / 2], &base);
    put_fixup_last(as);
}

/* The piece's detail becomes size bytes that start with a copy of value. */
static void *give_value(struct assembler *as, struct piece *piece, const struct expression *value,
                        size_t size)
{
    struct expression *kept = piece->detail = arena_alloc(&as->arena, size);
    *kept = *value;
    if (value->where == NOWHERE)
        kept->where = as->statement;
    return kept;
}

static struct tail_detail *add_detail(struct assembler *as, struct piece *piece,
                                      const struct expression *value)
{
    piece->home->section->has_rare_tails = true;
    return give_value(as, piece, value, sizeof(struct tail_detail));
}

void emit_leb128_slowly(struct assembler *as, const struct expression *value, bool is_signed)
{
    bool known = value->op == OP_CONSTANT;
    if ((!known || value->number != 0) && !emit_allows_contents(as)) {
        emit_space(as, 1);
    } else if (known) {
        uint8_t bytes[LEB128_MAX];
        unsigned size = leb128_store(bytes, value->number, is_signed);
        memcpy(emit_space(as, size), bytes, size);
    } else {
        struct piece *piece = piece_end(as, as->current, TAIL_LEB128, 1, LEB128_MAX);
        piece->unit = is_signed;
        as->current->section->has_leb128 = true;
        vec_push(&as->arena, &as->layout->leb128s, give_value(as, piece, value, sizeof *value));
    }
}

void emit_computed(struct assembler *as, emit_encoder *encode, const void *context)
{
    struct computed_tail *computed = arena_new(&as->arena, struct computed_tail);
    *computed = (struct computed_tail){encode, context};
    struct piece *piece = piece_end(as, as->current, TAIL_COMPUTED, 0, 4);
    add_detail(as, piece, &(struct expression){0})->computed = computed;
}

/* A fill's pattern, less what a place without contents cannot hold. */
static struct fill usable_fill(struct assembler *as, const struct fill *fill)
{
    if (has_contents(as) || all_zero(fill->bytes, fill->size))
        return *fill;
    if (as->in_struct)
        diag_warning(&as->diag, as->statement, "the fill value is ignored after '.struct'");
    else
        diag_warning(&as->diag, as->statement,
                     "the fill value is ignored, as section '%s' has no contents",
                     as->current->section->name);
    return (struct fill){.size = fill->size};
}

static unsigned fill_unit(const struct fill *fill)
{
    return fill->size ? fill->size : 1;
}

void layout_warn_of_gap(struct assembler *as, const struct section *section, location where,
                        uint64_t size)
{
    if (size > LAYOUT_LARGE_GAP && section->type != SHT_NOBITS)
        diag_warning(&as->diag, where, "this puts %" PRIu64 " bytes of padding in section '%s'",
                     size, section->name);
}

/* Sets *number to a value that must be known at once, as it must after .struct. */
static bool known_in_struct(struct assembler *as, const struct expression *value, int64_t *number)
{
    struct expression folded = *value;
    if (!expression_fold(as, &folded)) {
        diag_error(&as->diag, as->statement,
                   "after '.struct' a size or position must be a constant that is already defined");
        return false;
    }
    *number = folded.number;
    return true;
}

void emit_fill(struct assembler *as, const struct expression *count, const struct fill *fill)
{
    struct fill pattern = usable_fill(as, fill);
    unsigned unit = fill_unit(fill);
    int64_t copies = count->number;
    if (as->in_struct) {
        if (known_in_struct(as, count, &copies) && copies > 0)
            advance_struct(as, (uint64_t)copies * unit);
    } else if (count->op != OP_CONSTANT) {
        struct piece *piece = piece_end(as, as->current, TAIL_SPACE, 0, unit);
        piece->unit = (uint8_t)unit;
        add_detail(as, piece, count)->fill = pattern;
    } else if (copies > 0) {
        if (copies > UINT32_MAX / unit)
            piece_overflow(as, as->current->section, as->statement);
        struct piece *piece = piece_end(as, as->current, TAIL_FILL, (uint32_t)copies * unit, unit);
        piece->unit = (uint8_t)unit;
        memcpy(piece->pattern, pattern.bytes, pattern.size);
        layout_warn_of_gap(as, as->current->section, as->statement, piece->growth);
    }
}

void emit_align(struct assembler *as, unsigned log2, const struct fill *fill, uint32_t max_skip)
{
    struct fill pattern = usable_fill(as, fill);
    if (log2 == 0)
        return;
    if (as->in_struct) {
        uint64_t padding = -(uint64_t)as->struct_offset & ((1ULL << log2) - 1);
        if (max_skip == 0 || padding <= max_skip)
            advance_struct(as, padding);
        return;
    }
    struct piece *piece = piece_end(as, as->current, TAIL_ALIGN, 0, fill_unit(fill));
    piece->unit = (uint8_t)log2;
    if (fill->size || max_skip || 1ULL << log2 > LAYOUT_LARGE_GAP) {
        struct expression limit = expression_constant(max_skip);
        add_detail(as, piece, &limit)->fill = pattern;
    }
    section_raise_alignment(as->current->section, log2);
}

void emit_org(struct assembler *as, const struct expression *target, uint8_t fill)
{
    struct fill pattern = usable_fill(as, &(struct fill){1, {fill}});
    if (as->in_struct)
        known_in_struct(as, target, &as->struct_offset);
    else
        add_detail(as, piece_end(as, as->current, TAIL_ORG, 0, 1), target)->fill = pattern;
}

void emit_local_common(struct assembler *as, struct symbol *symbol, uint64_t size, unsigned log2)
{
    struct section *bss = as->sections.bss;
    struct subsection *commons = section_subsection(as, bss, 1);
    if (size > UINT32_MAX)
        piece_overflow(as, bss, as->statement);
    if (log2 > 0) {
        section_raise_alignment(bss, log2);
        piece_end(as, commons, TAIL_ALIGN, 0, 1)->unit = (uint8_t)log2;
    }
    bss->has_rare_tails = true;
    symbol->kind = SYMBOL_LABEL;
    symbol->piece = commons->open;
    symbol->value = subsection_offset(commons);
    piece_end(as, commons, TAIL_COMMON, (uint32_t)size, 1);
}

void emit_relocation(struct assembler *as, const struct expression *position, unsigned reloc,
                     const struct expression *target)
{
    vec_push(&as->arena, &as->layout->requested,
             (struct requested_relocation){*position, *target, as->statement, (uint8_t)reloc});
}
