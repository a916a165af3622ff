/* rules.c - find rules that never apply and steps that are never taken. */
#include "asm/term.h"
#include "inspect/checks.h"
#include "inspect/cover.h"
#include "inspect/ledger.h"

enum { MOST_RIVALS = 512, MOST_TRIALS = 1 << 16, MOST_PAIRS = 1 << 12 };

/* ---- Conditions ---- */

/* What a condition that only compares and combines depends on. */
struct inputs {
    int64_t numbers[ISA_MAX_TERMS + 1];
    unsigned number_count;
    unsigned arguments;
    uint64_t features;
};

static bool list_inputs(const struct isa *isa, uint32_t condition, struct inputs *inputs)
{
    *inputs = (struct inputs){.number_count = 1};
    for (const struct isa_term *term = &isa->terms[condition]; term->kind != TERM_END; term++) {
        if (term->kind == TERM_NUMBER)
            inputs->numbers[inputs->number_count++] = term->number;
        else if (term->kind == TERM_ARGUMENT || term->kind == TERM_IS)
            inputs->arguments |= 1U << term->number % ISA_MAX_ARGUMENTS;
        else if (term->kind == TERM_FEATURE)
            inputs->features |= 1ULL << term->number;
        else if (term->kind != TERM_NOT && term->kind < TERM_EQUAL)
            return false;
    }
    return true;
}

/* Comparisons see only the order of values, so those near the condition's numbers stand for all. */
static bool never_holds(const struct survey *survey, uint32_t condition)
{
    static const uint8_t classes[] = {CLASS_CONSTANT, CLASS_REGISTER, CLASS_SYMBOLIC};
    struct inputs inputs;
    if (!condition || !list_inputs(survey->isa, condition, &inputs))
        return false;
    unsigned near = (unsigned)__builtin_popcount(inputs.arguments);
    unsigned offsets = 2 * near + 1;
    struct instruction trial;
    for (uint32_t number = 0; number < MOST_TRIALS; number++) {
        uint32_t digits = number;
        survey->as->features = 0;
        for (uint64_t left = inputs.features; left; left &= left - 1, digits /= 2)
            survey->as->features |= digits % 2 ? left & -left : 0;
        for (unsigned left = inputs.arguments; left; left &= left - 1) {
            struct argument *argument = &trial.arguments[__builtin_ctz(left)];
            argument->class = classes[digits % sizeof classes];
            digits /= sizeof classes;
            argument->value.number = (int64_t)(digits % offsets) - near;
            digits /= offsets;
            argument->value.number += inputs.numbers[digits % inputs.number_count];
            digits /= inputs.number_count;
        }
        if (digits)
            return true;
        if (term_holds(survey->as, &trial, condition))
            break;
    }
    return false;
}

/* ---- Steps ---- */

/* Visits the forms of a mnemonic. */
struct walk {
    const struct isa_variant *variant, *end;
    const struct isa_form *form;
    uint32_t next;
};

static struct walk walk_forms(const struct isa *isa, const struct isa_mnemonic *mnemonic)
{
    if (mnemonic->variant_count == 0)
        return (struct walk){0};
    const struct isa_variant *first = &isa->variants[mnemonic->first_variant];
    return (struct walk){first, first + mnemonic->variant_count, NULL, 0};
}

static bool walk_next(const struct isa *isa, struct walk *walk)
{
    for (; walk->variant != walk->end; walk->variant++, walk->next = 0) {
        if (walk->next < walk->variant->forms.count) {
            walk->form = &isa->forms[walk->variant->forms.first + walk->next++];
            return true;
        }
    }
    return false;
}

/* What an alias gives goes through the rules again, so more than its forms may take it. */
static bool is_open_ended(const struct isa_mnemonic *mnemonic, enum isa_rule_kind kind)
{
    return kind == RULE_ALIAS && (mnemonic->rule[RULE_ALIAS] || mnemonic->rule[RULE_CHOOSE]);
}

/* The size of the longest form that might take the member, or 0. */
static unsigned longest_fit(const struct survey *survey, const struct isa_template *template)
{
    const struct isa *isa = survey->isa;
    unsigned longest = 0;
    for (struct walk walk = walk_forms(isa, &isa->mnemonics[template->mnemonic]);
         walk_next(isa, &walk);) {
        unsigned size = isa->formats[walk.form->format].size + walk.form->trailer;
        if (size > longest && cover_may_fit(survey, (struct use){walk.form, template}))
            longest = size;
    }
    return longest;
}

/* Whether the one member of an earlier step fits whenever a member of a later one does. An
 * instruction from an option hides only its like, as other cores need the later step. */
static bool member_covers(const struct survey *survey, const struct isa_template *earlier,
                          const struct isa_template *later, enum isa_rule_kind kind)
{
    const struct isa *isa = survey->isa;
    const struct isa_mnemonic *own = &isa->mnemonics[earlier->mnemonic];
    const struct isa_mnemonic *other = &isa->mnemonics[later->mnemonic];
    if (is_open_ended(own, kind) || is_open_ended(other, kind) ||
        (own->option && own->option != other->option))
        return false;
    unsigned pairs = 0;
    for (struct walk wanted = walk_forms(isa, other); walk_next(isa, &wanted);) {
        struct use use = {wanted.form, later};
        bool covered = !cover_may_fit(survey, use);
        for (struct walk rival = walk_forms(isa, own); !covered && walk_next(isa, &rival);)
            covered = ++pairs < MOST_PAIRS &&
                      rival.form->argument_count == earlier->sources.count &&
                      (!rival.variant->gate || rival.variant->gate == wanted.variant->gate) &&
                      (!rival.form->gate || rival.form->gate == wanted.form->gate) &&
                      !cover_gaps(survey, (struct use){rival.form, earlier}, use,
                                  kind == RULE_RELAX ? COVER_REACH : COVER_CHOICE);
        if (!covered)
            return false;
    }
    return true;
}

static bool step_hides(const struct survey *survey, const struct isa_step *earlier,
                       const struct isa_step *later, enum isa_rule_kind kind)
{
    const struct isa *isa = survey->isa;
    if (kind == RULE_HINT || (earlier->condition && earlier->condition != later->condition))
        return false;
    if (memcmp(&earlier->templates, &later->templates, sizeof later->templates) == 0)
        return true;
    if (earlier->templates.count != 1 || (kind == RULE_RELAX && later->templates.count != 1))
        return false;
    for (uint32_t i = 0; i < later->templates.count; i++)
        if (member_covers(survey, &isa->templates[earlier->templates.first],
                          &isa->templates[later->templates.first + i], kind))
            return true;
    return false;
}

static bool makes_literal(const struct isa *isa, const struct isa_step *step)
{
    for (uint32_t i = 0; i < step->templates.count; i++) {
        struct isa_rows sources = isa->templates[step->templates.first + i].sources;
        for (uint32_t at = sources.first; at < sources.first + sources.count; at++)
            if (isa->sources[at].kind == SOURCE_LITERAL)
                return true;
    }
    return false;
}

static struct finding judge_step(const struct survey *survey, const struct isa_rule *rule,
                                 uint32_t index, enum isa_rule_kind kind)
{
    const struct isa *isa = survey->isa;
    const struct isa_step *step = &isa->steps[index];
    if (makes_literal(isa, step) && !survey_has_pass(isa, "literals"))
        return (struct finding){.message = "literal() needs the pass 'literals'"};
    if (step->labels && kind <= RULE_CHOOSE && survey_has_pass(isa, "pieces"))
        return (struct finding){.message =
                                    "with the pass 'pieces', only a relax rule may have labels"};
    if (never_holds(survey, step->condition))
        return (struct finding){.message = "this step is never taken: its condition cannot hold"};
    for (uint32_t i = 0; i < step->templates.count; i++) {
        const struct isa_template *template = &isa->templates[step->templates.first + i];
        const struct isa_mnemonic *mnemonic = &isa->mnemonics[template->mnemonic];
        const char *name = isa_string(isa, mnemonic->name);
        if ((step->labels || !is_open_ended(mnemonic, kind)) && !longest_fit(survey, template))
            return (struct finding){
                arena_format(survey->arena,
                             "this step is never taken: no form of '%s' takes these operands",
                             name),
                .help =
                    arena_format(survey->arena, "'isagen explain FILE %s' lists its forms", name)};
    }
    for (uint32_t i = rule->steps.first; i < index; i++)
        if (step_hides(survey, &isa->steps[i], step, kind))
            return (struct finding){
                "this step is never taken: an earlier one fits whenever it does",
                survey->description->steps.items[i], "this step is tried first",
                "put the narrower step first, or give the other a condition"};
    return (struct finding){0};
}

/* ---- Rules ---- */

static bool pattern_covers(const struct isa *isa, const struct isa_rule *earlier,
                           const struct isa_rule *later)
{
    if (earlier->pattern.count != later->pattern.count ||
        (earlier->suffix && earlier->suffix != later->suffix) ||
        (earlier->condition && earlier->condition != later->condition))
        return false;
    for (uint32_t i = 0; i < later->pattern.count; i++) {
        const struct isa_source *own = &isa->sources[earlier->pattern.first + i];
        const struct isa_source *other = &isa->sources[later->pattern.first + i];
        if (own->kind == SOURCE_COPY && own->number == i
                ? other->kind == SOURCE_PUNCTUATION
                : own->kind != other->kind || own->number != other->number ||
                      own->detail != other->detail)
            return false;
    }
    return true;
}

/* The size of the shortest form that the pattern might match, or 0. */
static unsigned shortest_match(const struct survey *survey, const struct isa_mnemonic *mnemonic,
                               const struct isa_rule *rule)
{
    const struct isa *isa = survey->isa;
    const struct isa_template pattern = {rule->pattern, 0, rule->suffix};
    unsigned shortest = 0;
    for (struct walk walk = walk_forms(isa, mnemonic); walk_next(isa, &walk);) {
        unsigned size = isa->formats[walk.form->format].size + walk.form->trailer;
        if ((!shortest || size < shortest) &&
            cover_may_fit(survey, (struct use){walk.form, &pattern}))
            shortest = size;
    }
    return shortest;
}

static bool stretches(const struct survey *survey, const struct isa_rule *rule, unsigned size)
{
    const struct isa *isa = survey->isa;
    for (uint32_t i = 0; i < rule->steps.count; i++) {
        struct isa_rows members = isa->steps[rule->steps.first + i].templates;
        unsigned longest = 0;
        for (uint32_t at = 0; at < members.count; at++)
            longest += longest_fit(survey, &isa->templates[members.first + at]);
        if (longest && longest <= size)
            return false;
    }
    return true;
}

static struct finding judge_rule(const struct survey *survey, const struct isa_mnemonic *mnemonic,
                                 uint32_t index, enum isa_rule_kind kind)
{
    const struct isa *isa = survey->isa;
    const struct isa_rule *rule = &isa->rules[index];
    const char *name = isa_string(isa, mnemonic->name);
    if (never_holds(survey, rule->condition))
        return (struct finding){.message = "this rule never applies: its condition cannot hold"};
    unsigned rivals = 0;
    for (uint32_t i = mnemonic->rule[kind]; i != index && rivals++ < MOST_RIVALS;
         i = isa->rules[i].next)
        if (pattern_covers(isa, &isa->rules[i], rule))
            return (struct finding){
                arena_format(
                    survey->arena,
                    "this rule never applies: an earlier one for '%s' matches whatever it does",
                    name),
                survey->description->rules.items[i].where, "this rule is tried first",
                "put the narrower rule first, or make its steps part of the other"};
    if (kind != RULE_STRETCH && kind != RULE_RELAX)
        return (struct finding){0};
    if (!survey_has_pass(isa, "pieces") &&
        (kind == RULE_STRETCH ||
         !(survey_has_pass(isa, "long_branches") || survey_has_pass(isa, "short_forms"))))
        return (struct finding){"this rule never applies: no pass that is on acts on it",
                                .help = kind == RULE_RELAX
                                            ? "add the line 'pass long_branches'"
                                            : "only Xtensa's passes stretch instructions"};
    unsigned size = shortest_match(survey, mnemonic, rule);
    if (!size)
        return (struct finding){
            .message = arena_format(survey->arena,
                                    "this rule never applies: no form of '%s' takes these operands",
                                    name)};
    if (kind == RULE_STRETCH && !stretches(survey, rule, size))
        return (struct finding){
            .message =
                arena_format(survey->arena,
                             "this rule does not stretch '%s': a step does not exceed its %u bytes",
                             name, size)};
    return (struct finding){0};
}

static void judge_chain(const struct survey *survey, struct ledger *ledger,
                        const struct isa_mnemonic *mnemonic, enum isa_rule_kind kind)
{
    const struct description *description = survey->description;
    for (uint32_t i = mnemonic->rule[kind]; i; i = survey->isa->rules[i].next) {
        const struct isa_rule *rule = &survey->isa->rules[i];
        ledger_record(survey->arena, ledger, description->rules.items[i].where,
                      judge_rule(survey, mnemonic, i, kind));
        for (uint32_t at = rule->steps.first; at < rule->steps.first + rule->steps.count; at++)
            ledger_record(survey->arena, ledger, description->steps.items[at],
                          judge_step(survey, rule, at, kind));
    }
}

void check_rules(struct survey *survey)
{
    const struct isa *isa = survey->isa;
    struct ledger ledger = {0};
    for (uint32_t i = 0; i < isa->count.mnemonics; i++)
        for (unsigned kind = 0; kind < RULE_KINDS && survey_is_plain(isa, &isa->mnemonics[i]);
             kind++)
            judge_chain(survey, &ledger, &isa->mnemonics[i], kind);
    ledger_report(survey->diag, &ledger);
}
