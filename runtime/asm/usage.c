/* usage.c - show how a mnemonic is written, in a line or two.
 *
 * Forms with the same signs in the same places make one outline, which lists
 * for each value all that any of them takes there: `ld rN|0, [rN|VALUE]`.
 */
#include "asm/complain.h"
#include "asm/machine.h"
#include "isa/lookup.h"

#include <inttypes.h>

enum { MOST_OUTLINES = 6, MOST_CHOICES = 3 };

struct place {
    const char *choices[MOST_CHOICES];
    uint8_t count;
    bool is_sign, after_comma;
};

struct outline {
    unsigned count;
    struct place places[ISA_MAX_ARGUMENTS];
};

struct usage {
    struct assembler *as;
    unsigned count;
    struct outline outlines[MOST_OUTLINES];
};

static const char *operand_word(struct assembler *as, const struct isa_operand *operand)
{
    const struct isa *isa = as->isa;
    if (operand->kind == OPERAND_PUNCTUATION)
        return isa_string(isa, isa->punctuation[operand->min].name);
    if (operand->kind != OPERAND_REGISTER)
        return operand->base                  ? "LABEL"
               : operand->min == operand->max ? arena_format(&as->arena, "%" PRId64, operand->min)
                                              : "VALUE";
    if (operand->min == operand->max)
        return isa_register_name(isa, operand->file, operand->min);
    const char *name = isa_register_name(isa, operand->file, operand->min);
    return arena_format(&as->arena, "%.*sN", (int)strcspn(name, "0123456789"), name);
}

static struct outline outline_of(struct assembler *as, const struct isa_form *form)
{
    struct outline outline = {.count = form->argument_count};
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &as->isa->placements[form->first_placement + i];
        const struct isa_operand *operand = &as->isa->operands[placement->operand];
        struct place *place = &outline.places[placement->argument];
        if (operand->kind == OPERAND_SAME)
            *place = outline.places[operand->min];
        else
            *place = (struct place){
                {operand_word(as, operand)}, 1, .is_sign = operand->kind == OPERAND_PUNCTUATION};
        place->after_comma = placement->after_comma;
        i += placement->continues;
    }
    return outline;
}

static bool has_same_signs(const struct outline *a, const struct outline *b)
{
    for (unsigned i = 0; i < a->count && a->count == b->count; i++)
        if (a->places[i].is_sign != b->places[i].is_sign ||
            (a->places[i].is_sign && strcmp(*a->places[i].choices, *b->places[i].choices) != 0))
            return false;
    return a->count == b->count;
}

/* Whether a word, such as rN or VALUE, stands for another, such as sp or 0. */
static bool covers(const char *wide, const char *narrow)
{
    bool is_register = ascii_lower(*narrow) == *narrow && *narrow > '9';
    return strcmp(wide, narrow) == 0 || (strcmp(wide, "VALUE") == 0 && *narrow <= '9') ||
           (wide[strlen(wide) - 1] == 'N' && is_register && narrow[strlen(narrow) - 1] != 'N');
}

static void add_choice(struct place *place, const char *word)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < place->count; i++)
        if (covers(place->choices[i], word))
            return;
    for (unsigned i = 0; i < place->count; i++)
        if (!covers(word, place->choices[i]))
            place->choices[kept++] = place->choices[i];
    if (kept < MOST_CHOICES)
        place->choices[kept++] = word;
    place->count = (uint8_t)kept;
}

static void add_outline(struct usage *usage, const struct outline *outline)
{
    for (struct outline *known = usage->outlines; known < usage->outlines + usage->count; known++) {
        if (has_same_signs(known, outline)) {
            for (unsigned i = 0; i < known->count; i++)
                add_choice(&known->places[i], *outline->places[i].choices);
            return;
        }
    }
    if (usage->count < MOST_OUTLINES)
        usage->outlines[usage->count++] = *outline;
}

/* What an alias takes is what the form that it stands for takes. */
static struct outline through_alias(const struct isa *isa, const struct outline *target,
                                    const struct isa_rule *rule,
                                    const struct isa_template *template)
{
    struct outline outline = {.count = rule->pattern.count};
    for (unsigned i = 0; i < outline.count; i++) {
        const struct isa_source *wanted = &isa->sources[rule->pattern.first + i];
        struct place *place = &outline.places[i];
        *place = (struct place){{"VALUE"}, .count = 1};
        for (unsigned j = 0; j < target->count; j++) {
            const struct isa_source *source = &isa->sources[template->sources.first + j];
            if (source->kind == wanted->kind && source->number == wanted->number)
                *place = target->places[j];
        }
        place->after_comma = i > 0 && !place[-1].is_sign && (!place->is_sign || place->after_comma);
    }
    return outline;
}

/* Whether the form can serve the alias. Of its conditions, only one like register(x) is heeded. */
static bool serves_alias(const struct isa *isa, const struct isa_form *form,
                         const struct isa_rule *rule, const struct isa_template *template)
{
    const struct isa_term *test = &isa->terms[rule->condition];
    bool tests_class = rule->condition && test->kind == TERM_IS && test[1].kind == TERM_END;
    for (unsigned i = 0; tests_class && i < template->sources.count; i++) {
        const struct isa_source *source = &isa->sources[template->sources.first + i];
        if (source->kind == SOURCE_COPY &&
            source->number == (uint32_t)test->number % ISA_MAX_ARGUMENTS &&
            !(form->accepts >> 4 * i & (uint32_t)test->number / ISA_MAX_ARGUMENTS))
            return false;
    }
    return form->argument_count == template->sources.count;
}

/* rule and template are NULL for the mnemonic's own forms. */
static void add_variant(struct usage *usage, const struct isa_variant *variant,
                        const struct isa_rule *rule, const struct isa_template *template)
{
    struct assembler *as = usage->as;
    for (uint32_t i = 0; i < variant->forms.count; i++) {
        const struct isa_form *form = &as->isa->forms[variant->forms.first + i];
        if (!isa_gate_open(as->isa, variant->gate, as->features) ||
            !isa_gate_open(as->isa, form->gate, as->features) ||
            (rule && !serves_alias(as->isa, form, rule, template)))
            continue;
        struct outline outline = outline_of(as, form);
        if (rule)
            outline = through_alias(as->isa, &outline, rule, template);
        add_outline(usage, &outline);
    }
}

static void add_mnemonic(struct usage *usage, const struct isa_mnemonic *mnemonic,
                         const struct isa_rule *rule, const struct isa_template *template)
{
    for (unsigned i = 0; i < mnemonic->variant_count; i++)
        add_variant(usage, &usage->as->isa->variants[mnemonic->first_variant + i], rule, template);
}

static void add_aliases(struct usage *usage, const struct isa_mnemonic *mnemonic)
{
    const struct isa *isa = usage->as->isa;
    for (unsigned index = mnemonic->rule[RULE_ALIAS]; index; index = isa->rules[index].next) {
        const struct isa_rule *rule = &isa->rules[index];
        for (uint32_t i = 0; i < rule->steps.count; i++) {
            const struct isa_template *template =
                &isa->templates[isa->steps[rule->steps.first + i].templates.first];
            add_mnemonic(usage, &isa->mnemonics[template->mnemonic], rule, template);
        }
    }
}

static const char *outline_text(struct assembler *as, const struct outline *outline)
{
    struct text text = {0};
    for (unsigned i = 0; i < outline->count; i++) {
        const struct place *place = &outline->places[i];
        for (unsigned j = 0; j < place->count; j++)
            text_format(&as->arena, &text, "%s%s",
                        j                    ? "|"
                        : i == 0             ? " "
                        : place->after_comma ? ", "
                                             : "",
                        place->choices[j]);
    }
    return text_string(&as->arena, &text);
}

void complain_show_usage(struct assembler *as, const struct instruction *written)
{
    struct usage usage = {.as = as};
    add_mnemonic(&usage, written->mnemonic, NULL, NULL);
    for (const struct addition *added = written->additions; added; added = added->next)
        add_variant(&usage, &added->variant, NULL, NULL);
    add_aliases(&usage, written->mnemonic);
    for (unsigned i = 0; i < usage.count; i++)
        diag_note(&as->diag, NOWHERE, "%s '%.*s%s'", i ? "or" : "it is written",
                  TEXT_OF(complain_stem(as, written)), outline_text(as, &usage.outlines[i]));
}
