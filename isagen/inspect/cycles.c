/* cycles.c - find rules that lead back to themselves.
 *
 * Rules often name one another and still end, because operands change on the
 * way. So aliases and choices are run on sample operands, and a cycle is
 * reported only when an instruction comes back, or when nothing can end it.
 */
#include "asm/rewrite.h"
#include "asm/term.h"
#include "inspect/checks.h"
#include "inspect/phrase.h"

enum { SAMPLES = 48, LONGEST_PATH = 32, MOST_VISITS = 256 };

struct link {
    struct instruction instruction;
    const struct isa_rule *rule;
};

struct chase {
    struct survey *survey;
    struct link path[LONGEST_PATH + 1];
    unsigned length; /* of the path that was found */
    unsigned visits;
    bool *reported; /* by rule */
};

enum outcome { ENDS, REPEATS, TOO_DEEP };

/* ---- While reading ---- */

static bool same_instruction(const struct instruction *a, const struct instruction *b)
{
    bool same =
        a->mnemonic == b->mnemonic && a->count == b->count && a->suffix_count == b->suffix_count;
    for (unsigned i = 0; i < a->count && same; i++) {
        const struct argument *own = &a->arguments[i];
        const struct argument *other = &b->arguments[i];
        same = own->class == other->class && own->file == other->file &&
               own->promise == other->promise && own->value.number == other->value.number &&
               own->value.modifier == other->value.modifier;
    }
    return same;
}

/* Whether the mnemonic has just this alias, which takes any operands and has one way to go. */
static bool is_certain(const struct isa *isa, const struct link *link)
{
    const struct isa_rule *rule = link->rule;
    const uint16_t *rules = link->instruction.mnemonic->rule;
    bool certain = !rules[RULE_CHOOSE] && rule == &isa->rules[rules[RULE_ALIAS]] &&
                   !rule->condition && rule->steps.count == 1 &&
                   !isa->steps[rule->steps.first].condition;
    for (uint32_t i = 0; i < rule->pattern.count; i++) {
        const struct isa_source *source = &isa->sources[rule->pattern.first + i];
        certain &= source->kind == SOURCE_PUNCTUATION ||
                   (source->kind == SOURCE_COPY && source->number == i);
    }
    return certain;
}

static enum outcome follow(struct chase *chase, unsigned depth, bool certain);

static enum outcome follow_members(struct chase *chase, unsigned depth, const struct isa_step *step,
                                   bool certain)
{
    const struct assembler *as = chase->survey->as;
    enum outcome outcome = ENDS;
    for (uint32_t i = 0; i < step->templates.count && outcome == ENDS; i++)
        if (rewrite_member(as, &chase->path[depth].instruction,
                           &as->isa->templates[step->templates.first + i],
                           &chase->path[depth + 1].instruction))
            outcome = follow(chase, depth + 1, certain);
    return outcome;
}

/* `certain` says that every instruction with such operands takes the path so far. */
static enum outcome follow(struct chase *chase, unsigned depth, bool certain)
{
    const struct assembler *as = chase->survey->as;
    struct link *link = &chase->path[depth];
    const struct isa_rule *chosen = rewrite_rule(as, &link->instruction, RULE_CHOOSE);
    link->rule = chosen ? chosen : rewrite_rule(as, &link->instruction, RULE_ALIAS);
    if (!link->rule || depth == LONGEST_PATH || chase->visits++ > MOST_VISITS)
        return ENDS;
    certain = certain && is_certain(as->isa, link);
    chase->length = depth;
    if (depth > 0 && link->rule == chase->path->rule &&
        (certain || same_instruction(&link->instruction, &chase->path->instruction)))
        return REPEATS;

    for (uint32_t i = 0; i < link->rule->steps.count; i++) {
        const struct isa_step *step = &as->isa->steps[link->rule->steps.first + i];
        struct sequence sequence;
        bool fits = rewrite_step(as, &link->instruction, step, &sequence);
        enum outcome outcome = ENDS;
        if (!step->labels && (chosen ? fits && step->templates.count > 1
                                     : term_holds(as, &link->instruction, step->condition)))
            outcome = follow_members(chase, depth, step, certain);
        if (outcome == ENDS && certain && depth == DEEPEST_REWRITE) {
            chase->length = depth;
            return TOO_DEEP;
        }
        if (outcome != ENDS || fits)
            return outcome;
    }
    return ENDS;
}

/* Small numbers, and those beside the ones that the rules mention. */
static int64_t sample_number(struct survey *survey, const struct isa_rule *rule)
{
    const struct isa *isa = survey->isa;
    uint32_t pick = survey_random(survey, rule->steps.count + 2);
    uint32_t condition = pick < rule->steps.count ? isa->steps[rule->steps.first + pick].condition
                         : pick == rule->steps.count ? rule->condition
                                                     : 0;
    int64_t number = 0;
    uint32_t seen = 0;
    for (const struct isa_term *term = &isa->terms[condition]; term->kind != TERM_END; term++)
        if (term->kind == TERM_NUMBER && survey_random(survey, ++seen) == 0)
            number = term->number;
    return number + survey_random(survey, 3) - 1;
}

/* Operands that suit the rule's pattern. */
static bool sample(struct survey *survey, const struct isa_mnemonic *mnemonic,
                   const struct isa_rule *rule, struct instruction *instruction)
{
    const struct isa *isa = survey->isa;
    struct instruction free;
    instruction_init(&free, mnemonic, NOWHERE);
    for (; free.count < ISA_MAX_ARGUMENTS; free.count++) {
        struct isa_operand operand = {.kind = OPERAND_IMMEDIATE,
                                      .symbolic_only = survey_random(survey, 8) == 0};
        int64_t value = sample_number(survey, rule);
        if (mnemonic->register_arguments >> free.count & 1 && isa->count.names &&
            survey_random(survey, 4)) {
            const struct isa_name *name = &isa->names[survey_random(survey, isa->count.names)];
            bool is_register = isa->name_sets[name->set].holds_registers;
            operand.kind = is_register ? OPERAND_REGISTER : OPERAND_IMMEDIATE;
            operand.file = name->set;
            value = name->value;
        }
        free.arguments[free.count] = values_argument(&operand, value);
    }
    survey->as->features = survey->random;
    struct isa_template pattern = {rule->pattern, (uint16_t)(mnemonic - isa->mnemonics),
                                   rule->suffix};
    return rewrite_member(survey->as, &free, &pattern, instruction);
}

static void report_path(struct chase *chase, enum outcome outcome)
{
    const struct survey *survey = chase->survey;
    const struct rule_origin *places = survey->description->rules.items;
    const struct link *path = chase->path;
    const char *first = phrase_instruction(survey, NULL, &path->instruction);
    location where = places[path->rule - survey->isa->rules].where;
    if (outcome == REPEATS)
        diag_error(survey->diag, where, "the rules for '%s' form a cycle: '%s' comes back as '%s'",
                   isa_string(survey->isa, path->instruction.mnemonic->name), first,
                   phrase_instruction(survey, NULL, &path[chase->length].instruction));
    else
        diag_error(survey->diag, where, "'%s' goes through more than %d rules in a row", first,
                   DEEPEST_REWRITE);
    for (unsigned i = 0; i < chase->length + (outcome == TOO_DEEP); i++) {
        chase->reported[path[i].rule - survey->isa->rules] = true;
        if (i > 0)
            diag_note(survey->diag, places[path[i].rule - survey->isa->rules].where,
                      "it becomes '%s', which this rule takes",
                      phrase_instruction(survey, NULL, &path[i].instruction));
    }
    diag_help(survey->diag, "let a step name the real instruction, or give a rule a condition");
}

static bool leads_to_rules(const struct isa *isa, const struct isa_rule *rule)
{
    for (uint32_t i = 0; i < rule->steps.count; i++) {
        struct isa_rows members = isa->steps[rule->steps.first + i].templates;
        for (uint32_t at = 0; at < members.count; at++) {
            const uint16_t *rules =
                isa->mnemonics[isa->templates[members.first + at].mnemonic].rule;
            if (rules[RULE_ALIAS] || rules[RULE_CHOOSE])
                return true;
        }
    }
    return false;
}

static void chase_rules(struct chase *chase, const struct isa_mnemonic *mnemonic,
                        enum isa_rule_kind kind)
{
    const struct isa *isa = chase->survey->isa;
    for (uint32_t i = mnemonic->rule[kind]; i; i = isa->rules[i].next) {
        if (!leads_to_rules(isa, &isa->rules[i]))
            continue;
        chase->visits = 0;
        for (unsigned n = 0; n < SAMPLES && !chase->reported[i]; n++) {
            enum outcome outcome =
                sample(chase->survey, mnemonic, &isa->rules[i], &chase->path->instruction)
                    ? follow(chase, 0, true)
                    : ENDS;
            if (outcome != ENDS && !chase->reported[chase->path->rule - isa->rules])
                report_path(chase, outcome);
        }
    }
}

/* ---- During layout ---- */

/* The instruction that a mnemonic's last resort hands its address to, or 0. A rule whose steps
 * start with a shorter instruction may end with the one that was written. */
static unsigned last_resort(const struct isa *isa, unsigned mnemonic)
{
    const struct isa_rule *rule = &isa->rules[isa->mnemonics[mnemonic].rule[RULE_RELAX]];
    if (rule->steps.count == 0)
        return 0;
    struct isa_rows members = isa->steps[rule->steps.first + rule->steps.count - 1].templates;
    for (uint32_t i = members.count; i-- > 0;) {
        const struct isa_template *member = &isa->templates[members.first + i];
        const struct isa_mnemonic *row = &isa->mnemonics[member->mnemonic];
        const struct isa_form *form =
            row->variant_count ? &isa->forms[isa->variants[row->first_variant].forms.first] : NULL;
        for (uint32_t at = 0; form && at < form->argument_count && at < member->sources.count;
             at++) {
            const struct isa_source *source = &isa->sources[member->sources.first + at];
            const struct isa_placement *placement =
                survey_placement(&isa->placements[form->first_placement], at);
            if (source->kind == SOURCE_COPY && !source->operand &&
                isa->operands[placement->operand].base)
                return member->mnemonic == mnemonic && rule->steps.count > 1 ? 0 : member->mnemonic;
        }
    }
    return 0;
}

static void report_relaxation(const struct survey *survey, unsigned first)
{
    const struct isa *isa = survey->isa;
    const struct rule_origin *places = survey->description->rules.items;
    const char *name = isa_string(isa, isa->mnemonics[first].name);
    diag_error(survey->diag, places[isa->mnemonics[first].rule[RULE_RELAX]].where,
               "relaxing '%s' forms a cycle: its target ends up in a '%s' again, which reaches no "
               "further",
               name, name);
    unsigned at = last_resort(isa, first);
    for (unsigned shown = 0; at != first && shown < LONGEST_PATH;
         at = last_resort(isa, at), shown++)
        diag_note(survey->diag, places[isa->mnemonics[at].rule[RULE_RELAX]].where,
                  "it goes to '%s', which this rule relaxes",
                  isa_string(isa, isa->mnemonics[at].name));
    diag_help(survey->diag, "the last step must give the target to an instruction of longer reach");
}

static void check_relaxation(const struct survey *survey)
{
    const struct isa *isa = survey->isa;
    uint32_t *met_from = arena_array(survey->arena, uint32_t, isa->count.mnemonics);
    for (uint32_t start = 1; start < isa->count.mnemonics; start++) {
        unsigned at = start;
        for (; at && !met_from[at]; at = last_resort(isa, at))
            met_from[at] = start;
        if (at && met_from[at] == start)
            report_relaxation(survey, at);
    }
}

void check_cycles(struct survey *survey)
{
    const struct isa *isa = survey->isa;
    struct chase *chase = arena_new(survey->arena, struct chase);
    chase->survey = survey;
    chase->reported = arena_array(survey->arena, bool, isa->count.rules);
    for (uint32_t i = 0; i < isa->count.mnemonics; i++) {
        if (survey_is_plain(isa, &isa->mnemonics[i])) {
            chase_rules(chase, &isa->mnemonics[i], RULE_ALIAS);
            chase_rules(chase, &isa->mnemonics[i], RULE_CHOOSE);
        }
    }
    check_relaxation(survey);
}
