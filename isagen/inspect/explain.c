/* explain.c - `isagen explain`: gather what a description comes to for a mnemonic. */
#include "base/spelling.h"
#include "commands.h"
#include "inspect/phrase.h"
#include "inspect/report.h"
#include "inspect/sample.h"
#include "isa/describe.h"
#include "isa/lookup.h"
#include "keywords.h"

static const char usage[] =
    "Usage: isagen explain [OPTION]... FILE.isa [MNEMONIC]...\n"
    "Show each form of the mnemonics, or of all: its bits, what its operands take and what it\n"
    "needs. Then show the rules that may rewrite it.\n\n" TOOL_USAGE_INCLUDE
    "  --cpu CPU leave out the forms that this cpu cannot have\n"
    "  --json    print a JSON array, with an object for each mnemonic\n";

struct explainer {
    struct survey survey;
    const struct isa_cpu *cpu; /* NULL for any */
    bool json;
    struct text text;
    uint32_t *first_encoding; /* by mnemonic */
    struct samples samples;
};

/* ---- Operands ---- */

static const char *relocations_phrase(struct arena *arena, const struct isa *isa,
                                      const struct isa_operand *operand)
{
    struct text text = {0};
    for (uint32_t i = 0; i < operand->references.count; i++) {
        const struct isa_reference *reference = &isa->references[operand->references.first + i];
        if (reference->reloc)
            text_format(arena, &text, "%s%s by %s", text.count ? ", " : "; ",
                        describe_modified(arena, isa, reference->modifier, "symbol"),
                        isa_string(isa, isa->relocs[reference->reloc].name));
    }
    return text_string(arena, &text);
}

static const char *operand_phrase(struct arena *arena, const struct isa *isa,
                                  const struct isa_operand *operand)
{
    const char *base =
        operand->base == BASE_NONE ? ""
        : operand->base == BASE_PC
            ? ", counted from the pc"
            : arena_format(arena, ", counted from the pc rounded %s to %u",
                           operand->base == BASE_PC_UP ? "up" : "down", operand->base_alignment);
    const char *group =
        operand->group > 1 ? arena_format(arena, ", the first of %u", operand->group) : "";
    return arena_format(arena, "%s%s%s%s", describe_operand(arena, isa, operand), base, group,
                        relocations_phrase(arena, isa, operand));
}

/* Also names the arguments. One that the description did not name goes by its position. */
static void add_operands(const struct survey *survey, const struct encoding *encoding,
                         const char **names, struct report_form *form)
{
    const struct isa *isa = survey->isa;
    unsigned position = 0;
    for (unsigned i = 0; i < encoding->form->argument_count; i++) {
        const struct isa_placement *placement = survey_placement(encoding->placements, i);
        const struct isa_operand *operand = &isa->operands[placement->operand];
        position += operand->kind != OPERAND_PUNCTUATION;
        names[i] = operand->name ? isa_string(isa, operand->name)
                                 : arena_format(survey->arena, "#%u", position);
        if (placement->run_count || operand->min < operand->max)
            vec_push(survey->arena, &form->parts,
                     (struct report_part){names[i], operand_phrase(survey->arena, isa, operand),
                                          operand->symbolic_only ? NULL : operand});
    }
}

static void add_suffixes(const struct survey *survey, const struct isa_form *row,
                         struct report_form *form)
{
    const struct isa *isa = survey->isa;
    for (unsigned i = 0; i < row->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[row->first_suffix_group + i];
        struct text text = {0};
        for (uint32_t at = 0; at < group->choices.count; at++) {
            const struct isa_suffix_choice *choice =
                &isa->suffix_choices[group->choices.first + at];
            text_format(survey->arena, &text, "%s.%s=%u", at ? " " : "",
                        isa_string(isa, isa->suffixes[choice->suffix].name), choice->value);
        }
        if (group->run_count)
            vec_push(survey->arena, &form->parts,
                     (struct report_part){
                         arena_format(survey->arena, ".%s", isa_string(isa, group->name)),
                         text_string(survey->arena, &text), NULL});
    }
}

/* ---- Forms and rules ---- */

static const char *needs_phrase(const struct survey *survey, const struct encoding *encoding)
{
    const struct isa *isa = survey->isa;
    const struct isa_gate *shared = &isa->gates[encoding->variant->gate];
    const struct isa_gate *own = &isa->gates[encoding->form->gate];
    const struct {
        const char *word, *conjunction;
        uint64_t features;
    } clauses[] = {{"on", "or", own->any ? own->any : shared->any},
                   {"needs", "and", own->all | shared->all},
                   {"records", "and", encoding->variant->records}};
    struct text text = {0};
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        if (clauses[i].features)
            text_format(
                survey->arena, &text, "%s%s %s", text.count ? ", " : "", clauses[i].word,
                describe_features(survey->arena, isa, clauses[i].features, clauses[i].conjunction));
    return text.count ? text_string(survey->arena, &text) : NULL;
}

static struct report_encoding explain_encoding(const struct survey *survey,
                                               const struct encoding *encoding,
                                               const char *const *names)
{
    const struct isa *isa = survey->isa;
    struct report_encoding result = {
        .format = isa_string(isa, encoding->format->name),
        .slot = encoding->in_bundle ? isa_string(isa, encoding->slot->name) : NULL,
        .size = encoding->format->size + encoding->form->trailer,
        .diagram = diagram_of(survey, encoding, names),
    };
    for (unsigned i = 0; i < encoding->form->placement_count; i++)
        if (encoding->placements[i].offset)
            result.trailer = names[encoding->placements[i].argument];
    return result;
}

/* The encodings from first to end are those of one form. */
static void add_form(struct explainer *explainer, const struct encoding *first,
                     const struct encoding *end, struct report *report)
{
    struct survey *survey = &explainer->survey;
    struct setup setup = {0};
    if (!explainer->cpu)
        survey_setup(survey, first, first, &setup);
    else if (!survey_setup_on(survey, explainer->cpu, first, first, &setup))
        return;
    const char *names[ISA_MAX_ARGUMENTS] = {0};
    struct report_form form = {
        .syntax = phrase_form(survey, first),
        .position = source_line(survey->diag->sources, first->origin->instance),
        .needs = needs_phrase(survey, first),
    };
    add_suffixes(survey, first->form, &form);
    add_operands(survey, first, names, &form);
    form.condition = describe_terms(survey->arena, survey->isa, first->form->condition, names);
    sample_form(survey, first, setup.features, &explainer->samples);
    if (explainer->samples.count)
        form.example = phrase_instruction(survey, first->placements, explainer->samples.items);
    for (const struct encoding *encoding = first; encoding < end; encoding++)
        vec_push(survey->arena, &form.encodings, explain_encoding(survey, encoding, names));
    vec_push(survey->arena, &report->forms, form);
}

static void add_forms(struct explainer *explainer, const struct isa_mnemonic *mnemonic,
                      struct report *report)
{
    const struct survey *survey = &explainer->survey;
    const struct encoding *end = survey->encodings.items + survey->encodings.count;
    const struct encoding *first =
        &survey->encodings.items[explainer->first_encoding[mnemonic - survey->isa->mnemonics]];
    for (const struct encoding *next = first; first < end && first->mnemonic == mnemonic;
         first = next) {
        while (next < end && next->origin == first->origin)
            next++;
        add_form(explainer, first, next, report);
    }
}

static struct report_rule explain_rule(const struct survey *survey, unsigned mnemonic,
                                       enum isa_rule_kind kind, uint32_t index)
{
    const struct isa_rule *row = &survey->isa->rules[index];
    const struct rule_origin *origin = &survey->description->rules.items[index];
    struct report_rule rule = {
        .kind = keyword_of((enum node_kind)(STATEMENT_ALIAS + kind)),
        .pattern = phrase_pattern(survey, mnemonic, index),
        .condition = describe_terms(survey->arena, survey->isa, row->condition, origin->names),
        .position = source_line(survey->diag->sources, origin->where),
    };
    for (uint32_t i = 0; i < row->steps.count; i++) {
        const struct isa_step *step = &survey->isa->steps[row->steps.first + i];
        vec_push(survey->arena, &rule.steps,
                 (struct report_step){
                     phrase_step(survey, step, origin->names),
                     describe_terms(survey->arena, survey->isa, step->condition, origin->names)});
    }
    return rule;
}

/* ---- Mnemonics ---- */

/* The mnemonic that a fused spelling adds its suffix to. */
static const struct isa_mnemonic *stem_of(const struct isa *isa, const struct isa_mnemonic *fused)
{
    struct span name = span_of(isa_string(isa, fused->name));
    name.length -= strlen(isa_string(isa, isa->suffixes[fused->suffix].name));
    return isa_find_mnemonic(isa, name_from(name));
}

static void explain(struct explainer *explainer, const struct isa_mnemonic *mnemonic)
{
    struct survey *survey = &explainer->survey;
    const struct isa *isa = survey->isa;
    struct report report = {
        .mnemonic = isa_string(isa, mnemonic->name),
        .option = mnemonic->option ? isa_string(isa, mnemonic->option) : NULL,
        .is_absent = !mnemonic->variant_count && !mnemonic->rule[RULE_ALIAS],
    };
    if (mnemonic->suffix) {
        const char *suffix = isa_string(isa, isa->suffixes[mnemonic->suffix].name);
        mnemonic = stem_of(isa, mnemonic);
        report.stands_for =
            arena_format(survey->arena, "%s.%s", isa_string(isa, mnemonic->name), suffix);
    }
    if (mnemonic->variant_count)
        add_forms(explainer, mnemonic, &report);
    for (unsigned kind = 0; kind < RULE_KINDS; kind++)
        for (uint32_t i = mnemonic->rule[kind]; i; i = isa->rules[i].next)
            vec_push(survey->arena, &report.rules,
                     explain_rule(survey, (unsigned)(mnemonic - isa->mnemonics), kind, i));

    if (explainer->json) {
        text_format(survey->arena, &explainer->text, explainer->text.count > 1 ? ",\n" : "\n");
        report_as_json(survey->arena, &explainer->text, &report);
    } else if (mnemonic->variant_count && !report.forms.count) {
        text_format(survey->arena, &explainer->text, "%s has no form on %s\n\n", report.mnemonic,
                    isa_string(isa, explainer->cpu->name));
    } else {
        report_as_text(survey->arena, &explainer->text, &report);
    }
}

static void explain_all(struct explainer *explainer)
{
    const struct isa *isa = explainer->survey.isa;
    for (uint32_t i = 1; i < isa->count.mnemonics; i++) {
        const struct isa_mnemonic *mnemonic = &isa->mnemonics[i];
        if (survey_is_plain(isa, mnemonic) &&
            (mnemonic->variant_count || mnemonic->rule[RULE_ALIAS]))
            explain(explainer, mnemonic);
    }
}

/* As in a source, suffixes may follow the mnemonic. */
static void explain_named(struct explainer *explainer, const char *word)
{
    const struct isa *isa = explainer->survey.isa;
    const struct isa_mnemonic *mnemonic = isa_find_mnemonic(isa, name_of(word));
    if (!mnemonic && isa->settings.suffixes)
        mnemonic = isa_find_mnemonic(isa, name_from((struct span){word, strcspn(word, ".")}));
    if (mnemonic && (mnemonic->suffix || survey_is_plain(isa, mnemonic))) {
        explain(explainer, mnemonic);
        return;
    }
    struct spelling spelling = spelling_start(span_of(word));
    for (uint32_t i = 1; i < isa->count.mnemonics; i++)
        if (survey_is_plain(isa, &isa->mnemonics[i]))
            spelling_offer(&spelling, isa_string(isa, isa->mnemonics[i].name));
    diag_error(explainer->survey.diag, NOWHERE, "%s has no instruction '%s'",
               isa_string(isa, isa->settings.target), word);
    if (spelling.nearest)
        diag_help(explainer->survey.diag, "did you mean '%s'?", spelling.nearest);
}

int explain_command(struct tool *tool, int argc, char **argv)
{
    static const struct option options[] = {{"cpu", required_argument, NULL, 'c'},
                                            {"json", no_argument, NULL, 'j'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    struct explainer explainer = {0};
    const char *cpu = NULL;
    for (int option; (option = tool_next_option(tool, argc, argv, "", options)) != -1;) {
        if (option == 'c')
            cpu = optarg;
        else if (option == 'j')
            explainer.json = true;
        else
            return tool_other_option(tool, argv, option, usage);
    }
    int status;
    const struct description *description =
        tool_load(tool, optind < argc ? optind + 1 : argc, argv, &status);
    if (!description)
        return status;
    struct survey *survey = &explainer.survey;
    *survey = survey_make(&tool->diag, description);
    if (cpu && !(explainer.cpu = survey_need_cpu(survey, cpu)))
        return STATUS_FAILED;
    explainer.first_encoding = arena_array(&tool->arena, uint32_t, survey->isa->count.mnemonics);
    for (uint32_t i = survey->encodings.count; i-- > 0;)
        explainer.first_encoding[survey->encodings.items[i].origin->mnemonic] = i;

    text_format(&tool->arena, &explainer.text, "%s", explainer.json ? "[" : "");
    if (optind + 1 == argc)
        explain_all(&explainer);
    for (int i = optind + 1; i < argc; i++)
        explain_named(&explainer, argv[i]);
    text_format(&tool->arena, &explainer.text, "%s", explainer.json ? "\n]\n" : "");
    return tool->diag.errors ? STATUS_FAILED : tool_write(tool, NULL, text_span(&explainer.text));
}
