/* ranged.c - keep an instruction that may have to grow, and make it or its steps again. */
#include "passes/xtensa/ranged.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/issue.h"

struct ranged *ranged_keep(struct assembler *as, const struct instruction *instruction)
{
    struct ranged *ranged = arena_alloc(
        &as->arena, sizeof(struct ranged) + instruction->count * sizeof(struct kept_argument));
    ranged->mnemonic = (uint16_t)(instruction->mnemonic - as->isa->mnemonics);
    ranged->where = instruction->where;
    ranged->count = instruction->count;
    for (unsigned i = 0; i < instruction->count; i++) {
        const struct argument *argument = &instruction->arguments[i];
        ranged->arguments[i] = (struct kept_argument){(int32_t)argument->value.number,
                                                      argument->class, argument->file};
    }
    ranged->target_argument = (uint8_t)xtensa_target_argument(instruction);
    const struct expression *target = &instruction->arguments[ranged->target_argument].value;
    ranged->target =
        (struct stop){target->op == OP_SYMBOL ? target->left : NULL, (int32_t)target->number};
    ranged->modifier = target->modifier;
    return ranged;
}

/* The instruction, not matched yet. */
static void unpack(const struct assembler *as, const struct ranged *ranged,
                   struct instruction *instruction)
{
    instruction_init(instruction, &as->isa->mnemonics[ranged->mnemonic], ranged->where);
    for (; instruction->count < ranged->count; instruction->count++) {
        const struct kept_argument *kept = &ranged->arguments[instruction->count];
        struct argument *argument = &instruction->arguments[instruction->count];
        memset(argument, 0, sizeof *argument);
        argument->value.op = OP_CONSTANT;
        argument->value.number = kept->number;
        argument->value.is_negative = kept->number < 0;
        argument->class = kept->class;
        argument->file = kept->file;
    }
    struct argument *target = &instruction->arguments[ranged->target_argument];
    target->class = ranged->target.symbol ? CLASS_SYMBOLIC : CLASS_CONSTANT;
    target->value.op = ranged->target.symbol ? OP_SYMBOL : OP_CONSTANT;
    target->value.left = ranged->target.symbol;
    target->value.number = ranged->target.offset;
    target->value.modifier = ranged->modifier;
}

void ranged_restore(const struct assembler *as, const struct ranged *ranged,
                    struct instruction *instruction)
{
    unpack(as, ranged, instruction);
    instruction_match(as, instruction);
}

const struct isa_step *ranged_step(const struct isa *isa, const struct ranged *ranged,
                                   unsigned step)
{
    return &isa->steps[isa->rules[ranged->rule].steps.first + step - 1];
}

bool ranged_build_step(const struct assembler *as, const struct ranged *ranged, unsigned step,
                       struct sequence *sequence)
{
    struct instruction instruction;
    unpack(as, ranged, &instruction);
    return rewrite_step(as, &instruction, ranged_step(as->isa, ranged, step), sequence);
}

void ranged_aim(struct ranged *ranged, const struct section *section)
{
    const struct symbol *label = ranged_label(ranged);
    bool is_here = label && !(label->flags & SYMBOL_WEAK) && symbol_section(label) == section;
    ranged->aim = is_here ? label->piece : NULL;
    ranged->aim_offset = is_here ? (uint32_t)(label->value + ranged->target.offset) : 0;
    ranged->is_aimed = true;
}

static bool adds_no_bytes(const struct piece *piece, bool has_addresses)
{
    if (piece->tail == TAIL_ALIGN && has_addresses)
        return piece->size == 0 && piece->address % (1ULL << piece->unit) == 0;
    return piece->size == 0 && piece->tail != TAIL_FILL && piece->tail != TAIL_SPACE;
}

bool ranged_goes_to_next(const struct piece *piece, bool has_addresses)
{
    const struct ranged *ranged = piece->detail;
    const struct symbol *label = ranged_label(ranged);
    if (!label || label->value != 0 || ranged->target.offset != 0 ||
        !(ranged->is_branch || ranged->is_jump))
        return false;
    for (piece = piece->next; piece && piece != label->piece; piece = piece->next)
        if (!adds_no_bytes(piece, has_addresses))
            return false;
    return piece != NULL;
}

bool ranged_is_dropped(const struct xtensa *x, const struct piece *piece)
{
    return x->drops_idle_jumps && !(piece->marks & MARK_NO_TRANSFORM) &&
           ranged_goes_to_next(piece, true) && !xtensa_leads_to(piece, MARK_LOOP_TARGET);
}
