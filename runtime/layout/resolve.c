/* resolve.c - patch each fixup into its section's image, or leave it to the linker.
 *
 * Which of the two happens, and against which symbol, follows from the flags of
 * the fixup's relocation and from the target's settings alone.
 */
#include "isa/lookup.h"
#include "layout/fixup.h"
#include "layout/scout.h"

#include <elf.h>
#include <inttypes.h>

/* A fixup with its value reduced to `symbol - subtracted + addend`. */
struct place {
    struct assembler *as;
    struct section *section;
    const struct fixup *fixup;
    uint32_t address; /* of the data or instruction */
    struct symbol *symbol, *subtracted;
    int64_t addend;
    unsigned reloc;
};

static unsigned reloc_flags(const struct place *place)
{
    return place->as->isa->relocs[place->reloc].flags;
}

static const char *name_of_symbol(const struct place *place, const struct symbol *symbol)
{
    return symbol ? symbol_display_name(place->as, symbol) : "0";
}

/* ---- Relocations ---- */

/* One that stays out of the symbol table. */
static inline bool is_local_label(const struct assembler *as, const struct symbol *symbol)
{
    if (symbol->kind != SYMBOL_LABEL || symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK))
        return false;
    return symbol->length == 0 || symbol->flags & SYMBOL_NUMBERED ||
           (!as->options->keep_locals && symbol_has_local_name(symbol));
}

/* For distances: a symbol may be set to a place before the start of its section. */
static uint64_t wide_address(const struct symbol *label)
{
    return label->piece->address + (uint64_t)label->value;
}

/* Whether the linker would lose nothing if the relocation named the symbol's section instead. */
static bool section_can_stand_in(const struct place *place)
{
    const struct symbol *symbol = place->symbol;
    const struct section *home = symbol_section(symbol);
    if (!home || symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK) || symbol->type == STT_GNU_IFUNC ||
        reloc_flags(place) & RELOC_KEEPS_SYMBOL || home->flags & SHF_TLS)
        return false;
    if (home->flags & SHF_MERGE && (place->addend != 0 || place->subtracted))
        return false;
    return home == place->section || symbol->flags & SYMBOL_SECTION ||
           is_local_label(place->as, symbol) ||
           !(home->comdat || strncmp(home->name, ".gnu.linkonce", strlen(".gnu.linkonce")) == 0);
}

static void name_section_instead(struct place *place)
{
    place->addend = (int64_t)((uint64_t)place->addend + wide_address(place->symbol));
    place->symbol = symbol_section(place->symbol)->symbol;
}

static __attribute__((noinline)) void make_thread_local(const struct place *place)
{
    struct symbol *symbol = place->symbol;
    const struct section *home = symbol_section(symbol);
    if (symbol->type == STT_FUNC || (home && !(home->flags & SHF_TLS))) {
        diag_error(&place->as->diag, place->fixup->where,
                   "'%s' is used as a thread-local variable, but it is %s",
                   name_of_symbol(place, symbol),
                   symbol->type == STT_FUNC ? "a function" : "not in a thread-local section");
        diag_help(&place->as->diag, "define it in '.tdata' or '.tbss'");
    } else if (!(symbol->flags & SYMBOL_SECTION)) {
        symbol->type = STT_TLS;
    }
}

static inline void add_relocation(struct place *place)
{
    struct assembler *as = place->as;
    struct section *section = place->section;
    const struct isa_reloc *reloc = &as->isa->relocs[place->reloc];
    struct relocation relocation = {place->symbol, place->address, (int32_t)place->addend,
                                    reloc->number};
    if (place->fixup->kind == FIXUP_OPERAND) {
        relocation.offset += place->fixup->placement->offset;
        if (reloc->flags & RELOC_PER_SLOT)
            relocation.type += place->fixup->placement->position;
    }
    if (reloc->flags & RELOC_IN_PLACE &&
        (!place->symbol || place->symbol->flags & SYMBOL_SECTION) && section->image &&
        (uint64_t)relocation.offset + 4 <= section->size) {
        uint8_t *bytes = section->image + relocation.offset;
        uint64_t sum = bytes_load(bytes, 4, as->big_endian) + (uint32_t)relocation.addend;
        bytes_store(bytes, sum, 4, as->big_endian);
        relocation.addend = 0;
    }
    if (place->symbol)
        place->symbol->flags |= SYMBOL_RELOCATED;
    vec_push(&as->arena, &section->relocations, relocation);
}

/* Like GNU as, this lets it wrap in an operand that is not a whole word. */
static __attribute__((noinline)) void refuse_wide_addend(const struct place *place)
{
    const struct fixup *fixup = place->fixup;
    if (fixup->kind == FIXUP_OPERAND ? fixup->placement->offset
                                     : fixup->kind == FIXUP_DATA && fixup->size <= 4)
        diag_error(&place->as->diag, fixup->where,
                   "the offset from '%s' comes to %" PRId64 ", which does not fit in 32 bits",
                   name_of_symbol(place, place->symbol), place->addend);
}

/* shift goes into the addend only once the symbol has been chosen. */
static void relocate(struct place *place, unsigned reloc, int64_t shift)
{
    place->reloc = reloc;
    if (place->symbol && reloc_flags(place) & RELOC_TLS)
        make_thread_local(place);
    if (place->symbol && section_can_stand_in(place))
        name_section_instead(place);
    if (place->addend > UINT32_MAX || place->addend < -(int64_t)UINT32_MAX)
        refuse_wide_addend(place);
    place->addend = (int64_t)((uint64_t)place->addend + (uint64_t)shift);
    add_relocation(place);
}

/* ---- What cannot be done ---- */

static const char *whereabouts(const struct place *place, const struct symbol *symbol)
{
    const struct section *home = symbol_section(symbol);
    if (!home)
        return symbol->kind == SYMBOL_COMMON ? "a common symbol" : "not defined in this file";
    if (symbol->flags & SYMBOL_WEAK)
        return "weak";
    return arena_format(&place->as->arena, "in section '%s'", home->name);
}

static __attribute__((noinline)) void refuse_difference(const struct place *place)
{
    struct diagnostics *diag = &place->as->diag;
    const char *left = name_of_symbol(place, place->symbol);
    const char *right = name_of_symbol(place, place->subtracted);
    diag_error(diag, place->fixup->where, "cannot work out '%s - %s': '%s' is %s, and '%s' is %s",
               left, right, left, whereabouts(place, place->symbol), right,
               whereabouts(place, place->subtracted));
    diag_help(diag, "subtract two labels of one section");
}

static __attribute__((noinline)) void refuse_symbol(const struct place *place, bool is_relative)
{
    struct diagnostics *diag = &place->as->diag;
    const struct fixup *fixup = place->fixup;
    const char *name = name_of_symbol(place, place->symbol);
    struct span written = fixup_written(place->as, fixup->where);
    if (fixup->kind == FIXUP_DATA) {
        diag_error(diag, fixup->where, "'%s' is %s, and this target cannot relocate %u %s of data",
                   name, whereabouts(place, place->symbol), fixup->size,
                   fixup->size == 1 ? "byte" : "bytes");
        diag_help(diag, "store addresses with '.4byte'%s",
                  written.text[written.length + strspn(written.text + written.length, " \t")] == '"'
                      ? ", and text with '.ascii'"
                      : "");
    } else if (is_relative) {
        diag_error(diag, fixup->where,
                   "'%.*s' can only reach a label of its own section, but '%s' is %s",
                   TEXT_OF(written), name, whereabouts(place, place->symbol));
    } else {
        diag_error(diag, fixup->where, "this operand of '%.*s' must be a constant, but '%s' is %s",
                   TEXT_OF(written), name, whereabouts(place, place->symbol));
    }
}

static void report_distance(const struct place *place, const struct reach *reach)
{
    struct assembler *as = place->as;
    const struct isa_operand *operand = reach->operand;
    const struct symbol *target = reach->target;
    /* The only unnamed places that lie behind an instruction are the literals made for it. */
    bool is_literal = !target->length && operand->max < 0;
    const char *name = is_literal ? "its literal"
                                  : arena_format(&as->arena, "'%s'", name_of_symbol(place, target));
    if (reach->fit == FIT_MISALIGNED)
        diag_error(&as->diag, place->fixup->where,
                   "'%.*s' cannot reach %s: the distance is %" PRId64
                   " bytes, but the target must be aligned to %d",
                   TEXT_OF(reach->written), name, reach->distance, __builtin_abs(operand->scale));
    else
        diag_error(&as->diag, place->fixup->where,
                   "'%.*s' cannot reach %s: the distance is %" PRId64
                   " bytes, and the range is %" PRId64 " to %" PRId64 "%s",
                   TEXT_OF(reach->written), name, reach->distance, operand->min, operand->max,
                   operand->max < 0 && reach->distance >= 0 ? ", backwards only" : "");
    if (is_literal && target->kind == SYMBOL_LABEL)
        diag_note(&as->diag, NOWHERE, "its pool is at offset %" PRIu32 " of section '%s'",
                  symbol_address(target), symbol_section(target)->name);
    else if (target->length && target->where != NOWHERE && !(target->flags & SYMBOL_SECTION))
        diag_note(&as->diag, target->where, "%s is defined here", name);
}

/* For a mnemonic such as `brne_s`: `brne`, if that exists and reaches further. */
static const char *longer_form(const struct isa *isa, const struct reach *reach)
{
    const char *joint = memchr(reach->written.text, '_', reach->written.length);
    struct span stem = {reach->written.text, joint ? (size_t)(joint - reach->written.text) : 0};
    const struct isa_mnemonic *mnemonic = stem.length ? isa_find_mnemonic(isa, name_from(stem)) : 0;
    if (!mnemonic || !mnemonic->variant_count)
        return NULL;
    const struct isa_form *form = &isa->forms[isa->variants[mnemonic->first_variant].forms.first];
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_operand *operand =
            &isa->operands[isa->placements[form->first_placement + i].operand];
        if (operand->base && operand->min <= reach->distance && reach->distance <= operand->max)
            return isa_string(isa, mnemonic->name);
    }
    return NULL;
}

static __attribute__((noinline)) void refuse_operand(const struct place *place, int64_t value,
                                                     enum fit fit)
{
    struct assembler *as = place->as;
    const struct fixup *fixup = place->fixup;
    const struct isa_operand *operand = &as->isa->operands[fixup->placement->operand];
    struct reach reach = {fixup_written(as, fixup->where), operand, place->symbol, value, fit};
    if (place->symbol)
        report_distance(place, &reach);
    else if (fit == FIT_MISALIGNED)
        diag_error(&as->diag, fixup->where,
                   "the operand of '%.*s' comes to %" PRId64 ", which is not a multiple of %d",
                   TEXT_OF(reach.written), value, __builtin_abs(operand->scale));
    else
        diag_error(&as->diag, fixup->where,
                   "the operand of '%.*s' comes to %" PRId64 ", and the range is %" PRId64
                   " to %" PRId64,
                   TEXT_OF(reach.written), value, operand->min, operand->max);

    if (passes_out_of_reach(as, &reach) || !place->symbol)
        return;
    const char *longer = longer_form(as->isa, &reach);
    if (fit == FIT_MISALIGNED)
        diag_help(&as->diag, "put '.balign %d' before the label", __builtin_abs(operand->scale));
    else if (longer)
        diag_help(&as->diag, "write the long form '%s', or move the label nearer", longer);
    else
        diag_help(&as->diag, "move the label nearer, or go there by way of a jump that reaches it");
}

/* ---- Values ---- */

static void store_data(const struct place *place, int64_t value)
{
    struct assembler *as = place->as;
    unsigned size = place->fixup->size;
    uint8_t *bytes = place->section->image + place->address;
    if (size < 8 && (value >= 1LL << 8 * size || value <= -(1LL << 8 * size))) {
        diag_error(&as->diag, place->fixup->where,
                   "the value comes to %" PRId64 ", which does not fit in %u %s (%lld to %lld)",
                   value, size, size == 1 ? "byte" : "bytes", -(1LL << (8 * size - 1)),
                   (1LL << 8 * size) - 1);
        return;
    }
    unsigned low = size < 8 ? size : 8;
    memset(bytes, value < 0 ? 0xff : 0, size);
    bytes_store(bytes + (as->big_endian ? size - low : 0), (uint64_t)value, low, as->big_endian);
}

static void store(const struct place *place, int64_t value)
{
    struct assembler *as = place->as;
    if (!place->section->image)
        return;
    if (place->fixup->kind == FIXUP_DATA) {
        store_data(place, value);
        return;
    }
    if (!place->symbol && value > INT32_MAX && value <= UINT32_MAX)
        value = (int32_t)value;
    enum fit fit = placement_patch(as->isa, place->fixup->placement, value,
                                   place->section->image + place->address, as->big_endian);
    if (fit != FIT_OK)
        refuse_operand(place, value, fit);
}

/* The relocation names the subtracted label's place by way of the other symbol. */
static void resolve_distance(struct place *place)
{
    const struct fixup *fixup = place->fixup;
    int64_t value = (int64_t)((uint64_t)place->addend + wide_address(place->symbol) -
                              wide_address(place->subtracted));
    if (!layout_is_relaxed(place->as, symbol_section(place->symbol))) {
        place->symbol = NULL;
        store(place, value);
    } else if (fixup->kind == FIXUP_DATA && fixup->size <= 4 && fixup->size != 3) {
        store(place, value);
        relocate(place, place->as->layout->differences[value < 0][fixup->size / 2],
                 (int64_t) - (uint64_t)value);
    } else {
        diag_error(&place->as->diag, fixup->where,
                   "the linker may change the distance from '%s' to '%s', which it can only do in "
                   "1, 2 or 4 bytes of data",
                   name_of_symbol(place, place->subtracted), name_of_symbol(place, place->symbol));
    }
}

static void resolve_difference(struct place *place)
{
    const struct isa_settings *settings = &place->as->isa->settings;
    const struct fixup *fixup = place->fixup;
    const struct section *base = symbol_section(place->subtracted);
    if (base && base == symbol_section(place->symbol) && fixup->kind != FIXUP_MARKER) {
        resolve_distance(place);
        return;
    }
    /* In `symbol@dtpoff@base` the linker knows the base of a symbol that it defines. */
    if (!base && !symbol_section(place->symbol) && reloc_flags(place) & RELOC_TLS) {
        relocate(place, place->reloc, 0);
        return;
    }
    unsigned reloc = 0;
    if (fixup->kind == FIXUP_DATA && fixup->size == 4)
        reloc = fixup->subtracts_later && settings->late_relative_data
                    ? settings->late_relative_data
                    : settings->relative_data;
    else if (fixup->kind == FIXUP_OPERAND && fixup->placement->offset && fixup->reloc)
        reloc = settings->relative_operand;
    if (reloc && base == place->section && !fixup->modifier)
        relocate(place, reloc, (int64_t)place->address - symbol_address(place->subtracted));
    else
        refuse_difference(place);
}

/* Sets *base to what the fixup's value counts from, if it counts from its own place. */
static inline bool relative_base(const struct place *place, uint32_t origin, int64_t *base)
{
    const struct isa *isa = place->as->isa;
    *base = (int64_t)origin + place->address;
    if (place->fixup->kind == FIXUP_OPERAND) {
        const struct isa_operand *operand = &isa->operands[place->fixup->placement->operand];
        if (operand->base != BASE_NONE) {
            *base = operand_base(operand, *base);
            return true;
        }
        if (isa->settings.relative_alignment)
            *base -= *base % isa->settings.relative_alignment;
    }
    return reloc_flags(place) & RELOC_PC_RELATIVE;
}

static bool is_near(const struct place *place)
{
    const struct symbol *symbol = place->symbol;
    unsigned replaceable =
        SYMBOL_WEAK | (place->as->layout->globals_are_preemptible ? SYMBOL_GLOBAL : 0);
    return symbol_section(symbol) == place->section && !(symbol->flags & replaceable) &&
           symbol->type != STT_GNU_IFUNC;
}

static void resolve_symbol(struct place *place)
{
    int64_t base = 0;
    bool is_relative = relative_base(place, 0, &base);
    if (is_relative && is_near(place) && !(reloc_flags(place) & RELOC_ALWAYS)) {
        bool relaxed = place->reloc && layout_is_relaxed(place->as, place->section);
        if (!relaxed || place->fixup->kind == FIXUP_OPERAND)
            store(place, (int64_t)((uint64_t)place->addend + wide_address(place->symbol) -
                                   (uint64_t)base));
        if (!relaxed)
            return;
    }
    if (place->reloc)
        relocate(place, place->reloc, 0);
    else
        refuse_symbol(place, is_relative);
}

/* Whether a relocation would name a symbol that was given its constant value after the use. */
static bool names_constant(const struct expression *written)
{
    const struct symbol *symbol = written->op == OP_SYMBOL ? written->left : NULL;
    return symbol && symbol->kind == SYMBOL_CONSTANT && symbol->length;
}

/* The fixup's value, with a use of a lazy `symbol + number` spelt out. That use has settled into
 * an unnamed constant, which still holds its expression. */
static struct expression written_constant(const struct fixup *fixup)
{
    struct expression written = fixup_value(fixup);
    while (written.op == OP_SYMBOL && !written.left->length &&
           written.left->kind == SYMBOL_CONSTANT && written.left->expression) {
        const struct expression *use = written.left->expression;
        uint64_t number = (uint64_t)written.number + (uint64_t)use->number;
        bool is_sum = use->op == OP_ADD || use->op == OP_SUBTRACT;
        if (is_sum && !use->left->length && !use->right->length &&
            use->right->kind == SYMBOL_CONSTANT)
            number +=
                use->op == OP_ADD ? (uint64_t)use->right->value : -(uint64_t)use->right->value;
        else if (use->op != OP_SYMBOL)
            break;
        written = expression_symbol(use->left, (int64_t)number);
    }
    return written;
}

static __attribute__((noinline)) void resolve_constant(struct place *place)
{
    const struct assembler *as = place->as;
    const struct fixup *fixup = place->fixup;
    int64_t base = 0;
    bool is_address = relative_base(place, 0, &base) && !as->isa->settings.constant_displacements;
    bool is_relaxed_operand = fixup->kind == FIXUP_OPERAND && as->layout->linker_relaxes;
    struct expression written = written_constant(fixup);
    bool is_weak = names_constant(&written) && written.left->flags & SYMBOL_WEAK &&
                   !as->layout->globals_are_preemptible;
    if (!place->reloc || !(is_address || is_relaxed_operand || is_weak ||
                           fixup->kind == FIXUP_MARKER || reloc_flags(place) & RELOC_ALWAYS)) {
        const struct isa_modifier *modifier = &as->isa->modifiers[fixup->modifier];
        int64_t value = modifier->width ? modifier_select(modifier, place->addend) : place->addend;
        store(place, (int64_t)((uint64_t)value - (uint64_t)(is_address ? base : 0)));
        return;
    }
    if (names_constant(&written) && (as->layout->linker_relaxes || is_weak)) {
        /* For a symbol that is 0, GNU as keeps the symbol but names none in the relocation. */
        written.left->flags |= SYMBOL_RELOCATED;
        place->symbol = written.left->value ? written.left : NULL;
        place->addend = written.number;
    }
    add_relocation(place);
}

/* With every address known, as for the library's flat bytes, nothing is left to a linker. */
static __attribute__((noinline)) void resolve_flat(struct place *place)
{
    struct assembler *as = place->as;
    const struct fixup *fixup = place->fixup;
    const struct isa_modifier *modifier = &as->isa->modifiers[fixup->modifier];
    const struct symbol *symbols[] = {place->section->symbol, place->symbol, place->subtracted};
    uint32_t addresses[] = {0, 0, 0};
    if (fixup->kind == FIXUP_MARKER && !fixup->modifier)
        return;
    for (unsigned i = 0; i < 3; i++)
        if (symbols[i] &&
            !as->options->flat->address_of(as, symbols[i], fixup->where, &addresses[i]))
            return;

    int64_t base = 0;
    bool is_relative = relative_base(place, addresses[0], &base);
    bool needs_linker = reloc_flags(place) & (RELOC_TLS | RELOC_KEEPS_SYMBOL) || modifier->declares;
    if (fixup->modifier && !modifier->width && (!is_relative || needs_linker)) {
        diag_error(&as->diag, fixup->where, "'@%s' needs a linker, so flat output cannot hold it",
                   isa_string(as->isa, modifier->name));
        return;
    }
    uint64_t value = (uint64_t)place->addend + addresses[1] - addresses[2];
    if (modifier->width)
        value = (uint64_t)modifier_select(modifier, (int64_t)value);
    else if (is_relative && (place->symbol || !as->isa->settings.constant_displacements))
        value = (uint64_t)(int32_t)(value - (uint64_t)base);
    store(place, (int64_t)value);
}

/* Whether the symbol stands for a number or an expression, and so for no address of its own. */
static bool has_value(const struct symbol *symbol)
{
    return symbol && (symbol->kind == SYMBOL_CONSTANT || symbol->kind == SYMBOL_EXPRESSION);
}

static __attribute__((noinline)) bool reduce(struct place *place)
{
    struct expression value = fixup_value(place->fixup);
    if (!symbols_reduce(place->as, &value))
        return false;
    place->symbol = value.op == OP_CONSTANT ? NULL : value.left;
    place->subtracted = value.op == OP_SUBTRACT ? value.right : NULL;
    place->addend = value.number;
    return true;
}

static inline void resolve(struct assembler *as, struct section *section, const struct fixup *fixup)
{
    struct place place = {.as = as,
                          .section = section,
                          .fixup = fixup,
                          .address = fixup->piece->address + fixup->offset,
                          .symbol = fixup->symbol,
                          .subtracted = fixup->kind == FIXUP_DATA ? fixup->subtracted : NULL,
                          .addend = fixup->addend,
                          .reloc = fixup->reloc};
    if ((fixup->is_complex || has_value(place.symbol) || has_value(place.subtracted)) &&
        !reduce(&place))
        return;
    if (as->options->flat)
        resolve_flat(&place);
    else if (place.subtracted)
        resolve_difference(&place);
    else if (!place.symbol)
        resolve_constant(&place);
    else if (fixup->kind == FIXUP_MARKER)
        relocate(&place, fixup->reloc, 0);
    else
        resolve_symbol(&place);
}

/* ---- .reloc ---- */

static void resolve_request(struct assembler *as, struct requested_relocation *request)
{
    struct expression *position = &request->position;
    struct expression *target = &request->target;
    if (as->options->flat) {
        diag_error(&as->diag, request->where,
                   "'.reloc' needs a linker, so flat output cannot hold it");
        return;
    }
    if (target->op == OP_ABSENT)
        *target = expression_constant(0);
    struct expression written = *target;
    if (!symbols_reduce(as, position) || !symbols_reduce(as, target))
        return;
    struct section *section = position->op == OP_SYMBOL ? symbol_section(position->left) : NULL;
    uint64_t address = section ? (uint64_t)position->number + symbol_address(position->left) : 0;
    if (!section || address > section->size) {
        diag_error(&as->diag, request->where, "the position of '.reloc' must lie within a section");
        return;
    }
    if (names_constant(&written))
        *target = written;
    if (target->op == OP_SUBTRACT) {
        diag_error(&as->diag, request->where,
                   "the target of '.reloc' must be a symbol plus or minus a constant");
        return;
    }
    struct fixup fixup = {.where = request->where, .kind = FIXUP_MARKER};
    struct place place = {as,
                          section,
                          &fixup,
                          (uint32_t)address,
                          target->op == OP_SYMBOL ? target->left : NULL,
                          NULL,
                          target->number,
                          request->reloc};
    if (place.symbol && is_local_label(as, place.symbol)) {
        unsigned flags = symbol_section(place.symbol)->flags;
        if (!(flags & SHF_TLS) && !(flags & SHF_MERGE && place.addend != 0))
            name_section_instead(&place);
    }
    add_relocation(&place);
}

/* The first `requested` relocations are those of .reloc. Each moves to just before the first of
 * the others that lies beyond it. */
static void interleave(struct assembler *as, struct section *section, uint32_t requested)
{
    struct relocation *all = section->relocations.items;
    struct relocation *waiting = arena_array(&as->arena, struct relocation, requested);
    memcpy(waiting, all, requested * sizeof *all);
    uint32_t taken = 0;
    uint32_t next = requested;
    for (uint32_t at = 0; taken < requested; at++) {
        bool is_due =
            next == section->relocations.count || waiting[taken].offset < all[next].offset;
        all[at] = is_due ? waiting[taken++] : all[next++];
    }
}

PREFETCHER look_ahead(const struct fixup *fixup, const struct fixup *last)
{
    if (last - fixup < 2 * SCOUT_LEAD)
        return;
    prefetch(fixup, 8 * SCOUT_LEAD * sizeof *fixup);
    prefetch(fixup[2 * SCOUT_LEAD].piece, offsetof(struct piece, address));
    symbol_prefetch(fixup[2 * SCOUT_LEAD].symbol);
    symbol_prefetch(fixup[2 * SCOUT_LEAD].subtracted);
    if (!fixup[SCOUT_LEAD].is_complex)
        symbol_prefetch_piece(fixup[SCOUT_LEAD].symbol);
}

static void resolve_all(struct assembler *as, struct section *section, const struct fixup *fixups,
                        uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        look_ahead(&fixups[i], &fixups[count - 1]);
        resolve(as, section, &fixups[i]);
    }
}

static void resolve_section(struct assembler *as, struct section *section)
{
    uint32_t requested = section->relocations.count;
    size_t most = 0;
    vec_each (subsection, &section->subsections)
        most += (*subsection)->fixups.count + (*subsection)->last_fixups.count;
    vec_reserve(&as->arena, &section->relocations, most);
    vec_each (each, &section->subsections) {
        struct subsection *subsection = *each;
        resolve_all(as, section, subsection->fixups.items, subsection->fixups.count);
        arena_drop(&as->arena, subsection->fixups.items,
                   subsection->fixups.capacity * sizeof(struct fixup));
        memset(&subsection->fixups, 0, sizeof subsection->fixups);
    }
    vec_each (subsection, &section->subsections)
        resolve_all(as, section, (*subsection)->last_fixups.items,
                    (*subsection)->last_fixups.count);
    if (requested)
        interleave(as, section, requested);
}

void layout_resolve_fixups(struct assembler *as)
{
    vec_each (request, &as->layout->requested)
        resolve_request(as, request);
    sections_each (section, as)
        if (!as->options->flat || (*section)->flags & SHF_ALLOC)
            resolve_section(as, *section);
}
