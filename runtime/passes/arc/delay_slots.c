/* delay_slots.c - what may follow a delayed branch, and what may end a hardware loop.
 *
 * An instruction is judged by the one before it in its own subsection. Data
 * between the two fills a delay slot as well as an instruction would.
 */
#include "asm/machine.h"
#include "asm/text.h"
#include "layout/fixup.h"
#include "layout/pass.h"

enum parameter { NO_TRANSFER, NO_DELAY, NO_TRAILER };
enum { MARK_LOOP_END = 1 };

/* The latest instruction of a subsection, which keeps this in its notes. */
struct latest {
    const struct piece *piece;
    uint32_t end; /* the subsection's count of fixed bytes, just after it */
    location where;
    uint32_t traits;
    bool has_trailer;
    bool in_slot;
};

struct slots {
    const struct isa_argument *arguments;
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)as;
    ((struct slots *)state)->arguments = arguments;
}

/* Whether its slot is still empty. Alignment and an instruction's own tail do not fill it. */
static bool awaits_slot(const struct subsection *subsection)
{
    const struct latest *latest = subsection->notes;
    if (!latest || !(latest->traits & TRAIT_DELAYED) || latest->end != subsection->used)
        return false;
    for (const struct piece *piece = latest->piece; piece != subsection->open; piece = piece->next)
        if (piece->tail != TAIL_NONE && piece->tail != TAIL_ALIGN)
            return false;
    return true;
}

static const struct argument *trailer_argument(const struct isa *isa,
                                               const struct instruction *instruction)
{
    unsigned i = 0;
    while (i + 1 < instruction->count && !instruction_placement(isa, instruction, NULL, i)->offset)
        i++;
    return &instruction->arguments[i];
}

static void check_slot(struct assembler *as, const struct instruction *instruction, location branch)
{
    if (instruction->traits & TRAIT_TRANSFER)
        diag_error(&as->diag, instruction->where,
                   "'%.*s' transfers control, so it cannot stand in the delay slot of '%.*s'",
                   TEXT_OF(fixup_written(as, instruction->where)),
                   TEXT_OF(fixup_written(as, branch)));
    else if (instruction->form->trailer)
        diag_error(
            &as->diag, instruction->where,
            "'%.*s' needs a long immediate for %s, so it cannot stand in the delay slot of '%.*s'",
            TEXT_OF(fixup_written(as, instruction->where)),
            argument_text(as, trailer_argument(as->isa, instruction)),
            TEXT_OF(fixup_written(as, branch)));
    else
        return;
    diag_note(&as->diag, branch, "the delayed branch is here");
    diag_help(&as->diag, "put another instruction in the slot, or drop the branch's .d");
}

static void emitting(struct assembler *as, void *state, const struct instruction *instruction)
{
    (void)state;
    struct subsection *subsection = as->current;
    if (!subsection->notes)
        subsection->notes = arena_new(&as->arena, struct latest);
    struct latest *latest = subsection->notes;
    bool in_slot = awaits_slot(subsection);
    if (in_slot)
        check_slot(as, instruction, latest->where);
    *latest = (struct latest){subsection->open,           subsection->used + instruction->size,
                              instruction->where,         instruction->traits,
                              instruction->form->trailer, in_slot};

    if (instruction->traits & TRAIT_LOOP && instruction->count) {
        const struct expression *end = &instruction->arguments[instruction->count - 1].value;
        if (end->op == OP_SYMBOL)
            end->left->marks |= MARK_LOOP_END;
    }
}

static const char *bar_to_ending(const struct assembler *as, const struct slots *slots,
                                 const struct latest *last)
{
    uint64_t features = as->features;
    if (features & (uint64_t)slots->arguments[NO_TRANSFER].number) {
        if (last->traits & TRAIT_TRANSFER)
            return "transfers control";
        if (last->in_slot)
            return "is in a delay slot";
    }
    if (features & (uint64_t)slots->arguments[NO_DELAY].number && last->traits & TRAIT_DELAYED)
        return "has a delay slot";
    if (features & (uint64_t)slots->arguments[NO_TRAILER].number) {
        if (last->traits & TRAIT_TRANSFER && last->has_trailer)
            return "transfers control with a long immediate";
        if (last->traits & TRAIT_NOT_LAST)
            return "stops or traps";
    }
    return NULL;
}

static void label(struct assembler *as, void *state, struct symbol *symbol)
{
    const struct latest *last = as->current->notes;
    const char *bar = symbol->marks & MARK_LOOP_END && last ? bar_to_ending(as, state, last) : NULL;
    if (!bar)
        return;
    diag_error(&as->diag, as->statement, "on %s a loop cannot end with '%.*s', which %s",
               machine_name(as), TEXT_OF(fixup_written(as, last->where)), bar);
    diag_note(&as->diag, last->where, "the loop's last instruction is here");
    diag_help(&as->diag, "put a nop before the label '%s'", symbol_display_name(as, symbol));
}

static void finish(struct assembler *as, void *state)
{
    (void)state;
    sections_each (section, as) {
        const struct subsection *last =
            (*section)->subsections.count ? *vec_last(&(*section)->subsections) : NULL;
        if (!last || !awaits_slot(last))
            continue;
        location where = ((const struct latest *)last->notes)->where;
        diag_warning(&as->diag, where,
                     "the delay slot of '%.*s' is empty: the section '%s' ends here",
                     TEXT_OF(fixup_written(as, where)), (*section)->name);
        diag_help(&as->diag, "whatever the linker puts next will run; add a nop, or drop the .d");
    }
}

const struct pass pass_delay_slots = {
    .name = "delay_slots",
    .state_size = sizeof(struct slots),
    .parameters =
        (const struct pass_parameter[]){
            [NO_TRANSFER] = {"no_transfer", PARAMETER_FEATURES, true},
            [NO_DELAY] = {"no_delay", PARAMETER_FEATURES, true},
            [NO_TRAILER] = {"no_trailer", PARAMETER_FEATURES, true},
            {0},
        },
    .start = start,
    .emitting = emitting,
    .label = label,
    .finish = finish,
};
