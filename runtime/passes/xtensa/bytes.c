/* bytes.c - look into pieces that have ended, and add instructions to them. */
#include "passes/xtensa/bytes.h"

#include "passes/xtensa/ranged.h"

bool xtensa_has_code(const struct section *section)
{
    vec_each (subsection, &section->subsections)
        if ((*subsection)->last_instruction != NOWHERE)
            return true;
    return false;
}

bool xtensa_leads_to(const struct piece *piece, enum piece_mark mark)
{
    for (piece = piece->next; piece; piece = piece->next)
        if (piece->marks & mark || piece->size != 0)
            return piece->marks & mark;
    return false;
}

unsigned xtensa_decode_length(const struct xtensa *x, const uint8_t *bytes)
{
    const int32_t *lengths = &x->as->isa->values[x->lengths.first];
    unsigned nibble = x->as->big_endian ? bytes[0] >> 4 : bytes[0] & 15;
    unsigned index = x->lengths.count > UINT8_MAX ? bytes[0] : nibble;
    unsigned length = index < x->lengths.count ? (unsigned)lengths[index] : 0;
    return length > ISA_MAX_BYTES || (length == NARROW_SIZE && !x->narrow_nop) ? 0 : length;
}

unsigned xtensa_first_length(const struct xtensa *x, const struct piece *piece)
{
    if (!piece)
        return 0;
    unsigned noted = piece->marks / MARK_FIRST_SIZE;
    return noted ? noted : xtensa_decode_length(x, piece_bytes(piece));
}

unsigned xtensa_grown_length(const struct xtensa *x, const struct piece *piece)
{
    unsigned length = xtensa_first_length(x, piece);
    if (!piece || piece->size != length || piece->growth == 0)
        return length;
    if (piece->tail == TAIL_NARROW || piece->tail == TAIL_BORROWED)
        return length + piece->growth;
    if (piece->tail != TAIL_RANGED || ((const struct ranged *)piece->detail)->encoding)
        return length;

    /* GNU as takes a whole sequence for one instruction if some format is that long. */
    const struct isa *isa = x->as->isa;
    for (uint32_t i = 0; i < isa->count.formats; i++)
        if (isa->formats[i].size == length + piece->growth)
            return length + piece->growth;
    return WIDE_SIZE;
}

uint32_t xtensa_least_size(const struct piece *piece)
{
    return piece->size + (piece->tail == TAIL_FILL ? piece->growth / piece->unit : 0);
}

struct subsection *xtensa_extras(struct xtensa *x, struct section *section)
{
    struct section_notes *notes = xtensa_notes(x, section);
    if (!notes->extras)
        notes->extras = subsection_create(x->as, section, 0);
    return notes->extras;
}

uint8_t *xtensa_extend(struct assembler *as, struct piece *piece, struct subsection *store,
                       unsigned size)
{
    if (piece->home != store || piece->start + piece->size != store->used) {
        uint8_t *copy = subsection_append(as, store, piece->size, 0);
        if (piece->size)
            memcpy(copy, piece_bytes(piece), piece->size);
        piece->home = store;
        piece->start = store->used - piece->size;
    }
    piece->size += size;
    return subsection_append(as, store, size, 0);
}

struct piece *xtensa_insert(struct assembler *as, struct piece *after, unsigned tail)
{
    struct piece *piece = arena_new(&as->arena, struct piece);
    *piece = (struct piece){.next = after->next,
                            .home = after->home,
                            .address = after->address + after->size + after->growth,
                            .order = after->order,
                            .marks = as->stream->state,
                            .tail = (uint8_t)tail};
    after->next = piece;
    return piece;
}

static void store_nop(const struct xtensa *x, uint8_t *bytes, unsigned size)
{
    const struct isa *isa = x->as->isa;
    struct instruction nop;
    struct sequence selected;
    instruction_init(&nop, size == NARROW_SIZE ? x->narrow_nop : &isa->mnemonics[isa->settings.nop],
                     x->as->statement);
    nop.exact = true;
    if (rewrite_select(x->as, &nop, &selected) && selected.items[0].size == size)
        instruction_store(x->as, &selected.items[0], bytes);
}

void xtensa_store_nops(const struct xtensa *x, uint8_t *bytes, unsigned size)
{
    while (size > 0) {
        unsigned part = size == NARROW_SIZE || size == 2 * NARROW_SIZE ? NARROW_SIZE : WIDE_SIZE;
        store_nop(x, bytes, part);
        bytes += part;
        size -= part;
    }
}

unsigned xtensa_add_nop(struct xtensa *x, struct piece *piece, bool narrow_if_possible)
{
    unsigned size = narrow_if_possible && x->narrow_nop ? NARROW_SIZE : WIDE_SIZE;
    store_nop(x, xtensa_extend(x->as, piece, xtensa_extras(x, piece->home->section), size), size);
    piece->marks |= MARK_CODE;
    return size;
}

unsigned xtensa_add_jump(struct xtensa *x, struct piece *piece, struct subsection *store,
                         const struct expression *target)
{
    struct assembler *as = x->as;
    struct instruction jump;
    instruction_init(&jump, x->jump, as->statement);
    instruction_add_value(&jump, target);
    if (!instruction_match(as, &jump))
        diag_fatal(&as->diag, as->statement, "this core's '%s' cannot jump to a label",
                   isa_string(as->isa, x->jump->name));
    instruction_store(as, &jump, xtensa_extend(as, piece, store, jump.size));
    instruction_fixups(as, &jump, NULL, piece, piece->size - jump.size);
    return jump.size;
}

static const struct isa_form *first_form(const struct isa *isa, const struct isa_mnemonic *mnemonic)
{
    return &isa->forms[isa->variants[mnemonic->first_variant].forms.first];
}

unsigned xtensa_mnemonic_size(const struct isa *isa, const struct isa_mnemonic *mnemonic)
{
    return mnemonic->variant_count ? isa->formats[first_form(isa, mnemonic)->format].size
                                   : WIDE_SIZE;
}

const struct isa_operand *xtensa_first_operand(const struct isa *isa,
                                               const struct isa_mnemonic *mnemonic)
{
    return &isa->operands[isa->placements[first_form(isa, mnemonic)->first_placement].operand];
}
