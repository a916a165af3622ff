/* vectors.c - `isagen vectors`: assembly that tries every form, to compare two assemblers by.
 *
 * Addresses count from the line itself and symbols are never defined, so any
 * line may be cut out and tried alone.
 */
#include "commands.h"
#include "inspect/phrase.h"
#include "inspect/sample.h"
#include "isa/describe.h"
#include "isa/lookup.h"

static const char usage[] =
    "Usage: isagen vectors [OPTION]... FILE.isa\n"
    "Write assembly that tries every form, in every slot, with the values at the ends of each\n"
    "operand's range, each suffix and each relocation.\n\n"
    "  -o FILE   write to FILE instead of standard output\n" TOOL_USAGE_INCLUDE
    "  --cpu CPU use the forms of this cpu instead of the default one\n";

struct vectors {
    struct survey *survey;
    struct text text;
    uint64_t features;
    uint64_t recorded; /* by the forms so far */
    struct samples samples;
};

/* What the instruction's address must be a multiple of, for its phrase to mean what it should. */
static unsigned alignment_of(const struct isa *isa, const struct encoding *encoding)
{
    unsigned alignment = encoding->form->traits & TRAIT_ENTRY ? 4 : 1;
    for (unsigned i = 0; i < encoding->form->placement_count; i++) {
        const struct isa_operand *operand = &isa->operands[encoding->placements[i].operand];
        if (values_are_addresses(isa, operand) && operand->base_alignment > alignment)
            alignment = operand->base_alignment;
    }
    return alignment;
}

/* The bundle that holds the operation, with its other slots padded; NULL if one cannot be. */
static const char *bundled(const struct survey *survey, const struct encoding *encoding,
                           const char *operation)
{
    const struct isa *isa = survey->isa;
    const struct isa_slot *slots = &isa->slots[encoding->format->first_slot];
    struct text text = {0};
    const char *format = isa_string(isa, encoding->format->name);

    /* A source cannot name a format that is called like an instruction. */
    text_format(survey->arena, &text, isa_find_mnemonic(isa, name_of(format)) ? "{" : "{ %s;",
                format);
    for (const struct isa_slot *slot = slots; slot < slots + encoding->format->slot_count; slot++) {
        if (slot != encoding->slot && !slot->padding_mnemonic)
            return NULL;
        text_format(survey->arena, &text, slot == slots ? " %s" : "; %s",
                    slot == encoding->slot
                        ? operation
                        : isa_string(isa, isa->mnemonics[isa->settings.nop].name));
    }
    text_format(survey->arena, &text, " }");
    return text_string(survey->arena, &text);
}

static void put_sample(struct vectors *vectors, const struct encoding *encoding,
                       const struct instruction *sample)
{
    const struct survey *survey = vectors->survey;
    const struct isa *isa = survey->isa;
    struct arena *arena = survey->arena;
    const char *line = arena_format(arena, "%.1s%s", isa_string(isa, isa->settings.exact_prefix),
                                    phrase_instruction(survey, encoding->placements, sample));
    if (encoding->in_bundle && survey_has_pass(isa, "bundles") &&
        !(line = bundled(survey, encoding, line)))
        return;
    unsigned alignment = alignment_of(isa, encoding);
    if (alignment > 1)
        text_format(arena, &vectors->text, "\t.balign %u\n", alignment);
    text_format(arena, &vectors->text, "\t%s\n", line);
    if (sample->traits & (TRAIT_DELAYED | TRAIT_LOOP))
        text_format(arena, &vectors->text, "\t.nop\n");
}

static void put_form(struct vectors *vectors, const struct encoding *encoding)
{
    struct survey *survey = vectors->survey;
    uint64_t recorded = vectors->recorded | encoding->variant->records;
    if (!survey_features_agree(survey->isa, vectors->features, recorded)) {
        text_format(
            survey->arena, &vectors->text, "# left out, as %s cannot join the rest: %s\n",
            describe_features(survey->arena, survey->isa, encoding->variant->records, "and"),
            phrase_form(survey, encoding));
        return;
    }
    vectors->recorded = recorded;
    sample_form(survey, encoding, vectors->features, &vectors->samples);
    if (vectors->samples.count)
        text_format(survey->arena, &vectors->text, "# %s\n", phrase_form(survey, encoding));
    vec_each (sample, &vectors->samples)
        put_sample(vectors, encoding, sample);
}

static struct span write_vectors(struct survey *survey, const struct isa_cpu *cpu)
{
    const struct isa *isa = survey->isa;
    struct vectors vectors = {survey, .features = cpu ? cpu->features : 0};
    text_format(survey->arena, &vectors.text, "# Every form of %s%s%s, from isagen vectors.\n",
                isa_string(isa, isa->settings.target), cpu ? " on the cpu " : "",
                isa_string(isa, cpu ? cpu->name : 0));
    if (isa->settings.exact_prefix)
        text_format(survey->arena, &vectors.text,
                    "# Assemble it with rewriting off, as by --no-transform.\n");
    vec_each (encoding, &survey->encodings)
        if (survey_is_open(isa, encoding, vectors.features))
            put_form(&vectors, encoding);
    return text_span(&vectors.text);
}

int vectors_command(struct tool *tool, int argc, char **argv)
{
    static const struct option options[] = {
        {"cpu", required_argument, NULL, 'c'}, {"help", no_argument, NULL, 'h'}, {0}};
    const char *name = NULL;
    for (int option; (option = tool_next_option(tool, argc, argv, "o:", options)) != -1;) {
        if (option != 'c')
            return tool_other_option(tool, argv, option, usage);
        name = optarg;
    }
    int status;
    const struct description *description = tool_load(tool, argc, argv, &status);
    if (!description)
        return status;
    const struct isa *isa = &description->isa;
    struct survey survey = survey_make(&tool->diag, description);
    const struct isa_cpu *cpu = isa->count.cpus ? &isa->cpus[isa->settings.default_cpu] : NULL;
    if ((name && !(cpu = survey_need_cpu(&survey, name))) || !tool_may_replace(tool, tool->output))
        return STATUS_FAILED;
    return tool_write(tool, tool->output, write_vectors(&survey, cpu));
}
