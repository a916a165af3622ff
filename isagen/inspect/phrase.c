/* phrase.c - turn rows of the tables back into text. */
#include "inspect/phrase.h"

#include "isa/describe.h"
#include "isa/lookup.h"

#include <inttypes.h>

/* ---- Instructions ---- */

static const char *argument_phrase(const struct survey *survey, const struct isa_operand *operand,
                                   const struct argument *argument)
{
    const struct isa *isa = survey->isa;
    int64_t number = argument->value.number;
    if (argument->class == CLASS_REGISTER)
        return isa_register_name(isa, argument->file, number);
    if (argument->class == CLASS_PUNCTUATION)
        return isa_string(isa, isa->punctuation[number].name);
    if (argument->class == CLASS_SYMBOLIC)
        return describe_modified(survey->arena, isa, argument->value.modifier, "far");
    bool is_address = operand && values_are_addresses(isa, operand);
    return arena_format(survey->arena, is_address ? ".%+" PRId64 : "%" PRId64, number);
}

/* What stands before an argument. */
static const char *separator(unsigned index, bool comma)
{
    return index == 0 ? " " : comma ? ", " : "";
}

/* A comma is taken to part two values, and to stand before an opening square bracket. */
static bool guess_comma(bool after_sign, bool is_sign, const char *argument)
{
    return !after_sign && (!is_sign || *argument == '[');
}

const char *phrase_instruction(const struct survey *survey, const struct isa_placement *placements,
                               const struct instruction *instruction)
{
    const struct isa *isa = survey->isa;
    struct text text = {0};
    text_format(survey->arena, &text, "%s", isa_string(isa, instruction->mnemonic->name));
    for (unsigned i = instruction->mnemonic->suffix != 0; i < instruction->suffix_count; i++)
        text_format(survey->arena, &text, ".%s",
                    isa_string(isa, isa->suffixes[instruction->suffixes[i]].name));
    bool after_sign = false;
    for (unsigned i = 0; i < instruction->count; i++) {
        const struct argument *argument = &instruction->arguments[i];
        const struct isa_placement *placement = placements ? survey_placement(placements, i) : NULL;
        const char *phrase = argument_phrase(
            survey, placement ? &isa->operands[placement->operand] : NULL, argument);
        bool is_sign = argument->class == CLASS_PUNCTUATION;
        bool comma = placement ? placement->after_comma : guess_comma(after_sign, is_sign, phrase);
        text_format(survey->arena, &text, "%s%s", separator(i, comma), phrase);
        after_sign = is_sign;
    }
    return text_string(survey->arena, &text);
}

const char *phrase_form(const struct survey *survey, const struct encoding *encoding)
{
    return arena_format(survey->arena, "%s%s", isa_string(survey->isa, encoding->mnemonic->name),
                        describe_form(survey->arena, survey->isa, encoding->form));
}

/* ---- Rules ---- */

static const char *source_phrase(const struct survey *survey, const struct isa_source *source,
                                 const char *const *names)
{
    const struct isa *isa = survey->isa;
    struct arena *arena = survey->arena;
    switch ((enum isa_source_kind)source->kind) {
    case SOURCE_COPY:
        if (source->operand)
            return arena_format(arena, "%s(%s)",
                                isa_string(isa, isa->operands[source->operand].name),
                                names[source->number]);
        return describe_modified(arena, isa, source->detail, names[source->number]);
    case SOURCE_COMPUTED:
        return describe_terms(arena, isa, source->number, names);
    case SOURCE_REGISTER:
        return isa_register_name(isa, source->detail, source->number);
    case SOURCE_PUNCTUATION:
        return isa_string(isa, isa->punctuation[source->number].name);
    case SOURCE_LITERAL:
        return arena_format(arena, "literal(%s)", names[source->number]);
    case SOURCE_LABEL:
        break;
    }
    return describe_modified(arena, isa, source->detail,
                             arena_format(arena, "L%" PRIu32, source->number));
}

static const char *template_phrase(const struct survey *survey, const struct isa_template *template,
                                   const char *const *names)
{
    const struct isa *isa = survey->isa;
    struct text text = {0};
    text_format(survey->arena, &text, "%s",
                isa_string(isa, isa->mnemonics[template->mnemonic].name));
    if (template->suffix)
        text_format(survey->arena, &text, ".%s",
                    isa_string(isa, isa->suffixes[template->suffix].name));
    bool after_sign = false;
    for (uint32_t i = 0; i < template->sources.count; i++) {
        const struct isa_source *source = &isa->sources[template->sources.first + i];
        const char *phrase = source_phrase(survey, source, names);
        bool is_sign = source->kind == SOURCE_PUNCTUATION;
        text_format(survey->arena, &text, "%s%s",
                    separator(i, guess_comma(after_sign, is_sign, phrase)), phrase);
        after_sign = is_sign;
    }
    return text_string(survey->arena, &text);
}

const char *phrase_pattern(const struct survey *survey, unsigned mnemonic, uint32_t rule)
{
    const struct isa_rule *row = &survey->isa->rules[rule];
    struct isa_template pattern = {row->pattern, (uint16_t)mnemonic, row->suffix};
    return template_phrase(survey, &pattern, survey->description->rules.items[rule].names);
}

const char *phrase_step(const struct survey *survey, const struct isa_step *step,
                        const char *const *names)
{
    const struct isa *isa = survey->isa;
    struct arena *arena = survey->arena;
    struct text text = {0};
    if (step->text)
        text_format(arena, &text, "\"%s\"", isa_string(isa, step->text));
    for (uint32_t i = 0; i <= step->templates.count; i++) {
        if (step->labels >> i & 1)
            text_format(arena, &text, "%sL%" PRIu32 ":", text.count ? "; " : "", i);
        if (i < step->templates.count)
            text_format(arena, &text, "%s%s", text.count ? "; " : "",
                        template_phrase(survey, &isa->templates[step->templates.first + i], names));
    }
    if (step->marker)
        text_format(arena, &text, "  marks %s(%s)", isa_string(isa, isa->relocs[step->marker].name),
                    names[step->marker_argument]);
    return text_string(arena, &text);
}
