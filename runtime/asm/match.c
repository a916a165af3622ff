/* match.c - choose the first form that fits, encoding as the test goes. */
#include "asm/match.h"

#include "asm/machine.h"
#include "asm/term.h"
#include "isa/lookup.h"

/* The argument's value goes in a fixup. */
static bool takes_unknown(const struct isa *isa, const struct argument *argument,
                          const struct isa_operand *operand)
{
    const struct isa_operand *wanted = &isa->operands[argument->operand];
    if (!argument->operand)
        return isa_operand_reference(
            isa, operand, argument->promise == PROMISE_LITERAL ? 0 : argument->value.modifier);
    return operand->kind == OPERAND_IMMEDIATE && !operand->symbolic_only &&
           operand->min <= wanted->min && operand->max >= wanted->max;
}

static inline __attribute__((always_inline)) bool
argument_fits(const struct isa *isa, const struct instruction *instruction,
              const struct isa_placement *placement, struct isa_word *word, uint16_t *unknown)
{
    const struct argument *argument = &instruction->arguments[placement->argument];
    const struct isa_operand *operand = &isa->operands[placement->operand];
    int64_t value = argument->value.number;
    if (operand->kind == OPERAND_PUNCTUATION)
        return value == operand->min && argument->class == CLASS_PUNCTUATION;
    if (__builtin_expect(operand->kind == OPERAND_SAME, 0)) {
        const struct argument *earlier = &instruction->arguments[operand->min];
        return value == earlier->value.number && argument->class == earlier->class &&
               argument->class != CLASS_SYMBOLIC;
    }
    if (argument->class == CLASS_SYMBOLIC ||
        (operand->base && !isa->settings.constant_displacements)) {
        /* Its first placement answers for any that continue it. */
        bool answered = *unknown >> placement->argument & 1;
        *unknown |= 1U << placement->argument;
        return answered || takes_unknown(isa, argument, operand);
    }

    uint64_t raw;
    if (argument->file != operand->file || (argument->group && argument->group != operand->group) ||
        operand_encode(isa, operand, value, &raw) != FIT_OK)
        return false;
    placement_put(isa, placement, raw, word);
    return true;
}

bool match_argument(const struct isa *isa, const struct instruction *instruction,
                    const struct isa_placement *placement, struct isa_word *word, uint16_t *unknown)
{
    return argument_fits(isa, instruction, placement, word, unknown) &&
           (!placement->continues || argument_fits(isa, instruction, placement + 1, word, unknown));
}

static bool group_takes(const struct assembler *as, const struct isa_suffix_group *group,
                        unsigned suffix, uint32_t *value, uint32_t *traits)
{
    const struct isa *isa = as->isa;
    if (suffix >= isa->count.suffixes) {
        *value = as->machine->suffixes.items[suffix - isa->count.suffixes].value;
        return group->extensible;
    }
    for (uint32_t i = 0; i < group->choices.count; i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[group->choices.first + i];
        if (choice->suffix == suffix && isa_gate_open(isa, choice->gate, as->features)) {
            *value = choice->value;
            *traits |= choice->traits;
            return true;
        }
    }
    return false;
}

bool match_suffixes(const struct assembler *as, const struct instruction *instruction,
                    const struct isa_form *form, const struct addition *addition,
                    struct isa_word *word, uint32_t *traits)
{
    const struct isa *isa = as->isa;
    unsigned waiting = (1U << instruction->suffix_count) - 1;
    bool extensible = false;
    for (unsigned i = 0; i < form->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[form->first_suffix_group + i];
        unsigned at = 0;
        uint32_t value = 0;
        while (at < instruction->suffix_count &&
               !(waiting >> at & 1 &&
                 group_takes(as, group, instruction->suffixes[at], &value, traits)))
            at++;
        if (at == instruction->suffix_count && group->required)
            return false;
        if (at < instruction->suffix_count && group->run_count)
            runs_place(&isa->runs[group->first_run], group->run_count, value, word);
        waiting &= ~(1U << at);
        extensible |= group->extensible;
    }
    return waiting == 0 &&
           (!addition || !instruction->suffix_count ||
            addition->suffixes >= (extensible ? SUFFIXES_IF_EXTENSIBLE : SUFFIXES_ALWAYS));
}

bool match_takes_suffix(const struct assembler *as, const struct isa_form *form, unsigned suffix)
{
    uint32_t value;
    uint32_t traits = 0;
    for (unsigned i = 0; i < form->suffix_group_count; i++)
        if (group_takes(as, &as->isa->suffix_groups[form->first_suffix_group + i], suffix, &value,
                        &traits))
            return true;
    return false;
}

static inline __attribute__((always_inline)) bool form_fits(const struct assembler *as,
                                                            struct instruction *instruction,
                                                            const struct isa_variant *variant,
                                                            const struct isa_form *form,
                                                            const struct addition *addition)
{
    const struct isa *isa = as->isa;
    struct isa_word *word = &instruction->word;
    word->half[0] = variant->bits.half[0] | form->bits;
    word->half[1] = variant->bits.half[1];
    instruction->traits = form->traits;
    uint16_t unknown = 0;
    if (instruction->suffix_count
            ? !match_suffixes(as, instruction, form, addition, word, &instruction->traits)
            : form->needs_suffix)
        return false;
    const struct isa_placement *placement = isa->placements + form->first_placement;
    for (unsigned left = form->placement_count; left; left--, placement++)
        if (!argument_fits(isa, instruction, placement, word, &unknown))
            return false;
    if (!term_holds(as, instruction, form->condition))
        return false;
    instruction->variant = variant;
    instruction->form = form;
    instruction->unknown = unknown;
    instruction->size = isa->formats[form->format].size + form->trailer;
    return true;
}

/* Also notes the registers. An argument that a rule has sent to a certain operand has no class
 * to be tested. */
static uint64_t take_signature(struct instruction *instruction)
{
    uint64_t signature = 0;
    uint64_t registers = 0;
    for (unsigned i = instruction->count; i-- > 0;) {
        const struct argument *argument = &instruction->arguments[i];
        signature = signature << 4 | (argument->operand ? 0 : argument->class);
        registers |= (uint64_t)(argument->class & CLASS_REGISTER) << (argument->value.number & 63);
    }
    instruction->registers = registers;
    return signature;
}

static inline __attribute__((always_inline)) bool
variant_fits(const struct assembler *as, struct instruction *instruction, uint64_t signature,
             const struct isa_variant *variant, const struct addition *addition)
{
    const struct isa *isa = as->isa;
    const struct isa_form *form = &isa->forms[variant->forms.first];
    for (uint32_t left = variant->forms.count; left; left--, form++)
        if (!(signature & ~form->accepts) && form->argument_count == instruction->count &&
            isa_gate_open(isa, variant->gate, as->features) &&
            isa_gate_open(isa, form->gate, as->features) &&
            form_fits(as, instruction, variant, form, addition))
            return true;
    return false;
}

static __attribute__((noinline)) bool
addition_fits(const struct assembler *as, struct instruction *instruction, uint64_t signature)
{
    for (const struct addition *added = instruction->additions; added; added = added->next)
        if (variant_fits(as, instruction, signature, &added->variant, added))
            return true;
    return false;
}

bool instruction_match(const struct assembler *as, struct instruction *instruction)
{
    const struct isa_variant *variant = as->isa->variants + instruction->mnemonic->first_variant;
    uint64_t signature = take_signature(instruction);
    for (unsigned left = instruction->mnemonic->variant_count; left; left--, variant++)
        if (variant_fits(as, instruction, signature, variant, NULL))
            return true;
    return instruction->additions && addition_fits(as, instruction, signature);
}
