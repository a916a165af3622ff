/* loops.c - zero-overhead loops: align each body, and check where it ends.
 *
 * The first instruction of a body must lie within one fetch. No-ops before the
 * loop instruction see to that, and may shrink as freely as they grow.
 */
#include "passes/xtensa/loops.h"

#include "passes/xtensa/bytes.h"

struct loops {
    struct xtensa *x;
    VEC(struct loop *) all;
};

/* The bytes that stand before the loop instruction itself in its long form. */
static unsigned guard_size(const struct isa *isa, const struct isa_mnemonic *mnemonic)
{
    const struct isa_rule *rule = &isa->rules[mnemonic->rule[RULE_RELAX]];
    if (!mnemonic->rule[RULE_RELAX] || rule->steps.count == 0)
        return 0;
    struct isa_rows templates = isa->steps[rule->steps.first].templates;
    unsigned size = 0;
    for (uint32_t i = 0; i < templates.count; i++) {
        const struct isa_mnemonic *member =
            &isa->mnemonics[isa->templates[templates.first + i].mnemonic];
        if (member == mnemonic)
            return size;
        size += xtensa_mnemonic_size(isa, member);
    }
    return 0;
}

struct loop *loops_open(struct loops *loops, const struct instruction *instruction)
{
    struct xtensa *x = loops->x;
    struct assembler *as = x->as;
    const struct expression *end = &instruction->arguments[instruction->count - 1].value;
    struct loop *loop = arena_new(&as->arena, struct loop);
    loop->end = end->op == OP_SYMBOL ? end->left : NULL;
    loop->where = instruction->where;
    loop->size = instruction->size;
    loop->guard = (uint8_t)guard_size(as->isa, instruction->mnemonic);
    loop->pads = xtensa_transforms(x);
    vec_push(&as->arena, &loops->all, loop);

    unsigned most = x->narrow_nop ? x->fetch_width + 1 : x->fetch_width * WIDE_SIZE;
    xtensa_note_state(as);
    as->current->open->marks |= MARK_CODE;
    loop->pad = xtensa_end(as, TAIL_LOOP_PAD, loop->pads ? most : 0);
    loop->pad->detail = loop;
    return loop;
}

void loops_check_end(struct loops *loops, const struct symbol *end)
{
    struct assembler *as = loops->x->as;
    if (!(as->current->marks & LAST_CANNOT_END_LOOP))
        return;
    location last = as->current->last_instruction;
    diag_error(&as->diag, last, "'%.*s' cannot be the last instruction of a zero-overhead loop",
               TEXT_OF(fixup_written(as, last)));
    for (uint32_t i = loops->all.count; i-- > 0;) {
        if (loops->all.items[i]->end == end) {
            diag_note(&as->diag, loops->all.items[i]->where, "the loop starts here");
            break;
        }
    }
    diag_help(&as->diag, "put a 'nop' before the label '%s'", symbol_display_name(as, end));
}

/* ---- Before layout ---- */

/* Widening a body's first instruction would undo its alignment. */
static void pin_first_instruction(struct loop *loop)
{
    struct piece *holder = xtensa_next_bytes(loop->pad);
    struct piece *body = xtensa_next_bytes(holder);
    for (const struct piece *piece = holder; piece != body; piece = piece->next)
        if (piece->tail == TAIL_LOOP_PAD)
            return;
    if (body && body->tail == TAIL_NARROW)
        body->tail = TAIL_NONE;
    else if (body && body->tail == TAIL_BORROWED)
        body->tail = TAIL_RANGED;
}

static void check_extent(struct assembler *as, const struct loop *loop)
{
    const struct piece *holder = xtensa_next_bytes(loop->pad);
    const struct symbol *end = loop->end;
    if (holder->tail != TAIL_RANGED)
        return;
    struct span written = fixup_written(as, loop->where);
    const struct piece *piece = holder->next;
    bool is_label = end && end->kind == SYMBOL_LABEL;
    while (is_label && piece->next && piece != end->piece && piece->size == 0)
        piece = piece->next;
    if (is_label && piece == end->piece && end->value == 0) {
        diag_error(&as->diag, loop->where, "this '%.*s' has an empty body", TEXT_OF(written));
        diag_help(&as->diag, "put an instruction before '%s'", symbol_display_name(as, end));
    } else if (!is_label || end->piece->home != holder->home ||
               end->piece->order <= holder->order) {
        diag_error(&as->diag, loop->where,
                   "'%.*s' must end at a label that comes later in the same section%s%s%s",
                   TEXT_OF(written), end ? ", and '" : "", end ? symbol_display_name(as, end) : "",
                   end ? "' does not" : "");
    }
}

static void prepare(struct assembler *as, void *state)
{
    vec_each (each, &((struct loops *)state)->all) {
        struct loop *loop = *each;
        pin_first_instruction(loop);
        if (!loop->pads)
            loop->pad->tail = TAIL_NONE;
        check_extent(as, loop);
    }
}

/* ---- Layout ---- */

unsigned loops_body_length(const struct xtensa *x, const struct loop *loop, struct sweep *sweep)
{
    unsigned length = xtensa_next_length(x, xtensa_next_bytes(loop->pad), sweep);
    if (length == 0)
        return x->fetch_width;
    return length < WIDE_SIZE && x->widens_loop_start ? WIDE_SIZE : length;
}

static int64_t grow_pad(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep)
{
    (void)as;
    const struct xtensa *x = state;
    const struct loop *loop = piece->detail;
    if (xtensa_defers(sweep))
        return 0;
    const struct piece *holder = xtensa_next_bytes(piece);
    uint32_t body = piece->address + piece->size + loop->size + holder->growth;
    unsigned length = loops_body_length(x, loop, sweep);
    unsigned boundary = xtensa_boundary(length);
    sweep_heed_alignment(sweep, boundary);
    if (1ULL << sweep->section->alignment < boundary) {
        sweep->section->alignment = (uint8_t)__builtin_ctz(boundary);
        sweep_wake_all(sweep);
    }

    unsigned fill = 0;
    while (fill == 1 || xtensa_padding(body + fill, length, boundary))
        fill += x->narrow_nop ? 1 : WIDE_SIZE;
    return tail_resize(piece, fill);
}

static void write_pad(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    const struct loop *loop = piece->detail;
    as->statement = loop->where;
    xtensa_store_nops(state, bytes + piece->size, piece->growth);
    if (piece->growth && as->options->explain_rewrites)
        diag_remark(&as->diag, loop->where, "no-ops before '%.*s' align its body: %u bytes",
                    TEXT_OF(fixup_written(as, loop->where)), piece->growth);
}

/* The hardware loops back only when execution falls into the end, not when it branches there. */
void loops_keep_end_reachable(struct assembler *as, struct piece *piece)
{
    for (piece = piece->next; piece && piece->size == 0; piece = piece->next) {
        if (piece->tail == TAIL_LOOP_END) {
            piece->tail = TAIL_LOOP_END_NOP;
            tail_changed(as, piece);
            return;
        }
    }
}

static int64_t grow_end(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep)
{
    (void)as, (void)sweep;
    piece->tail = TAIL_NONE;
    return xtensa_add_nop(state, piece, true);
}

static void warn_of_unaligned_bodies(struct assembler *as, void *state)
{
    struct loops *loops = state;
    vec_each (each, &loops->all) {
        const struct loop *loop = *each;
        const struct piece *body = xtensa_next_bytes(xtensa_next_bytes(loop->pad));
        unsigned length = xtensa_first_length(loops->x, body);
        if (!loop->pads && body && xtensa_padding(body->address, length, loops->x->fetch_width)) {
            diag_warning(&as->diag, loop->where,
                         "unaligned loop: its first instruction, %u bytes at offset %#x, crosses a "
                         "multiple of %u",
                         length, body->address, loops->x->fetch_width);
            diag_help(&as->diag, "put no-ops before the loop, or let the assembler transform it");
        }
    }
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type pad = {grow_pad, write_pad, true};
    static const struct tail_type end = {.grow = grow_end};
    (void)arguments;
    struct loops *loops = state;
    loops->x = xtensa_of(as);
    loops->x->loops = loops;
    tail_claim(as, TAIL_LOOP_PAD, &pad, loops->x);
    tail_claim(as, TAIL_LOOP_END_NOP, &end, loops->x);
}

const struct pass pass_loops = {
    .name = "loops",
    .rank = RANK_loops,
    .state_size = sizeof(struct loops),
    .needs = (const char *const[]){"pieces", NULL},
    .start = start,
    .prepare = prepare,
    .finish = warn_of_unaligned_bodies,
};
