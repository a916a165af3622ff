/* forms.c - find forms that the matcher never chooses. */
#include "inspect/checks.h"
#include "inspect/cover.h"
#include "inspect/ledger.h"
#include "inspect/phrase.h"
#include "inspect/witness.h"

enum { MOST_ENUMERATED = 4096 };

/* How the steps of rules use a mnemonic. */
enum { NAMED = 1, STEERED = 2 };

/* An earlier form that takes all that a later one does, but perhaps for one argument. */
struct rival {
    const struct encoding *encoding;
    uint32_t gaps;
};

struct forms {
    struct survey *survey;
    uint8_t *uses; /* by mnemonic */
    VEC(const struct encoding *) earlier;
    VEC(struct rival) rivals;
};

/* Whether the rival is in force whenever the form is, on this cpu. */
static bool is_open_with(const struct isa *isa, const struct encoding *rival,
                         const struct encoding *form, const struct isa_cpu *cpu)
{
    uint64_t least = (cpu ? cpu->features : 0) | isa->gates[form->variant->gate].all |
                     isa->gates[form->form->gate].all;
    return survey_is_open(isa, rival, least) ||
           (rival->variant->gate == form->variant->gate && rival->form->gate == form->form->gate);
}

/* Several rivals may share out the values of one argument. Returns the last that is needed. */
static const struct encoding *share_values(const struct forms *forms, const struct encoding *form,
                                           unsigned argument, const struct isa_cpu *cpu)
{
    const struct isa *isa = forms->survey->isa;
    const struct isa_placement *placement = survey_placement(form->placements, argument);
    const struct isa_operand *operand = &isa->operands[placement->operand];
    const struct encoding *last = NULL;
    uint64_t count = values_count(operand);
    if (count > MOST_ENUMERATED || operand->truncates || operand->references.count)
        return NULL;
    for (uint64_t i = 0; i < count; i++) {
        int64_t value = values_candidate(isa, operand, i);
        bool taken = !values_fit(isa, placement, value);
        for (uint32_t j = 0; j < forms->rivals.count && !taken; j++) {
            const struct rival *rival = &forms->rivals.items[j];
            const struct isa_placement *other =
                survey_placement(rival->encoding->placements, argument);
            taken = rival->gaps == 1U << argument &&
                    cover_same_kind(isa, &isa->operands[other->operand], operand) &&
                    values_fit(isa, other, value) && is_open_with(isa, rival->encoding, form, cpu);
            last = taken && (!last || rival->encoding > last) ? rival->encoding : last;
        }
        if (!taken)
            return NULL;
    }
    return last;
}

static const struct encoding *hider_on(const struct forms *forms, const struct encoding *form,
                                       const struct isa_cpu *cpu)
{
    uint32_t shared = 0;
    vec_each (rival, &forms->rivals) {
        if (!rival->gaps && is_open_with(forms->survey->isa, rival->encoding, form, cpu))
            return rival->encoding;
        shared |= rival->gaps;
    }
    const struct encoding *hider = NULL;
    for (; shared && !hider; shared &= shared - 1)
        hider = share_values(forms, form, (unsigned)__builtin_ctz(shared), cpu);
    return hider;
}

static void find_rivals(struct forms *forms, const struct encoding *form)
{
    enum cover_mode mode =
        forms->uses[form->origin->mnemonic] & STEERED ? COVER_REACH : COVER_CHOICE;
    forms->rivals.count = 0;
    vec_each (earlier, &forms->earlier) {
        const struct isa_form *row = (*earlier)->form;
        if (row->argument_count != form->form->argument_count ||
            form->form->accepts & ~row->accepts)
            continue;
        uint32_t gaps = cover_gaps(forms->survey, (struct use){row, NULL},
                                   (struct use){form->form, NULL}, mode);
        if (!(gaps & (gaps - 1)))
            vec_push(forms->survey->arena, &forms->rivals, (struct rival){*earlier, gaps});
    }
}

/* An alias that takes every instruction with the form's operands, or 0. */
static uint32_t capturing_alias(const struct isa *isa, const struct encoding *form)
{
    for (uint32_t i = form->mnemonic->rule[RULE_ALIAS]; i; i = isa->rules[i].next) {
        const struct isa_rule *rule = &isa->rules[i];
        bool captures =
            !rule->condition && !rule->suffix && rule->pattern.count == form->form->argument_count;
        for (uint32_t at = 0; at < rule->pattern.count && captures; at++) {
            const struct isa_source *source = &isa->sources[rule->pattern.first + at];
            const struct isa_operand *operand =
                &isa->operands[survey_placement(form->placements, at)->operand];
            captures = operand->kind == OPERAND_PUNCTUATION
                           ? source->kind == SOURCE_PUNCTUATION && source->number == operand->min
                           : source->kind == SOURCE_COPY && source->number == at;
        }
        if (captures)
            return i;
    }
    return 0;
}

static const char *never(const struct survey *survey, const struct encoding *form, const char *why)
{
    return arena_format(survey->arena, "'%s' is never chosen: %s", phrase_form(survey, form), why);
}

static struct finding judge(struct forms *forms, const struct encoding *form)
{
    struct survey *survey = forms->survey;
    struct setup setup;
    struct witness witness;
    if (!survey_setup(survey, form, form, &setup))
        return (struct finding){never(survey, form, "no cpu can have the features that it needs"),
                                .help = "correct its 'on', 'needs' or 'records' clauses"};
    if (form->form->condition &&
        witness_find(survey, form, form, setup.features, &witness) == WITNESS_NONE)
        return (struct finding){.message = never(survey, form, "no operands meet its condition")};
    uint32_t alias =
        forms->uses[form->origin->mnemonic] & NAMED ? 0 : capturing_alias(survey->isa, form);
    if (alias)
        return (struct finding){never(survey, form, "an alias always applies first"),
                                survey->description->rules.items[alias].where, "the alias is here",
                                "give the alias a condition, or remove one of the two"};

    const struct encoding *hider = NULL;
    find_rivals(forms, form);
    vec_each (cpu, &survey->cpus)
        if (survey_setup_on(survey, *cpu, form, form, &setup) &&
            !(hider = hider_on(forms, form, *cpu)))
            break;
    if (!hider)
        return (struct finding){0};
    return (struct finding){
        never(survey, form, "whatever it takes, an earlier form takes too"),
        hider->origin->instance == form->origin->instance ? hider->origin->line
                                                          : hider->origin->instance,
        arena_format(survey->arena, "'%s' is tried first", phrase_form(survey, hider)),
        "put the narrower form first, or remove one of the two"};
}

static uint8_t *uses_in_steps(const struct survey *survey)
{
    const struct isa *isa = survey->isa;
    uint8_t *uses = arena_array(survey->arena, uint8_t, isa->count.mnemonics);
    for (uint32_t i = 0; i < isa->count.templates; i++) {
        const struct isa_template *template = &isa->templates[i];
        uses[template->mnemonic] |= NAMED;
        for (uint32_t at = 0; at < template->sources.count; at++)
            uses[template->mnemonic] |=
                isa->sources[template->sources.first + at].operand ? STEERED : 0;
    }
    return uses;
}

void check_forms(struct survey *survey, bool *dead)
{
    struct forms forms = {.survey = survey, .uses = uses_in_steps(survey)};
    struct ledger lines = {0};
    struct ledger instances = {0};
    const struct form_origin *origins = survey->description->forms.items;
    struct finding *findings =
        arena_array(survey->arena, struct finding, survey->description->forms.count);
    vec_each (form, &survey->encodings) {
        const struct encoding *last = forms.earlier.count ? *vec_last(&forms.earlier) : NULL;
        if (last && last->origin == form->origin)
            continue;
        if (last && last->mnemonic != form->mnemonic)
            forms.earlier.count = 0;
        struct finding finding = findings[form->origin - origins] = judge(&forms, form);
        dead[form->origin - origins] = finding.message;
        ledger_record(survey->arena, &lines, form->origin->line, finding);
        vec_push(survey->arena, &forms.earlier, form);
    }

    /* A family's lines may be sound, and one of its instances still come to nothing. */
    vec_each (form, &survey->encodings)
        if (!ledger_condemns(&lines, form->origin->line))
            ledger_record(survey->arena, &instances, form->origin->instance,
                          findings[form->origin - origins]);
    ledger_report(survey->diag, &lines);
    ledger_report(survey->diag, &instances);
}
