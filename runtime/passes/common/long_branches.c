/* long_branches.c - replace an instruction whose target is out of reach, as its relax rule says.
 *
 * It starts as itself and climbs the rule's steps, never coming down, until its
 * targets are in reach. One that only the linker can place takes the last step.
 */
#include "asm/rewrite.h"
#include "layout/emit.h"
#include "layout/tail.h"

enum { TAIL_BRANCH = TAIL_LIMIT - 1 };

/* The piece's detail is the instruction as written. Its unit counts the steps that are behind. */
static bool build(const struct assembler *as, const struct instruction *written, unsigned unit,
                  struct sequence *sequence)
{
    if (unit > 0) {
        const struct isa_rule *rule = rewrite_rule(as, written, RULE_RELAX);
        return rewrite_step(as, written, &as->isa->steps[rule->steps.first + unit - 1], sequence);
    }
    memcpy(sequence->items, written, instruction_bytes_used(written));
    sequence->count = 1;
    sequence->marker = 0;
    return true;
}

static bool reaches(struct assembler *as, const struct piece *piece, const struct sweep *sweep,
                    const struct isa_operand *operand, const struct expression *value, int64_t pc)
{
    struct value target;
    uint64_t raw;
    if (value->op != OP_SYMBOL || value->left->flags & SYMBOL_WEAK ||
        !expression_evaluate(as, value, false, &target) || target.section != piece->home->section)
        return false;
    if (value->left->kind == SYMBOL_LABEL)
        target.number = sweep_address(sweep, piece, value->left) + value->number;
    return operand_encode(as->isa, operand, target.number - operand_base(operand, pc), &raw) !=
           FIT_OUT_OF_RANGE;
}

static bool all_reach(struct assembler *as, const struct piece *piece, const struct sweep *sweep,
                      const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        const struct instruction *member = &sequence->items[i];
        int64_t pc = (int64_t)piece->address + piece->size + rewrite_size(sequence, i);
        for (unsigned left = member->unknown; left; left &= left - 1) {
            unsigned at = (unsigned)__builtin_ctz(left);
            const struct isa_operand *operand =
                &as->isa->operands[instruction_placement(as->isa, member, NULL, at)->operand];
            if (operand->base && !member->arguments[at].promise &&
                !reaches(as, piece, sweep, operand, &member->arguments[at].value, pc))
                return false;
        }
    }
    return true;
}

static int64_t grow(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep)
{
    (void)state;
    const struct instruction *written = piece->detail;
    unsigned last = rewrite_rule(as, written, RULE_RELAX)->steps.count;
    uint32_t size = piece->growth;
    struct sequence sequence;
    if (piece->unit < last)
        sweep_keep_awake(sweep);
    for (unsigned unit = piece->unit; unit <= last; unit++) {
        if (!build(as, written, unit, &sequence))
            continue;
        piece->unit = (uint8_t)unit;
        size = rewrite_size(&sequence, sequence.count);
        if (all_reach(as, piece, sweep, &sequence))
            break;
    }
    return tail_resize(piece, size);
}

static void write(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state;
    const struct instruction *written = piece->detail;
    struct sequence sequence;
    uint32_t offset = piece->size;
    as->statement = written->where;
    build(as, written, piece->unit, &sequence);
    rewrite_anchor(as, &sequence, piece, offset);
    for (unsigned i = 0; i < sequence.count; offset += sequence.items[i++].size) {
        instruction_store(as, &sequence.items[i], bytes + offset);
        instruction_fixups(as, &sequence.items[i], NULL, piece, offset);
    }
}

static bool may_grow(const struct assembler *as, const struct instruction *instruction)
{
    bool is_promised = false;
    for (unsigned i = 0; i < instruction->count; i++)
        is_promised |= instruction->arguments[i].promise;
    return instruction->unknown && !is_promised && !instruction->exact &&
           rewrite_rule(as, instruction, RULE_RELAX);
}

/* What an alias gives may be a branch, so the pass takes every instruction. */
static bool take(struct assembler *as, void *state, struct instruction *written)
{
    (void)state;
    struct sequence sequence;
    if (!rewrite_select(as, written, &sequence) || !emit_allows_contents(as))
        return true;
    if (sequence.count > 1 || sequence.marker || !may_grow(as, sequence.items)) {
        rewrite_emit(as, &sequence);
        return true;
    }
    instruction_announce(as, sequence.items);
    piece_end(as, as->current, TAIL_BRANCH, sequence.items->size, 0)->detail =
        instruction_keep(as, sequence.items);
    return true;
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type type = {.grow = grow, .write = write};
    (void)arguments;
    tail_claim(as, TAIL_BRANCH, &type, state);
}

const struct pass pass_long_branches = {
    .name = "long_branches",
    .start = start,
    .instruction = take,
};
