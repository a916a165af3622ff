/* sample.c - give each operand and suffix each of its options in turn.
 *
 * All move on together, so a form needs about as many lines as its richest part
 * has options. An option that a condition or an earlier form keeps from the
 * form is tried again with other companions.
 */
#include "inspect/sample.h"

#include "asm/rewrite.h"
#include "isa/lookup.h"

#include <assert.h>

enum { TRIES = 48, MOST_OPTIONS = 96, MOST_PARTS = 2 * ISA_MAX_ARGUMENTS };

/* An argument, or after those a group of suffixes. */
struct part {
    struct argument options[MOST_OPTIONS]; /* for a group, the suffix or 0 is in value.number */
    bool used[MOST_OPTIONS];
    unsigned count;
    unsigned companions; /* the first options; symbols come after them, so a line has just one */
};

struct sampler {
    struct survey *survey;
    const struct encoding *encoding;
    struct part parts[MOST_PARTS];
    unsigned count;
};

static void add_option(struct part *part, struct argument option)
{
    if (part->count < MOST_OPTIONS) {
        part->used[part->count] = false;
        part->options[part->count++] = option;
    }
}

static void list_arguments(const struct isa *isa, const struct isa_placement *placement,
                           struct part *part)
{
    const struct isa_operand *operand = &isa->operands[placement->operand];
    if (operand->kind == OPERAND_PUNCTUATION || operand->kind == OPERAND_SAME) {
        add_option(part, values_argument(operand, 0));
        return;
    }
    struct boundaries values = values_boundaries(isa, placement);
    for (unsigned i = 0; i < values.count && !operand->symbolic_only; i++)
        if (operand->kind != OPERAND_REGISTER ||
            *isa_register_name(isa, operand->file, values.items[i]) != '?')
            add_option(part, values_argument(operand, values.items[i]));
    part->companions = part->count;
    for (uint32_t i = 0; i < operand->references.count; i++) {
        const struct isa_reference *reference = &isa->references[operand->references.first + i];
        if (reference->reloc && !(isa->relocs[reference->reloc].flags & RELOC_FOR_DECLARED))
            add_option(part, (struct argument){{.op = OP_SYMBOL, .modifier = reference->modifier},
                                               .class = CLASS_SYMBOLIC});
    }
}

static void list_suffixes(const struct survey *survey, const struct isa_suffix_group *group,
                          struct part *part)
{
    if (!group->required)
        add_option(part, (struct argument){0});
    for (uint32_t i = 0; i < group->choices.count; i++) {
        const struct isa_suffix_choice *choice =
            &survey->isa->suffix_choices[group->choices.first + i];
        if (isa_gate_open(survey->isa, choice->gate, survey->as->features))
            add_option(part, (struct argument){.value.number = choice->suffix});
    }
}

static bool writes_one_register_twice(const struct isa *isa, const struct instruction *instruction)
{
    struct isa_rows effects = instruction->variant->effects;
    const struct argument *written[ISA_MAX_ARGUMENTS];
    unsigned count = 0;
    for (uint32_t i = effects.first; i < effects.first + effects.count && count < ISA_MAX_ARGUMENTS;
         i++) {
        if (isa->effects[i].kind != EFFECT_ARGUMENT || !isa->effects[i].writes)
            continue;
        const struct argument *own = &instruction->arguments[isa->effects[i].number];
        for (unsigned at = 0; at < count; at++)
            if (written[at] != own && written[at]->file == own->file &&
                written[at]->value.number == own->value.number)
                return true;
        written[count++] = own;
    }
    return false;
}

/* Whether a source that writes these options gets the form. */
static bool build(const struct sampler *sampler, const unsigned *picks,
                  struct instruction *instruction)
{
    const struct encoding *encoding = sampler->encoding;
    const struct assembler *as = sampler->survey->as;
    instruction_init(instruction, encoding->mnemonic, NOWHERE);
    for (unsigned i = 0; i < sampler->count; i++) {
        const struct argument *option = &sampler->parts[i].options[picks[i]];
        if (i < encoding->form->argument_count) {
            const struct isa_operand *operand =
                &as->isa->operands[survey_placement(encoding->placements, i)->operand];
            instruction->arguments[instruction->count++] =
                operand->kind == OPERAND_SAME ? instruction->arguments[operand->min] : *option;
        } else if (option->value.number) {
            if (instruction->suffix_count == ISA_MAX_SUFFIXES)
                return false;
            instruction->suffixes[instruction->suffix_count++] = (uint16_t)option->value.number;
        }
    }
    return !rewrite_rule(as, instruction, RULE_ALIAS) && instruction_match(as, instruction) &&
           instruction->variant == encoding->variant && instruction->form == encoding->form &&
           !writes_one_register_twice(as->isa, instruction);
}

/* An option that is still wanted, if there is one. Parts start at different ones, so that two
 * fields cannot be swapped unnoticed. */
static unsigned fresh_option(const struct part *part, unsigned start)
{
    assert(part->companions > 0);
    for (unsigned i = 0; i < part->companions; i++)
        if (!part->used[(start + i) % part->companions])
            return (start + i) % part->companions;
    return start % part->companions;
}

static void sample_option(struct sampler *sampler, unsigned wanted, unsigned option,
                          struct samples *samples)
{
    unsigned picks[MOST_PARTS];
    struct instruction instruction;
    for (unsigned try = 0; try < TRIES; try++) {
        for (unsigned i = 0; i < sampler->count; i++)
            picks[i] = i == wanted ? option
                       : try == 0  ? fresh_option(&sampler->parts[i], samples->count + i)
                                   : survey_random(sampler->survey, sampler->parts[i].companions);
        if (!build(sampler, picks, &instruction))
            continue;
        for (unsigned i = 0; i < sampler->count; i++)
            sampler->parts[i].used[picks[i]] = true;
        vec_push(sampler->survey->arena, samples, instruction);
        return;
    }
}

void sample_form(struct survey *survey, const struct encoding *encoding, uint64_t features,
                 struct samples *samples)
{
    const struct isa *isa = survey->isa;
    const struct isa_form *form = encoding->form;
    struct sampler sampler;
    sampler.survey = survey;
    sampler.encoding = encoding;
    sampler.count = form->argument_count + form->suffix_group_count;
    survey->as->features = features;
    survey->random = 0;
    samples->count = 0;
    for (unsigned i = 0; i < sampler.count; i++) {
        struct part *part = &sampler.parts[i];
        part->count = part->companions = 0;
        if (i < form->argument_count)
            list_arguments(isa, survey_placement(encoding->placements, i), part);
        else
            list_suffixes(survey,
                          &isa->suffix_groups[form->first_suffix_group + i - form->argument_count],
                          part);
        if (part->count == 0)
            return;
        part->companions = part->companions ? part->companions : part->count;
    }
    if (sampler.count == 0)
        sample_option(&sampler, 0, 0, samples);
    for (unsigned i = 0; i < sampler.count; i++)
        for (unsigned option = 0; option < sampler.parts[i].count; option++)
            if (!sampler.parts[i].used[option])
                sample_option(&sampler, i, option, samples);
}
