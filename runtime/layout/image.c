/* image.c - turn a section's pieces into its bytes.
 *
 * An image starts as zeros, so a gap of zeros touches no memory.
 */
#include "isa/encode.h"
#include "layout/layout.h"
#include "layout/scout.h"

#include <elf.h>

/* Zeros up to a multiple of the unit, then copies of the pattern. */
static void repeat(uint8_t *to, uint32_t size, const uint8_t *pattern, unsigned unit)
{
    if (unit == 0 || bytes_load(pattern, unit, false) == 0)
        return;
    if (unit == 1)
        memset(to, pattern[0], size);
    else
        for (uint32_t at = size % unit; at < size; at += unit)
            memcpy(to + at, pattern, unit);
}

static struct fill default_fill(const struct assembler *as, const struct section *section)
{
    const struct isa *isa = as->isa;
    struct fill fill = {0};
    if (isa->settings.code_fill && section->flags & SHF_EXECINSTR) {
        const struct isa_mnemonic *mnemonic = &isa->mnemonics[isa->settings.code_fill];
        const struct isa_variant *variant = &isa->variants[mnemonic->first_variant];
        const struct isa_form *form = &isa->forms[variant->forms.first];
        struct isa_word word = {{variant->bits.half[0] | form->bits, 0}};
        fill.size = isa->formats[form->format].size;
        word_store(isa, &word, fill.size, 0, as->big_endian, fill.bytes);
    }
    return fill;
}

static void write_alignment(struct assembler *as, const struct piece *piece, uint8_t *to)
{
    const struct tail_detail *detail = piece->detail;
    const struct section *section = piece->home->section;
    struct fill fill = detail && detail->fill.size ? detail->fill : default_fill(as, section);
    if (detail && detail->fill.size && piece->growth % fill.size)
        diag_error(&as->diag, detail->value.where,
                   "the %u bytes of padding here cannot be filled with a pattern of %u bytes",
                   piece->growth, fill.size);
    else if (detail)
        layout_warn_of_gap(as, section, detail->value.where, piece->growth);
    repeat(to, piece->growth, fill.bytes, fill.size);
}

static void write_gap(struct assembler *as, const struct piece *piece, uint8_t *to)
{
    const struct tail_detail *detail = piece->detail;
    layout_warn_of_gap(as, piece->home->section, detail->value.where, piece->growth);
    if (piece->tail == TAIL_ORG && piece->growth > LAYOUT_LARGE_GAP)
        diag_help(&as->diag, "'.org' takes an offset within the section, not an address; "
                             "give addresses to the linker");
    repeat(to, piece->growth, detail->fill.bytes, detail->fill.size);
}

static void write_leb128(struct assembler *as, const struct piece *piece, uint8_t *to)
{
    const struct expression *expression = piece->detail;
    struct value value;
    if (!expression_evaluate(as, expression, true, &value))
        return;
    if (value.base)
        diag_error(&as->diag, expression->where,
                   "'%s' is not defined here, and a LEB128 value cannot be left to the linker",
                   symbol_display_name(as, value.base));
    else if (leb128_size(value.number, piece->unit) == piece->growth)
        leb128_store(to, value.number, piece->unit);
    else
        diag_error(&as->diag, expression->where,
                   "this LEB128 value changed after its size had been fixed");
}

static void write_computed(struct assembler *as, const struct piece *piece, uint8_t *to)
{
    const struct computed_tail *computed = ((struct tail_detail *)piece->detail)->computed;
    uint8_t bytes[EMIT_COMPUTED_MAX] = {0};
    computed->encode(as, computed->context, bytes);
    memcpy(to, bytes, piece->growth);
}

static void write_tail(struct assembler *as, struct piece *piece, uint8_t *bytes)
{
    const struct claimed_tail *claimed = &as->layout->tails[piece->tail];
    uint8_t *to = bytes + piece->size;
    switch (piece->tail) {
    case TAIL_FILL:
        repeat(to, piece->growth, piece->pattern, piece->unit);
        break;
    case TAIL_ALIGN:
        write_alignment(as, piece, to);
        break;
    case TAIL_ORG:
    case TAIL_SPACE:
        write_gap(as, piece, to);
        break;
    case TAIL_LEB128:
        write_leb128(as, piece, to);
        break;
    case TAIL_COMPUTED:
        write_computed(as, piece, to);
        break;
    default:
        if (claimed->type && claimed->type->write)
            claimed->type->write(as, claimed->state, piece, bytes);
    }
}

uint32_t layout_padded_size(struct assembler *as, const struct section *section)
{
    if (!as->isa->settings.pad_sections || as->options->no_pad_sections)
        return section->size;
    uint64_t mask = (1ULL << section->alignment) - 1;
    uint64_t size = (section->size + mask) & ~mask;
    if (size > UINT32_MAX)
        piece_overflow(as, section, section->where);
    return (uint32_t)size;
}

/* The buffer of a lone subsection whose tails add nothing is already the image. */
static bool is_own_image(const struct section *section)
{
    if (section->subsections.count != 1)
        return false;
    const struct subsection *only = section->subsections.items[0];
    return only->bytes && only->used == section->size;
}

void layout_build_image(struct assembler *as, struct section *section)
{
    uint32_t end = section->size;
    section->size = layout_padded_size(as, section);
    if (section->type == SHT_NOBITS)
        return;

    bool in_place = is_own_image(section) && end == section->size;
    section->image = in_place ? section->subsections.items[0]->bytes
                              : arena_alloc(&as->arena, (size_t)section->size + 1);
    struct scout scout = scout_start(section);
    for (struct piece *piece = section->first; piece; piece = piece_after(piece)) {
        scout_step(&scout);
        uint8_t *bytes = section->image + piece->address;
        if (!in_place && piece->size)
            memcpy(bytes, piece_bytes(piece), piece->size);
        if (piece->tail != TAIL_NONE)
            write_tail(as, piece, bytes);
    }
    if (end < section->size) {
        struct fill fill = default_fill(as, section);
        repeat(section->image + end, section->size - end, fill.bytes, fill.size);
    }
}
