/* literals.c - constants that code loads, kept in a section named after the code's.
 *
 * Equal literals are never shared; that is left to the linker. Each is preceded
 * by two alignments, as in GNU as, where the cuts they make can be seen.
 */
#include "passes/xtensa/literals.h"

#include "directives/state.h"
#include "isa/lookup.h"
#include "passes/xtensa/bytes.h"
#include "passes/xtensa/naming.h"
#include "passes/xtensa/pools.h"
#include "syntax/parse.h"

#include <elf.h>

enum { LITERAL_SIZE = 4, LITERAL_ALIGNMENT = 2 };

struct literals {
    struct xtensa *x;
    struct isa_rows naming, absolute_naming;
    struct isa_reference absolute_reference;
    uint64_t prefer_const16;
    unsigned preferences; /* a bit for each such option given */
    struct span prefix;
    VEC(struct section *) sections; /* without those of absolute literals */
    uint32_t named;                 /* labels made for -L */

    /* The last answer of literal_section(). */
    const struct section *cached_text;
    struct section *cached[2];
};

static struct section *make_section(struct literals *literals, const struct section *text,
                                    bool absolute)
{
    struct assembler *as = literals->x->as;
    bool has_prefix = literals->prefix.length > 0;
    const char *group = has_prefix ? NULL : text->group;
    struct span name = naming_apply(as, absolute ? literals->absolute_naming : literals->naming,
                                    has_prefix ? literals->prefix : span_of(text->name), group);
    if (name.length == 0)
        diag_fatal(&as->diag, as->statement,
                   "the core's description names no section for the literals of '%s'", text->name);
    struct section_key key = {.name = passes_section_name(as, name),
                              .group = span_of(group ? group : ""),
                              .comdat = group && text->comdat,
                              .flags = SHF_ALLOC | (absolute ? 0 : SHF_EXECINSTR)};
    /* One that the source has made serves, even if it is retained, unique or linked. */
    struct section *section = section_find(as, key.name);
    if (section && span_is(key.group, section->group ? section->group : ""))
        return section;
    uint32_t known = as->sections.all.count;
    section = section_obtain(as, &key);
    if (as->sections.all.count > known && !absolute)
        vec_push(&as->arena, &literals->sections, section);
    return section;
}

static struct section *literal_section(struct literals *literals, bool absolute)
{
    const struct section *text = literals->x->as->current->section;
    if (literals->cached_text != text) {
        literals->cached_text = text;
        literals->cached[false] = literals->cached[true] = NULL;
    }
    if (!literals->cached[absolute])
        literals->cached[absolute] = make_section(literals, text, absolute);
    return literals->cached[absolute];
}

struct span literals_set_prefix(struct literals *literals, struct span prefix)
{
    struct span replaced = literals->prefix;
    literals->prefix = prefix;
    literals->cached_text = NULL;
    return replaced;
}

struct section *const *literals_sections(const struct literals *literals, uint32_t *count)
{
    *count = literals->sections.count;
    return literals->sections.items;
}

const struct isa_reference *literals_absolute_reference(const struct literals *literals)
{
    return &literals->absolute_reference;
}

static void align(struct assembler *as)
{
    emit_align(as, LITERAL_ALIGNMENT, &(struct fill){0}, 0);
}

struct subsection *literals_enter(struct literals *literals)
{
    struct xtensa *x = literals->x;
    struct assembler *as = x->as;
    struct subsection *previous = as->current;
    bool absolute = xtensa_in_state(x, MARK_ABSOLUTE_LITERALS);
    as->current = literal_section(literals, absolute)->zero;
    as->in_struct = false;
    x->in_literal++;
    if (x->pools && !absolute)
        pools_direct(x->pools, previous->section);
    align(as);
    return previous;
}

void literals_leave(struct literals *literals, struct subsection *previous)
{
    literals->x->in_literal--;
    literals->x->as->current = previous;
}

static struct symbol *start_literal(struct literals *literals)
{
    struct assembler *as = literals->x->as;
    align(as);
    subsection_reserve(as, as->current, LITERAL_SIZE);
    if (!as->options->keep_locals)
        return symbol_here(as);
    const char *name = arena_format(&as->arena, ".L_lit_sym%u", literals->named++);
    struct symbol *label = symbol_define_label(as, name_of(name), as->statement);
    return label ? label : symbol_here(as);
}

struct symbol *literals_add(struct literals *literals, const struct expression *value)
{
    struct assembler *as = literals->x->as;
    struct subsection *previous = literals_enter(literals);
    struct symbol *label = start_literal(literals);

    /* Some modifiers have a relocation that only a literal can take. */
    const struct isa_reference *own =
        value->modifier ? isa_data_reference(as->isa, 0, value->modifier) : NULL;
    emit_integer(as, value->op == OP_CONSTANT ? (uint64_t)value->number : 0, LITERAL_SIZE);
    if (own)
        fixup_marker(as, label->piece, 0, own->reloc, value);
    else if (value->op != OP_CONSTANT)
        fixup_data(as, label->piece, 0, LITERAL_SIZE, value);
    literals_leave(literals, previous);
    return label;
}

struct symbol *literals_reserve(struct literals *literals)
{
    struct assembler *as = literals->x->as;
    struct subsection *previous = literals_enter(literals);
    struct symbol *label = start_literal(literals);
    xtensa_end(as, TAIL_RESERVED, LITERAL_SIZE);
    literals_leave(literals, previous);
    return label;
}

void literals_claim(struct assembler *as, struct symbol *reserved, struct sweep *sweep)
{
    if (reserved->piece->size == 0) {
        reserved->piece->tail = TAIL_CLAIMED;
        tail_changed(as, reserved->piece);
    }
    sweep->again = true;
}

static int64_t grow_claimed(struct assembler *as, void *state, struct piece *piece,
                            struct sweep *sweep)
{
    (void)sweep;
    piece->tail = TAIL_BARRIER;
    xtensa_extend(as, piece, xtensa_extras(state, piece->home->section), LITERAL_SIZE);
    return LITERAL_SIZE;
}

/* .literal name, value, ... */
static void read_literal(struct assembler *as, int variant)
{
    (void)variant;
    struct xtensa *x = xtensa_of(as);
    if (x->in_literal) {
        diag_error(&as->diag, as->statement, "'.literal' cannot stand in a literal region");
        return;
    }
    emit_flush(as);
    scan_peek(as);
    location where = scan_location(as);
    struct name name;
    if (!scan_symbol_name(as, &name, "the literal's name") ||
        !(scan_accept(as, ':') || scan_expect(as, ',', "a comma and the literal's value")))
        return;

    bool in_struct = as->in_struct;
    struct subsection *previous = literals_enter(x->literals);
    align(as);
    struct symbol *label = symbol_define_label(as, name, where);
    if (label)
        debug_label(as, label);
    data_read_words(as, 0);
    literals_leave(x->literals, previous);
    as->in_struct = in_struct;
}

static void read_literal_position(struct assembler *as, int variant)
{
    (void)variant;
    struct xtensa *x = xtensa_of(as);
    emit_flush(as);
    if (x->in_literal)
        diag_warning(&as->diag, as->statement,
                     "'.literal_position' is ignored in a literal region");
    else if (x->pools)
        pools_open_site(x->pools);
}

static void mark_literals(struct assembler *as, void *state)
{
    vec_each (section, &((struct literals *)state)->sections) {
        struct subsection *subsection = (*section)->zero;
        xtensa_notes(xtensa_of(as), *section)->has_literals = true;
        for (struct piece *piece = subsection->first; piece; piece = piece_after(piece))
            piece->marks |= MARK_LITERAL;
    }
}

/* A load only reaches backwards, so the linker must meet the literals first. */
static void put_literals_first(struct assembler *as, void *state)
{
    const struct literals *literals = state;
    struct section **all = as->sections.all.items;
    uint32_t left = literals->sections.count;
    uint32_t to = as->sections.all.count;
    for (uint32_t from = to; from-- > 0;) {
        if (left > 0 && all[from] == literals->sections.items[left - 1])
            left--;
        else
            all[--to] = all[from];
    }
    for (uint32_t i = 0; i < to; i++)
        all[i] = literals->sections.items[i];
}

static bool explain_reach(struct assembler *as, void *state, const struct reach *reach)
{
    (void)state;
    if (!reach->target || reach->operand->max >= 0 || reach->fit != FIT_OUT_OF_RANGE)
        return false;
    if (reach->distance >= 0)
        diag_help(&as->diag, "define the word before the load with '.literal', or load the value "
                             "with 'movi'");
    else
        diag_help(&as->diag, "a load reaches 256 KiB back; put a '.literal_position' nearer, after "
                             "a jump, or use '--auto-litpools'");
    return true;
}

enum { NAMING, ABSOLUTE_NAMING, ABSOLUTE, ABSOLUTE_RELOC, PREFER_CONST16 };

static const struct pass_parameter parameters[] = {
    [NAMING] = {"sections", PARAMETER_NAMING, false},
    [ABSOLUTE_NAMING] = {"absolute_sections", PARAMETER_NAMING, true},
    [ABSOLUTE] = {"absolute", PARAMETER_NUMBER, true},
    [ABSOLUTE_RELOC] = {"absolute_reloc", PARAMETER_RELOC, true},
    [PREFER_CONST16] = {"prefer_const16", PARAMETER_FEATURES, true},
    {0},
};

static const struct section_custom customs[] = {
    {".literal", MATCH_WHOLE, SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    {".init.literal", MATCH_WHOLE, SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    {".fini.literal", MATCH_WHOLE, SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    {".xtensa.info", MATCH_WHOLE, SHT_NOTE, 0},
    {"", MATCH_WHOLE, 0, 0},
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type claimed = {.grow = grow_claimed};
    struct literals *literals = state;
    struct xtensa *x = literals->x = xtensa_of(as);
    x->literals = literals;
    x->has_absolute_literals = arguments[ABSOLUTE].number;
    xtensa_set_state(as, MARK_ABSOLUTE_LITERALS, x->has_absolute_literals);
    literals->naming = argument_rows(&arguments[NAMING]);
    literals->absolute_naming = argument_rows(&arguments[ABSOLUTE_NAMING]);
    literals->absolute_reference.reloc = (uint8_t)arguments[ABSOLUTE_RELOC].number;
    literals->prefer_const16 = (uint64_t)arguments[PREFER_CONST16].number;
    as->sections.customs = customs;
    tail_claim(as, TAIL_CLAIMED, &claimed, x);
}

enum { USE_ABSOLUTE, USE_RELATIVE, USE_LOADS, USE_CONST16 };

static const struct pass_option options[] = {
    {"absolute-literals", USE_ABSOLUTE, VALUE_NONE, NULL, "address literals from LITBASE"},
    {"no-absolute-literals", USE_RELATIVE, VALUE_NONE, NULL, "address literals from the pc"},
    {"prefer-l32r", USE_LOADS, VALUE_NONE, NULL, "load large constants from literals"},
    {"prefer-const16", USE_CONST16, VALUE_NONE, NULL, "build large constants in two halves"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)value;
    struct literals *literals = state;
    if (id == USE_ABSOLUTE && !literals->x->has_absolute_literals) {
        diag_error(&as->diag, NOWHERE,
                   "%s has no absolute literals, which '--absolute-literals' needs",
                   isa_string(as->isa, as->isa->settings.core));
    } else if (id == USE_ABSOLUTE || id == USE_RELATIVE) {
        xtensa_set_state(as, MARK_ABSOLUTE_LITERALS, id == USE_ABSOLUTE);
    } else {
        literals->preferences |= 1U << id;
        as->features |= id == USE_CONST16 ? literals->prefer_const16 : 0;
        if (literals->preferences != 1U << id)
            diag_error(&as->diag, NOWHERE, "'--prefer-l32r' conflicts with '--prefer-const16'");
    }
}

static const struct directive directives[] = {
    {"literal", read_literal, 0},
    {"literal_position", read_literal_position, 0},
    {0},
};

const struct pass pass_literals = {
    .name = "literals",
    .rank = RANK_literals,
    .state_size = sizeof(struct literals),
    .parameters = parameters,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .directives = directives,
    .start = start,
    .option = take_option,
    .prepare = mark_literals,
    .finish = put_literals_first,
    .out_of_reach = explain_reach,
};
