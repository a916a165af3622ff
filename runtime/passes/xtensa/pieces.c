/* pieces.c - the pass that cuts pieces at labels and directives, and owns the shared state.
 *
 * Labels that have no instruction yet are pending. Each new label cuts a piece
 * and takes the pending ones with it, but the marks they gave stay behind.
 */
#include "passes/xtensa/xtensa.h"

#include "passes/xtensa/bundles.h"
#include "passes/xtensa/bytes.h"
#include "passes/xtensa/issue.h"
#include "passes/xtensa/loops.h"

enum {
    PIECES_AT_START = 4, /* GNU as has opened these before it makes the first three sections */
    EAGER_LABELS = 16,   /* in a longer run, the earlier labels are moved once, at its end */
    LOOP_END_SPARE = 4,
};

void xtensa_set_state(struct assembler *as, enum piece_mark mark, bool on)
{
    as->stream->state = (uint16_t)(on ? as->stream->state | mark : as->stream->state & ~mark);
}

struct piece *xtensa_end(struct assembler *as, unsigned tail, unsigned spare)
{
    struct piece *piece = piece_end(as, as->current, tail, 0, spare);
    piece->unit = spare < UINT8_MAX ? (uint8_t)spare : UINT8_MAX;
    as->current->open->marks = as->stream->state;
    return piece;
}

void xtensa_cut(struct assembler *as)
{
    piece_cut(as, as->current);
    as->current->open->marks = as->stream->state;
}

struct section_notes *xtensa_notes(struct xtensa *x, const struct section *section)
{
    while (x->notes.count <= section->number)
        vec_push(&x->as->arena, &x->notes, NULL);
    struct section_notes **notes = &x->notes.items[section->number];
    if (!*notes)
        *notes = arena_new(&x->as->arena, struct section_notes);
    return *notes;
}

/* ---- Labels ---- */

static void place_labels(struct xtensa *x, uint32_t from)
{
    for (uint32_t i = from; i < x->labels_moved; i++) {
        struct symbol *label = x->labels.items[i];
        if (label->kind == SYMBOL_LABEL) {
            label->piece = x->labels_home;
            label->value = 0;
        }
    }
}

void xtensa_move_labels(struct xtensa *x)
{
    x->labels_moved = x->labels.count;
    x->labels_home = x->as->current->open;
    place_labels(x, x->labels_moved > EAGER_LABELS ? x->labels_moved - EAGER_LABELS : 0);
}

static void catch_up_labels(struct xtensa *x)
{
    if (x->labels_moved > EAGER_LABELS)
        place_labels(x, 0);
}

void xtensa_forget_labels(struct xtensa *x)
{
    catch_up_labels(x);
    x->labels.count = x->labels_moved = 0;
}

void xtensa_note_target(struct xtensa *x, const struct instruction *instruction)
{
    if (!(instruction->traits & (TRAIT_BRANCH | TRAIT_LOOP)) || !instruction->unknown)
        return;
    const struct expression *value =
        &instruction->arguments[xtensa_target_argument(instruction)].value;
    if (value->op != OP_SYMBOL)
        return;
    if (instruction->traits & TRAIT_LOOP) {
        value->left->marks |= NAMED_BY_LOOP;
        return;
    }
    catch_up_labels(x);
    if (x->warns_of_targets && !(value->left->marks & NAMED_BY_BRANCH))
        vec_push(&x->as->arena, &x->targets, value->left);
    value->left->marks |= NAMED_BY_BRANCH;
    if (value->left->kind == SYMBOL_LABEL)
        value->left->piece->marks |= MARK_BRANCH_TARGET;
}

/* Compilers give these names to labels that only debug information uses. */
static bool is_never_aligned(const struct symbol *label)
{
    const char *name = label->name;
    return (label->length == 0 && !(label->flags & SYMBOL_NUMBERED)) ||
           (label->length >= 3 && name[0] == '.' && name[1] == 'L' &&
            (name[2] == 'n' || name[2] == 'M'));
}

static void take_label(struct assembler *as, void *state, struct symbol *label)
{
    struct xtensa *x = state;
    if (x->in_bundle) {
        diag_error(&as->diag, label->where, "a label cannot stand inside a bundle");
        diag_help(&as->diag, "put it before the '{'");
        return;
    }
    if (label->kind != SYMBOL_LABEL || x->in_literal)
        return;
    vec_push(&as->arena, &x->labels, label);
    as->current->unflushed = true;

    if (label->marks & NAMED_BY_LOOP) {
        if (x->loops)
            loops_check_end(x->loops, label);
        xtensa_end(as, TAIL_LOOP_END, LOOP_END_SPARE);
        xtensa_move_labels(x);
    }
    if (!is_never_aligned(label)) {
        xtensa_end(as, x->aligns_targets && xtensa_transforms(x) ? TAIL_CANDIDATE : TAIL_NONE, 0);
        xtensa_move_labels(x);
    }
    if (label->marks & NAMED_BY_BRANCH)
        label->piece->marks |= MARK_BRANCH_TARGET;
    if (label->marks & NAMED_BY_LOOP)
        label->piece->marks |= MARK_LOOP_TARGET;
}

/* ---- Directives ---- */

static void flush(struct assembler *as, void *state)
{
    struct xtensa *x = state;
    if (x->in_bundle)
        bundles_abandon(x->bundles);
    if (as->current->open->marks & MARK_CODE && subsection_offset(as->current) != 0)
        xtensa_cut(as);
    as->current->open->marks &= ~MARK_CODE;
    if (!x->in_literal)
        xtensa_forget_labels(x);
}

static void enter_section(struct assembler *as, void *state)
{
    (void)state;
    if (!(as->current->open->marks & MARK_STATED))
        xtensa_note_state(as);
}

static void close_subsections(struct assembler *as, void *state)
{
    (void)state;
    sections_each (section, as)
        vec_each (subsection, &(*section)->subsections)
            piece_end(as, *subsection, TAIL_BARRIER, 0, 1);
}

static void check_entry(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state, (void)bytes;
    location where = piece->numbers[0];
    uint32_t offset = piece->address + piece->size;
    if (offset % 4 != 0) {
        diag_error(&as->diag, where,
                   "'%.*s' is unaligned: it lies at offset %u of its section, and calls reach only "
                   "multiples of 4",
                   TEXT_OF(fixup_written(as, where)), offset);
        diag_help(&as->diag, "put '.align 4' before the function's label");
    }
}

/* ---- The pass ---- */

enum { FETCH_WIDTH, JUMP, LENGTHS, NARROW_NOP, NARROWING };

static const struct pass_parameter parameters[] = {
    [FETCH_WIDTH] = {"fetch_width", PARAMETER_NUMBER, false},
    [JUMP] = {"jump", PARAMETER_JUMP, false},
    [LENGTHS] = {"lengths", PARAMETER_NUMBERS, false},
    [NARROW_NOP] = {"narrow_nop", PARAMETER_NOP, true},
    [NARROWING] = {"narrowing", PARAMETER_FEATURES, true},
    {0},
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type entry = {.write = check_entry};
    const struct isa *isa = as->isa;
    struct xtensa *x = state;
    int64_t width = arguments[FETCH_WIDTH].number;
    x->as = as;
    x->fetch_width = xtensa_boundary(width < 0 || width > 64 ? 64 : (unsigned)width);
    x->jump = &isa->mnemonics[arguments[JUMP].number];
    x->jump_operand = xtensa_first_operand(isa, x->jump);
    x->lengths = argument_rows(&arguments[LENGTHS]);
    if (arguments[NARROW_NOP].number)
        x->narrow_nop = &isa->mnemonics[arguments[NARROW_NOP].number];
    x->narrowing = (uint64_t)arguments[NARROWING].number;
    as->features |= x->narrowing;
    as->stream->state |= MARK_STATED;
    as->stream->splits_blocks = true;
    as->stream->opened = PIECES_AT_START;
    tail_claim(as, TAIL_ENTRY, &entry, x);
}

enum { TRANSFORM, NO_TRANSFORM, OLD_TRANSFORM, OLD_NO_TRANSFORM, DENSITY };

static const struct pass_option options[] = {
    {"transform", TRANSFORM, VALUE_NONE, NULL, "rewrite instructions where needed (the default)"},
    {"no-transform", NO_TRANSFORM, VALUE_NONE, NULL, "assemble each instruction as written"},
    {"relax", OLD_TRANSFORM, VALUE_NONE, NULL, NULL},
    {"generics", OLD_TRANSFORM, VALUE_NONE, NULL, NULL},
    {"no-relax", OLD_NO_TRANSFORM, VALUE_NONE, NULL, NULL},
    {"no-generics", OLD_NO_TRANSFORM, VALUE_NONE, NULL, NULL},
    {"density", DENSITY, VALUE_NONE, NULL, NULL},
    {"no-density", DENSITY, VALUE_NONE, NULL, NULL},
    {0},
};

/* As in GNU as, nothing undoes --no-transform. */
static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)state, (void)value;
    const char *no = id == OLD_NO_TRANSFORM ? "no-" : "";
    if (id == DENSITY)
        diag_warning(&as->diag, NOWHERE,
                     "'--density' and '--no-density' are ignored; the core decides");
    if (id == OLD_TRANSFORM || id == OLD_NO_TRANSFORM)
        diag_warning(&as->diag, NOWHERE,
                     "'--%srelax' and '--%sgenerics' are deprecated; use '--%stransform'", no, no,
                     no);
    if (id == NO_TRANSFORM || id == OLD_NO_TRANSFORM)
        xtensa_set_state(as, MARK_NO_TRANSFORM, true);
}

const struct pass pass_pieces = {
    .name = "pieces",
    .rank = RANK_pieces,
    .state_size = sizeof(struct xtensa),
    .parameters = parameters,
    .needs = (const char *const[]){"regions", "literals", "relaxation", "target_align", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .begin = enter_section,
    .instruction = xtensa_take_instruction,
    .label = take_label,
    .section = enter_section,
    .flush = flush,
    .prepare = close_subsections,
};
