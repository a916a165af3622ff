/* match.c - choose the first form that fits, encoding as the test goes. */
#include "asm/match.h"

#include "asm/machine.h"
#include "asm/term.h"
#include "isa/lookup.h"

static inline bool argument_fits(const struct isa *isa, const struct instruction *instruction,
                                 const struct isa_placement *placement, struct isa_word *word,
                                 uint16_t *unknown)
{
    const struct argument *argument = &instruction->arguments[placement->argument];
    const struct isa_operand *operand = &isa->operands[placement->operand];
    int64_t value = argument->value.number;
    if (argument->operand) {
        *unknown |= 1U << placement->argument;
        const struct isa_operand *wanted = &isa->operands[argument->operand];
        return operand->kind == OPERAND_IMMEDIATE && !operand->symbolic_only &&
               operand->min <= wanted->min && operand->max >= wanted->max;
    }
    if (operand->kind == OPERAND_REGISTER) {
        if (argument->file != operand->file ||
            (argument->group > 1 && argument->group != operand->group))
            return false;
    } else if (operand->kind == OPERAND_PUNCTUATION) {
        return value == operand->min;
    } else if (operand->kind == OPERAND_SAME) {
        const struct argument *earlier = &instruction->arguments[operand->min];
        return argument->class == earlier->class && value == earlier->value.number;
    } else if (argument->class == CLASS_SYMBOLIC ||
               (operand->base && !isa->settings.constant_displacements)) {
        *unknown |= 1U << placement->argument;
        return isa_operand_reference(isa, operand,
                                     argument->promise ? 0 : argument->value.modifier);
    }

    uint64_t raw;
    if (operand_encode(isa, operand, value, &raw) != FIT_OK)
        return false;
    placement_put(isa, placement, raw, word);
    return !placement->continues || placement_encode(isa, placement + 1, value, word) == FIT_OK;
}

bool match_argument(const struct isa *isa, const struct instruction *instruction,
                    const struct isa_placement *placement, struct isa_word *word, uint16_t *unknown)
{
    return argument_fits(isa, instruction, placement, word, unknown);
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

unsigned match_some_suffixes(const struct assembler *as, const struct instruction *instruction,
                             const struct isa_form *form)
{
    unsigned taken = 0;
    uint32_t value;
    uint32_t traits = 0;
    for (unsigned i = 0; i < form->suffix_group_count; i++)
        for (unsigned at = 0; at < instruction->suffix_count; at++)
            if (group_takes(as, &as->isa->suffix_groups[form->first_suffix_group + i],
                            instruction->suffixes[at], &value, &traits))
                taken |= 1U << at;
    return taken;
}

static inline bool form_fits(const struct assembler *as, struct instruction *instruction,
                             const struct isa_variant *variant, const struct isa_form *form,
                             const struct addition *addition)
{
    const struct isa *isa = as->isa;
    struct isa_word word = {{variant->bits.half[0] | form->bits, variant->bits.half[1]}};
    uint32_t traits = form->traits;
    uint16_t unknown = 0;
    if (!isa_gate_open(isa, form->gate, as->features) ||
        ((instruction->suffix_count || form->needs_suffix) &&
         !match_suffixes(as, instruction, form, addition, &word, &traits)))
        return false;
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        if (!argument_fits(isa, instruction, placement, &word, &unknown))
            return false;
        i += placement->continues;
    }
    if (!term_holds(as, instruction, form->condition))
        return false;
    instruction->variant = variant;
    instruction->form = form;
    instruction->word = word;
    instruction->traits = traits;
    instruction->unknown = unknown;
    instruction->size = isa->formats[form->format].size + form->trailer;
    return true;
}

/* An argument that a rule has sent to a certain operand has no class to be tested. */
static uint64_t signature_of(const struct instruction *instruction)
{
    uint64_t signature = 0;
    for (unsigned i = 0; i < instruction->count; i++)
        if (!instruction->arguments[i].operand)
            signature |= (uint64_t)instruction->arguments[i].class << 4 * i;
    return signature;
}

bool instruction_match(const struct assembler *as, struct instruction *instruction)
{
    const struct isa *isa = as->isa;
    const struct isa_mnemonic *mnemonic = instruction->mnemonic;
    const struct addition *next = instruction->additions;
    uint64_t signature = signature_of(instruction);
    for (unsigned i = 0; i < mnemonic->variant_count || next; i++) {
        const struct addition *addition = i < mnemonic->variant_count ? NULL : next;
        const struct isa_variant *variant =
            addition ? &addition->variant : &isa->variants[mnemonic->first_variant + i];
        next = addition ? addition->next : next;
        if (!isa_gate_open(isa, variant->gate, as->features))
            continue;
        const struct isa_form *form = &isa->forms[variant->forms.first];
        for (const struct isa_form *end = form + variant->forms.count; form < end; form++)
            if (!(signature & ~form->accepts) && form->argument_count == instruction->count &&
                form_fits(as, instruction, variant, form, addition))
                return true;
    }
    return false;
}
