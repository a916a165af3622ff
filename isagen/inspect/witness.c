/* witness.c - give each field of two forms a value that agrees with the bits chosen so far.
 *
 * Only fields that refuse some bits, or that a condition reads, are searched.
 * A witness is always real; the search gives up rather than take long.
 */
#include "inspect/witness.h"

#include "asm/term.h"
#include "resolve/field.h"

enum { MOST_ENUMERATED = 1024, SAMPLES = 65, MOST_STEPS = 100000, MOST_FIELDS = 64 };

struct field {
    const struct encoding *encoding;
    const struct isa_placement *placement; /* or else ... */
    const struct isa_suffix_group *group;
    struct isa_word mask; /* in the stream */
};

struct search {
    struct survey *survey;
    const struct encoding *pair[2];
    struct witness *witness;
    struct field fields[MOST_FIELDS];
    unsigned field_count;
    unsigned steps;
    bool singly;  /* fields are being tried one by one, against the fixed bits alone */
    bool partial; /* some values were not tried */
};

struct isa_word witness_stream(const struct isa *isa, const struct isa_format *format,
                               struct isa_word word)
{
    struct isa_word stream = {0};
    word_store(isa, &word, format->size, 0, isa->settings.big_endian, (uint8_t *)&stream);
    return stream;
}

static struct isa_word word_of(const struct isa *isa, const struct encoding *encoding,
                               struct isa_word stream)
{
    return word_load(isa, (const uint8_t *)&stream, encoding->format->size, 0,
                     isa->settings.big_endian);
}

static bool agree(struct isa_word a, struct isa_word b, struct isa_word mask)
{
    return !((a.half[0] ^ b.half[0]) & mask.half[0]) && !((a.half[1] ^ b.half[1]) & mask.half[1]);
}

/* The value, if any, that the encoder turns into just these bits. */
static bool read_value(const struct isa *isa, const struct isa_placement *placement,
                       struct isa_word word, int64_t *value)
{
    struct isa_word again = {0};
    return placement_decode(isa, placement, &word, value) &&
           placement_encode(isa, placement, *value, &again) == FIT_OK &&
           agree(word, again, values_placement_mask(isa, placement));
}

static struct isa_word choice_bits(const struct isa *isa, const struct isa_suffix_group *group,
                                   const struct isa_suffix_choice *choice)
{
    struct isa_word word = {0};
    if (group->run_count)
        runs_place(&isa->runs[group->first_run], group->run_count, choice->value, &word);
    return word;
}

static void read_suffix(const struct search *search, const struct isa_suffix_group *group,
                        struct isa_word word, struct instruction *reading)
{
    const struct isa *isa = search->survey->isa;
    struct isa_word mask = values_mask(isa, group->first_run, group->run_count);
    if (!group->required && !word_any(word_and(word, mask)))
        return;
    for (uint32_t i = 0; i < group->choices.count && reading->suffix_count < ISA_MAX_SUFFIXES;
         i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[group->choices.first + i];
        if (agree(word, choice_bits(isa, group, choice), mask)) {
            reading->suffixes[reading->suffix_count++] = choice->suffix;
            return;
        }
    }
}

static bool read_instruction(const struct search *search, const struct encoding *encoding,
                             struct isa_word stream, struct instruction *reading)
{
    const struct isa *isa = search->survey->isa;
    const struct isa_form *form = encoding->form;
    struct isa_word word = word_of(isa, encoding, stream);
    instruction_init(reading, encoding->mnemonic, NOWHERE);
    for (unsigned i = 0; i < form->suffix_group_count; i++)
        read_suffix(search, &isa->suffix_groups[form->first_suffix_group + i], word, reading);
    for (; reading->count < form->argument_count; reading->count++) {
        const struct isa_placement *placement =
            survey_placement(encoding->placements, reading->count);
        const struct isa_operand *operand = &isa->operands[placement->operand];
        int64_t value = operand->truncates ? operand->max : operand->min;
        if (placement->run_count && !placement->offset && !read_value(isa, placement, word, &value))
            return false;
        reading->arguments[reading->count] = operand->kind == OPERAND_SAME
                                                 ? reading->arguments[operand->min]
                                                 : values_argument(operand, value);
    }
    return term_holds(search->survey->as, reading, form->condition);
}

static uint64_t option_count(const struct isa *isa, const struct field *field)
{
    return field->group ? field->group->choices.count + !field->group->required
                        : values_count(&isa->operands[field->placement->operand]);
}

/* One way to fill a field. A wide one is sampled, and the known bits overrule the sample's. */
static bool fill(struct search *search, const struct field *field, uint64_t option,
                 struct isa_word known, struct isa_word *stream)
{
    const struct isa *isa = search->survey->isa;
    uint64_t count = option_count(isa, field);
    struct isa_word word = {0};
    int64_t value;
    if (field->group && option < field->group->choices.count) {
        const struct isa_suffix_choice *choice =
            &isa->suffix_choices[field->group->choices.first + option];
        word = choice_bits(isa, field->group, choice);
    } else if (field->placement) {
        value = values_spread(isa, &isa->operands[field->placement->operand], option,
                              count > MOST_ENUMERATED ? SAMPLES : count);
        if (placement_encode(isa, field->placement, value, &word) != FIT_OK)
            return false;
    }
    struct isa_word bits = witness_stream(isa, field->encoding->format, word);
    bool fits = agree(bits, *stream, word_and(known, field->mask));
    *stream = word_or(*stream, word_without(bits, known));
    return fits ||
           (field->placement && count > MOST_ENUMERATED &&
            read_value(isa, field->placement, word_of(isa, field->encoding, *stream), &value));
}

static bool fill_from(struct search *search, unsigned first, unsigned end, struct isa_word known,
                      struct isa_word stream)
{
    struct witness *witness = search->witness;
    if (first == end) {
        witness->stream = stream;
        return search->singly ||
               (read_instruction(search, search->pair[0], stream, &witness->readings[0]) &&
                read_instruction(search, search->pair[1], stream, &witness->readings[1]));
    }
    const struct field *field = &search->fields[first];
    bool is_settled = !word_any(word_without(field->mask, known));
    uint64_t count = option_count(search->survey->isa, field);
    if (field->placement && count > MOST_ENUMERATED) {
        search->partial |= !is_settled;
        count = SAMPLES;
    }
    for (uint64_t option = 0; option < count && search->steps < MOST_STEPS; option++) {
        struct isa_word filled = stream;
        search->steps++;
        if (!fill(search, field, option, known, &filled))
            continue;
        if (fill_from(search, first + 1, end, word_or(known, field->mask), filled))
            return true;
        if (is_settled)
            break;
    }
    return false;
}

/* A bit for each argument whose value the form's condition reads. */
static unsigned tested_arguments(struct search *search, const struct encoding *encoding)
{
    const struct isa *isa = search->survey->isa;
    unsigned tested = 0;
    for (const struct isa_term *term = &isa->terms[encoding->form->condition];
         term->kind != TERM_END; term++) {
        search->partial |=
            term->kind == TERM_IS || term->kind == TERM_MODIFIED || term->kind == TERM_FEATURE;
        if (term->kind != TERM_ARGUMENT && term->kind != TERM_FITS)
            continue;
        unsigned argument = (unsigned)term->number % ISA_MAX_ARGUMENTS;
        const struct isa_placement *placement = survey_placement(encoding->placements, argument);
        const struct isa_operand *operand = &isa->operands[placement->operand];
        search->partial |= !placement->run_count || placement->offset || operand->truncates ||
                           operand->references.count;
        tested |= 1U << argument;
    }
    return tested;
}

static bool takes_any_bits(const struct isa *isa, const struct isa_placement *placement)
{
    const struct isa_operand *operand = &isa->operands[placement->operand];
    struct isa_word mask = values_placement_mask(isa, placement);
    int width = __builtin_popcountll(mask.half[0]) + __builtin_popcountll(mask.half[1]);
    return operand->scale && !operand->excluded && !placement->continues &&
           values_count(operand) >> width;
}

static void add_fields(struct search *search, const struct encoding *encoding)
{
    const struct isa *isa = search->survey->isa;
    const struct isa_form *form = encoding->form;
    unsigned tested = tested_arguments(search, encoding);
    for (unsigned i = 0; i < form->argument_count; i++) {
        const struct isa_placement *placement = survey_placement(encoding->placements, i);
        if (placement->run_count && !placement->offset &&
            (tested >> i & 1 || !takes_any_bits(isa, placement)))
            search->fields[search->field_count++] = (struct field){
                encoding, placement, NULL,
                witness_stream(isa, encoding->format, values_placement_mask(isa, placement))};
    }
    for (unsigned i = 0; i < form->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[form->first_suffix_group + i];
        search->fields[search->field_count++] =
            (struct field){encoding, NULL, group,
                           witness_stream(isa, encoding->format,
                                          values_mask(isa, group->first_run, group->run_count))};
    }
}

enum witness_result witness_find(struct survey *survey, const struct encoding *a,
                                 const struct encoding *b, uint64_t features,
                                 struct witness *witness)
{
    const struct isa *isa = survey->isa;
    struct search search = {survey, {a, b}, witness, .singly = true};
    struct isa_word known =
        word_or(witness_stream(isa, a->format, a->fixed), witness_stream(isa, b->format, b->fixed));
    struct isa_word stream =
        word_or(witness_stream(isa, a->format, a->bits), witness_stream(isa, b->format, b->bits));
    survey->as->features = features;
    add_fields(&search, a);
    if (b != a)
        add_fields(&search, b);

    /* Most pairs differ in one field, which would otherwise fail after each choice of the rest. */
    bool possible = true;
    for (unsigned i = 0; i < search.field_count && possible; i++)
        possible = fill_from(&search, i, i + 1, known, stream);
    search.singly = false;
    if (possible && fill_from(&search, 0, search.field_count, known, stream))
        return WITNESS_FOUND;
    return search.partial || search.steps == MOST_STEPS ? WITNESS_UNKNOWN : WITNESS_NONE;
}
