/* cover.c - compare what two forms accept, argument by argument. */
#include "inspect/cover.h"

#include "asm/match.h"
#include "asm/rewrite.h"
#include "isa/lookup.h"

enum { MOST_ENUMERATED = 256 };

static const struct isa_placement *placement_at(const struct isa *isa, struct use use,
                                                unsigned argument)
{
    return survey_placement(&isa->placements[use.form->first_placement], argument);
}

static const struct isa_operand *operand_at(const struct isa *isa, struct use use,
                                            unsigned argument)
{
    return &isa->operands[placement_at(isa, use, argument)->operand];
}

static struct isa_source source_at_argument(const struct isa *isa, struct use use,
                                            unsigned argument)
{
    return use.template ? isa->sources[use.template->sources.first + argument]
                        : (struct isa_source){.number = argument, .kind = SOURCE_COPY};
}

/* ---- Operands ---- */

bool cover_same_kind(const struct isa *isa, const struct isa_operand *earlier,
                     const struct isa_operand *later)
{
    if (earlier->kind != later->kind || earlier->file != later->file ||
        (later->group > 1 && later->group != earlier->group) ||
        (earlier->symbolic_only && !later->symbolic_only))
        return false;
    for (uint32_t i = 0; i < later->references.count; i++)
        if (!isa_operand_reference(isa, earlier,
                                   isa->references[later->references.first + i].modifier))
            return false;
    return true;
}

static bool takes_values(const struct isa *isa, const struct isa_placement *earlier,
                         const struct isa_placement *later)
{
    const struct isa_operand *own = &isa->operands[earlier->operand];
    const struct isa_operand *other = &isa->operands[later->operand];
    uint64_t count = values_count(other);
    if (other->truncates && !own->truncates)
        return false;
    if (count > MOST_ENUMERATED)
        return own->scale && other->scale && !own->excluded && !earlier->continues &&
               values_fit(isa, earlier, values_candidate(isa, other, 0)) &&
               values_fit(isa, earlier, values_candidate(isa, other, 1)) &&
               values_fit(isa, earlier, values_candidate(isa, other, count - 1));
    for (uint64_t i = 0; i < count; i++) {
        int64_t value = values_candidate(isa, other, i);
        if (values_fit(isa, later, value) && !values_fit(isa, earlier, value))
            return false;
    }
    return true;
}

static bool placement_covers(const struct isa *isa, const struct isa_placement *earlier,
                             const struct isa_placement *later, enum cover_mode mode)
{
    const struct isa_operand *own = &isa->operands[earlier->operand];
    const struct isa_operand *other = &isa->operands[later->operand];
    if (own == other && !earlier->continues)
        return true;
    if (!cover_same_kind(isa, own, other))
        return false;
    if (own->kind == OPERAND_PUNCTUATION)
        return own->min == other->min;
    if (mode == COVER_CHOICE && other->symbolic_only)
        return true;
    if (mode == COVER_CHOICE && values_are_addresses(isa, own))
        return isa_operand_reference(isa, own, 0);
    if ((mode == COVER_REACH || values_are_addresses(isa, other)) && own->base != other->base)
        return false;
    return takes_values(isa, earlier, later);
}

/* ---- Arguments ---- */

/* The first argument of the form that holds the value of the rule's argument, or -1. */
static int holder_of(const struct isa *isa, struct use use, uint32_t variable)
{
    for (unsigned i = 0; i < use.form->argument_count; i++) {
        struct isa_source source = source_at_argument(isa, use, i);
        const struct isa_operand *operand = operand_at(isa, use, i);
        if (source.kind == SOURCE_COPY && source.number == variable && !source.detail &&
            !source.operand)
            return operand->kind == OPERAND_SAME ? (int)operand->min : (int)i;
    }
    return -1;
}

static bool is_fixed(const struct isa *isa, struct isa_source source)
{
    if (source.kind == SOURCE_COMPUTED)
        return isa->terms[source.number].kind == TERM_NUMBER &&
               isa->terms[source.number + 1].kind == TERM_END;
    return source.kind != SOURCE_COPY;
}

/* For a source that is the same whatever was written. */
static bool fixed_fits(const struct survey *survey, struct use use, unsigned argument)
{
    const struct isa *isa = survey->isa;
    struct instruction written;
    struct instruction member;
    struct isa_word word = {0};
    uint16_t unknown = 0;
    instruction_init(&written, isa->mnemonics, NOWHERE);
    while (written.count < ISA_MAX_ARGUMENTS)
        instruction_add_value(&written, &(struct expression){.op = OP_CONSTANT});
    struct isa_template one = {{use.template->sources.first + argument, 1}, 0, 0};
    struct isa_placement alone[2] = {*placement_at(isa, use, argument)};
    alone[1] = placement_at(isa, use, argument)[alone->continues];
    alone->argument = 0;
    return rewrite_member(survey->as, &written, &one, &member) &&
           use.form->accepts >> 4 * argument & member.arguments->class &&
           match_argument(isa, &member, alone, &word, &unknown);
}

static bool always_equal(const struct isa *isa, struct use later, struct isa_source a,
                         struct isa_source b)
{
    int first = a.kind == SOURCE_COPY ? holder_of(isa, later, a.number) : -1;
    int second = b.kind == SOURCE_COPY ? holder_of(isa, later, b.number) : -1;
    if (first < 0 || second < 0)
        return false;
    const struct isa_operand *one = operand_at(isa, later, (unsigned)first);
    const struct isa_operand *other = operand_at(isa, later, (unsigned)second);
    return first == second ? a.number != b.number || one->kind == OPERAND_REGISTER
                           : one == other && one->min == one->max && !one->references.count;
}

static bool argument_covers(const struct survey *survey, struct use earlier, unsigned argument,
                            struct use later, enum cover_mode mode)
{
    const struct isa *isa = survey->isa;
    struct isa_source source = source_at_argument(isa, earlier, argument);
    const struct isa_operand *operand = operand_at(isa, earlier, argument);
    if (operand->kind == OPERAND_SAME)
        return always_equal(isa, later, source,
                            source_at_argument(isa, earlier, (unsigned)operand->min));
    if (source.kind != SOURCE_COPY && source.kind != SOURCE_LITERAL)
        return is_fixed(isa, source) && fixed_fits(survey, earlier, argument);
    int holder = source.detail || source.operand ? -1 : holder_of(isa, later, source.number);
    if (holder < 0)
        return false;
    if (source.kind == SOURCE_LITERAL)
        return operand_at(isa, later, (unsigned)holder)->kind == OPERAND_IMMEDIATE &&
               fixed_fits(survey, earlier, argument);
    return placement_covers(isa, placement_at(isa, earlier, argument),
                            placement_at(isa, later, (unsigned)holder), mode);
}

/* ---- Suffixes ---- */

static bool group_has(const struct isa *isa, const struct isa_suffix_group *group, unsigned suffix,
                      int gate)
{
    for (uint32_t i = 0; i < group->choices.count; i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[group->choices.first + i];
        if (choice->suffix == suffix && (gate < 0 || !choice->gate || choice->gate == gate))
            return true;
    }
    return false;
}

static bool group_covers(const struct isa *isa, const struct isa_suffix_group *earlier,
                         const struct isa_suffix_group *later)
{
    if ((earlier->required && !later->required) || (later->extensible && !earlier->extensible))
        return false;
    if (earlier->choices.first == later->choices.first)
        return earlier->choices.count >= later->choices.count;
    for (uint32_t i = 0; i < later->choices.count; i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[later->choices.first + i];
        if (!group_has(isa, earlier, choice->suffix, choice->gate))
            return false;
    }
    return true;
}

static bool suffixes_cover(const struct isa *isa, const struct isa_form *earlier,
                           const struct isa_form *later)
{
    unsigned used = 0;
    for (unsigned i = 0; i < later->suffix_group_count; i++) {
        unsigned at = 0;
        while (at < earlier->suffix_group_count &&
               (used >> at & 1 ||
                !group_covers(isa, &isa->suffix_groups[earlier->first_suffix_group + at],
                              &isa->suffix_groups[later->first_suffix_group + i])))
            at++;
        if (at == earlier->suffix_group_count)
            return false;
        used |= 1U << at;
    }
    for (unsigned i = 0; i < earlier->suffix_group_count; i++)
        if (isa->suffix_groups[earlier->first_suffix_group + i].required && !(used >> i & 1))
            return false;
    return true;
}

uint32_t cover_gaps(const struct survey *survey, struct use earlier, struct use later,
                    enum cover_mode mode)
{
    const struct isa *isa = survey->isa;
    if (earlier.form->condition || !suffixes_cover(isa, earlier.form, later.form) ||
        (earlier.template && (earlier.template->suffix != later.template->suffix ||
                              isa->mnemonics[earlier.template->mnemonic].suffix !=
                                  isa->mnemonics[later.template->mnemonic].suffix)))
        return UINT32_MAX;
    uint32_t gaps = 0;
    for (unsigned i = 0; i < earlier.form->argument_count; i++)
        gaps |= (uint32_t)!argument_covers(survey, earlier, i, later, mode) << i;
    return gaps;
}

bool cover_may_fit(const struct survey *survey, struct use use)
{
    const struct isa *isa = survey->isa;
    const struct isa_form *form = use.form;
    bool fits = !use.template->suffix;
    for (unsigned i = 0; i < form->suffix_group_count; i++)
        fits |= group_has(isa, &isa->suffix_groups[form->first_suffix_group + i],
                          use.template->suffix, -1);
    fits &= form->argument_count == use.template->sources.count;
    for (unsigned i = 0; i < form->argument_count && fits; i++) {
        struct isa_source source = source_at_argument(isa, use, i);
        unsigned kind = operand_at(isa, use, i)->kind;
        if (kind != OPERAND_SAME && is_fixed(isa, source))
            fits = fixed_fits(survey, use, i);
        else if (kind != OPERAND_SAME)
            fits = source.kind == SOURCE_COPY ? kind != OPERAND_PUNCTUATION
                                              : kind == OPERAND_IMMEDIATE;
    }
    return fits;
}
