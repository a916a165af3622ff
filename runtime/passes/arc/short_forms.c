/* short_forms.c - -mrelax: let layout choose the size of an instruction whose value comes late.
 *
 * A relax rule lists forms of growing size. The instruction starts on the
 * first and climbs, never coming down, until its value fits. Only the last
 * form may leave a relocation.
 */
#include "asm/rewrite.h"
#include "isa/lookup.h"
#include "layout/emit.h"
#include "layout/tail.h"

struct rung {
    struct isa_word word;
    const struct isa_placement *placement;
    const struct isa_operand *range;
    uint8_t size;
};

/* The piece's unit says which rung it is on. */
struct ladder {
    struct instruction *last;
    const struct expression *value; /* in last */
    bool pc_relative;
    uint8_t count; /* of rungs before the last form */
    struct rung rungs[];
};

struct short_forms {
    bool on;
};

/* Whether layout can tell the value: a plain label for a displacement, or label arithmetic. */
static bool value_at(struct assembler *as, const struct ladder *ladder, const struct piece *piece,
                     const struct sweep *sweep, int64_t *value)
{
    const struct expression *expression = ladder->value;
    if (!ladder->pc_relative) {
        struct value result;
        bool known =
            expression_evaluate(as, expression, false, &result) && !result.section && !result.base;
        *value = result.number;
        return known;
    }
    struct value target;
    if (!expression_evaluate(as, expression, false, &target) ||
        target.section != piece->home->section || expression->left->flags & SYMBOL_WEAK)
        return false;
    const struct isa_operand *range = ladder->rungs[0].range;
    int64_t pc = piece->address + piece->size;
    if (sweep && expression->left->kind == SYMBOL_LABEL)
        target.number +=
            sweep_address(sweep, piece, expression->left) - symbol_address(expression->left);
    *value = target.number - (range->base ? operand_base(range, pc)
                                          : pc & -(int64_t)as->isa->settings.relative_alignment);
    return true;
}

static int64_t grow(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep)
{
    (void)state;
    const struct ladder *ladder = piece->detail;
    int64_t value;
    uint64_t raw;
    if (piece->unit < ladder->count)
        sweep_keep_awake(sweep);
    if (piece->unit < ladder->count && !value_at(as, ladder, piece, sweep, &value))
        piece->unit = ladder->count;
    for (; piece->unit < ladder->count; piece->unit++) {
        /* While other instructions still grow, a misalignment may pass. */
        enum fit fit = operand_encode(as->isa, ladder->rungs[piece->unit].range, value, &raw);
        if (fit == FIT_OK || (fit == FIT_MISALIGNED && sweep->round == 0))
            break;
    }
    return tail_resize(piece, piece->unit < ladder->count ? ladder->rungs[piece->unit].size
                                                          : ladder->last->size);
}

static void write(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state;
    const struct ladder *ladder = piece->detail;
    int64_t value = 0;
    as->statement = ladder->last->where;
    if (piece->unit == ladder->count) {
        instruction_store(as, ladder->last, bytes + piece->size);
        instruction_fixups(as, ladder->last, NULL, piece, piece->size);
        return;
    }
    const struct rung *rung = &ladder->rungs[piece->unit];
    struct isa_word word = rung->word;
    if (!value_at(as, ladder, piece, NULL, &value) ||
        placement_encode(as->isa, rung->placement, value, &word) != FIT_OK)
        diag_error(&as->diag, as->statement,
                   "the size of this instruction does not settle; assemble without -mrelax");
    word_store(as->isa, &word, rung->size, 0, as->big_endian, bytes + piece->size);
}

/* GNU as relaxes a lone symbol or a sum, difference, product, quotient or remainder. */
static bool is_relaxable(const struct isa *isa, const struct instruction *instruction,
                         unsigned index)
{
    const struct expression *value = &instruction->arguments[index].value;
    const struct isa_placement *placement = instruction_placement(isa, instruction, NULL, index);
    const struct isa_reference *reference =
        isa_operand_reference(isa, &isa->operands[placement->operand], value->modifier);
    bool through_table = isa->operands[placement->operand].base && value->modifier;
    return reference && !through_table &&
           (value->op == OP_SYMBOL || (value->op >= OP_SUBTRACT && value->op <= OP_REMAINDER));
}

static struct ladder *build_ladder(struct assembler *as, const struct instruction *instruction,
                                   const struct isa_rule *rule)
{
    const struct isa *isa = as->isa;
    struct ladder *ladder =
        arena_alloc(&as->arena, sizeof *ladder + rule->steps.count * sizeof(struct rung));
    struct sequence sequence;
    const struct instruction *form = sequence.items;
    for (uint32_t i = 0; i < rule->steps.count && ladder->count < UINT8_MAX; i++) {
        if (!rewrite_step(as, instruction, &isa->steps[rule->steps.first + i], &sequence) ||
            sequence.count != 1 || !form->unknown)
            continue;
        unsigned index = (unsigned)__builtin_ctz(form->unknown);
        const struct isa_placement *placement = instruction_placement(isa, form, NULL, index);
        if (i + 1 < rule->steps.count && !form->form->trailer) {
            unsigned range = form->arguments[index].operand;
            ladder->rungs[ladder->count++] =
                (struct rung){form->word, placement,
                              &isa->operands[range ? range : placement->operand], form->size};
            continue;
        }
        ladder->last = instruction_keep(as, form);
        ladder->value = &ladder->last->arguments[index].value;
        const struct isa_operand *operand = &isa->operands[placement->operand];
        const struct isa_reference *reference =
            isa_operand_reference(isa, operand, ladder->value->modifier);
        ladder->pc_relative =
            operand->base || (reference && isa->relocs[reference->reloc].flags & RELOC_PC_RELATIVE);
        /* GNU as gives up on symbol + offset, and on a lone symbol that is no displacement. */
        if (ladder->value->op == OP_SYMBOL ? ladder->value->number || !ladder->pc_relative
                                           : ladder->pc_relative || ladder->value->modifier)
            ladder->count = 0;
        return ladder;
    }
    return NULL;
}

static bool take(struct assembler *as, void *state, struct instruction *instruction)
{
    if (!((struct short_forms *)state)->on)
        return false;
    const struct isa_rule *rule = rewrite_rule(as, instruction, RULE_RELAX);
    if (!rule || instruction->suffix_count != (rule->suffix != 0) ||
        !instruction_match(as, instruction) || __builtin_popcount(instruction->unknown) != 1 ||
        !is_relaxable(as->isa, instruction, (unsigned)__builtin_ctz(instruction->unknown)))
        return false;
    struct ladder *ladder = build_ladder(as, instruction, rule);
    if (!ladder || !emit_allows_contents(as))
        return ladder;
    instruction_announce(as, instruction);
    piece_end(as, as->current, TAIL_PASS,
              ladder->count ? ladder->rungs[0].size : ladder->last->size, 0)
        ->detail = ladder;
    return true;
}

static void option(struct assembler *as, void *state, int id, const char *value)
{
    static const struct tail_type type = {.grow = grow, .write = write};
    (void)id;
    (void)value;
    ((struct short_forms *)state)->on = true;
    tail_claim(as, TAIL_PASS, &type, state);
}

const struct pass pass_short_forms = {
    .name = "short_forms",
    .state_size = sizeof(struct short_forms),
    .options = (const struct pass_option[]){{"mrelax", 0, VALUE_NONE, NULL,
                                             "choose short forms for values that are known late"},
                                            {0}},
    .option = option,
    .instruction = take,
};
