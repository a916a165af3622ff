/* overlap.c - find two forms that give the same bits.
 *
 * Forms of different mnemonics may never do so. Two forms of one mnemonic may,
 * if one only fixes what the other leaves to an operand. Each encoding meets
 * just those whose fixed bits agree with its own, through a trie of 0, 1 and
 * "either". Each slot of a bundle has its trie; plain formats share one with
 * the bits that identify the bundles.
 */
#include "base/map.h"
#include "inspect/checks.h"
#include "inspect/phrase.h"
#include "inspect/witness.h"
#include "isa/describe.h"
#include "resolve/field.h"

#include <stdlib.h>

enum { STREAM_BITS = ISA_MAX_BYTES * 8, EITHER = 2 };

struct entry {
    const struct encoding *encoding;
    struct isa_word bits, fixed; /* in the stream */
    struct entry *next;          /* in the same leaf */
};

struct entries {
    struct entry *items;
    uint32_t count, capacity;
};

struct trie {
    struct trie *children[EITHER + 1];
    struct entry *entries;
};

struct overlaps {
    struct survey *survey;
    struct map reported;
    const struct entry **met; /* those that agree with the present one; it has room for all */
    size_t met_count;
    uint8_t order[STREAM_BITS]; /* the bits that the trie tests */
    unsigned depth;
};

/* ---- Special cases of one mnemonic ---- */

/* What some bits of a form stand for; operand is NULL for a suffix. */
struct part {
    struct isa_word mask;
    const struct isa_operand *operand;
};

static struct part part_of(const struct isa *isa, const struct encoding *encoding, unsigned index)
{
    const struct isa_form *form = encoding->form;
    if (index < form->placement_count) {
        const struct isa_placement *placement = &encoding->placements[index];
        return (struct part){values_mask(isa, placement->first_run, placement->run_count),
                             &isa->operands[placement->operand]};
    }
    const struct isa_suffix_group *group =
        &isa->suffix_groups[form->first_suffix_group + index - form->placement_count];
    return (struct part){values_mask(isa, group->first_run, group->run_count), NULL};
}

static bool mean_the_same(const struct isa_operand *a, const struct isa_operand *b)
{
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->file == b->file && a->base == b->base && a->scale == b->scale &&
           a->bias == b->bias && a->values.first == b->values.first;
}

/* Whether b takes each suffix that a requires and that leaves no trace in the bits. */
static bool takes_bare_suffixes(const struct isa *isa, const struct isa_form *a,
                                const struct isa_form *b)
{
    for (unsigned i = 0; i < a->suffix_group_count; i++) {
        const struct isa_suffix_group *bare = &isa->suffix_groups[a->first_suffix_group + i];
        bool taken = !bare->required || bare->run_count || !bare->choices.count;
        for (unsigned j = 0; j < b->suffix_group_count && !taken; j++) {
            struct isa_rows choices = isa->suffix_groups[b->first_suffix_group + j].choices;
            for (uint32_t k = 0; k < choices.count; k++)
                taken |= isa->suffix_choices[choices.first + k].suffix ==
                         isa->suffix_choices[bare->choices.first].suffix;
        }
        if (!taken)
            return false;
    }
    return true;
}

static bool are_cases_of_one(const struct isa *isa, const struct encoding *a,
                             const struct encoding *b)
{
    if (!a->origin || a->mnemonic != b->mnemonic || a->format != b->format ||
        !takes_bare_suffixes(isa, a->form, b->form) || !takes_bare_suffixes(isa, b->form, a->form))
        return false;
    /* With the same fields neither is special, unless one line makes a fixed operand optional. */
    if (memcmp(&a->fixed, &b->fixed, sizeof a->fixed) == 0 &&
        (a->where != b->where || a->origin->instance != b->origin->instance ||
         a->form->argument_count == b->form->argument_count))
        return false;
    for (unsigned i = 0; i < a->form->placement_count + a->form->suffix_group_count; i++) {
        struct part own = part_of(isa, a, i);
        own.mask.half[1] &= a->form->trailer ? 0 : ~0ULL;
        for (unsigned j = 0; j < b->form->placement_count + b->form->suffix_group_count; j++) {
            struct part other = part_of(isa, b, j);
            if (word_any(word_and(own.mask, other.mask)) &&
                !mean_the_same(own.operand, other.operand))
                return false;
        }
    }
    return true;
}

/* ---- Reports ---- */

static const char *title(const struct survey *survey, const struct encoding *encoding)
{
    return encoding->origin ? arena_format(survey->arena, "'%s'", phrase_form(survey, encoding))
                            : arena_format(survey->arena, "the bundle '%s'",
                                           isa_string(survey->isa, encoding->format->name));
}

static const char *reading(const struct survey *survey, const struct encoding *encoding,
                           const struct instruction *instruction)
{
    return encoding->origin
               ? arena_format(survey->arena, "'%s'",
                              phrase_instruction(survey, encoding->placements, instruction))
               : arena_format(survey->arena, "a '%s'",
                              isa_string(survey->isa, encoding->format->name));
}

static const char *word_text(const struct survey *survey, const struct encoding *encoding,
                             struct isa_word stream)
{
    const struct isa *isa = survey->isa;
    unsigned size = encoding->format->size;
    struct isa_word word =
        word_load(isa, (const uint8_t *)&stream, size, 0, isa->settings.big_endian);
    struct text text = {0};
    text_format(survey->arena, &text, "0x");
    while (size--)
        text_format(survey->arena, &text, "%02x",
                    (unsigned)(word.half[size / 8] >> size % 8 * 8 & 0xff));
    return text_string(survey->arena, &text);
}

static const char *place_text(const struct survey *survey, const struct encoding *encoding,
                              const struct setup *setup)
{
    const struct isa *isa = survey->isa;
    struct text text = {0};
    uint64_t added = setup->features & ~(setup->cpu ? setup->cpu->features : 0);
    if (encoding->in_bundle)
        text_format(survey->arena, &text, " in the slot '%s'",
                    isa_string(isa, encoding->slot->name));
    if (setup->cpu)
        text_format(survey->arena, &text, " on %s", isa_string(isa, setup->cpu->name));
    if (added)
        text_format(survey->arena, &text, " with %s",
                    describe_features(survey->arena, isa, added, "and"));
    return text_string(survey->arena, &text);
}

static void report(const struct survey *survey, const struct encoding *later,
                   const struct encoding *earlier, const struct setup *setup,
                   const struct witness *witness)
{
    struct diagnostics *diag = survey->diag;
    const char *own = reading(survey, later, &witness->readings[0]);
    const char *other = reading(survey, earlier, &witness->readings[1]);
    diag_error(diag, survey_culprit(later), "%s overlaps %s%s", title(survey, later),
               title(survey, earlier), place_text(survey, later, setup));
    diag_note(diag, survey_culprit(earlier), "%s is declared here", title(survey, earlier));
    if (later->format->size == earlier->format->size)
        diag_note(diag, NOWHERE, "%s and %s are both %s", own, other,
                  word_text(survey, later, witness->stream));
    else
        diag_note(diag, NOWHERE, "%s is %s and %s is %s, so the longer starts with the shorter",
                  own, word_text(survey, later, witness->stream), other,
                  word_text(survey, earlier, witness->stream));
    diag_help(diag, "correct the bits%s",
              later->origin && earlier->origin ? ", or mark one 'is synonym' if this is meant"
                                               : "");
}

static bool is_later(const struct encoding *a, const struct encoding *b)
{
    if (!a->origin != !b->origin)
        return !a->origin;
    return a->origin && !a->in_bundle ? a->origin->order >= b->origin->order : a->where >= b->where;
}

/* The later of the two is blamed, and only once. */
static void compare(struct overlaps *overlaps, const struct encoding *a, const struct encoding *b)
{
    struct survey *survey = overlaps->survey;
    const struct encoding *later = is_later(a, b) ? a : b;
    const struct encoding *earlier = later == a ? b : a;
    location place = survey_culprit(later);
    struct span key = {(const char *)&place, sizeof place};
    struct setup setup;
    struct witness witness;
    if (are_cases_of_one(survey->isa, a, b) || map_find(&overlaps->reported, name_from(key)) ||
        !survey_setup(survey, a, b, &setup) ||
        witness_find(survey, later, earlier, setup.features, &witness) != WITNESS_FOUND)
        return;
    key.text = arena_copy(survey->arena, key);
    map_put(survey->arena, &overlaps->reported, name_from(key), later);
    report(survey, later, earlier, &setup, &witness);
}

/* ---- The trie ---- */

static unsigned branch_of(const struct entry *entry, unsigned bit)
{
    return entry->fixed.half[bit / 64] >> bit % 64 & 1 ? entry->bits.half[bit / 64] >> bit % 64 & 1
                                                       : EITHER;
}

/* Only a bit that is fixed both ways tells entries apart. The most often fixed go first. */
static void choose_order(struct overlaps *overlaps, const struct entries *entries)
{
    uint32_t weights[STREAM_BITS];
    overlaps->depth = 0;
    for (unsigned bit = 0; bit < STREAM_BITS; bit++) {
        uint32_t counts[EITHER + 1] = {0};
        vec_each (entry, entries)
            counts[branch_of(entry, bit)]++;
        if (!counts[0] || !counts[1])
            continue;
        weights[bit] = counts[0] + counts[1];
        unsigned at = overlaps->depth++;
        for (; at > 0 && weights[overlaps->order[at - 1]] < weights[bit]; at--)
            overlaps->order[at] = overlaps->order[at - 1];
        overlaps->order[at] = (uint8_t)bit;
    }
}

static void meet(struct overlaps *overlaps, const struct trie *trie, unsigned level,
                 const struct entry *entry)
{
    for (const struct entry *other = trie->entries; other; other = other->next)
        overlaps->met[overlaps->met_count++] = other;
    if (level == overlaps->depth)
        return;
    unsigned own = branch_of(entry, overlaps->order[level]);
    for (unsigned branch = 0; branch <= EITHER; branch++)
        if (trie->children[branch] && (own == branch || own == EITHER || branch == EITHER))
            meet(overlaps, trie->children[branch], level + 1, entry);
}

static int by_address(const void *a, const void *b)
{
    const struct entry *const *first = a;
    const struct entry *const *second = b;
    return (*first > *second) - (*first < *second);
}

/* The first forms of a mnemonic are its plainest, and make the best examples. */
static void compare_with_earlier(struct overlaps *overlaps, const struct trie *root,
                                 const struct entry *entry)
{
    overlaps->met_count = 0;
    meet(overlaps, root, 0, entry);
    qsort(overlaps->met, overlaps->met_count, sizeof(void *), by_address);
    for (size_t i = 0; i < overlaps->met_count; i++)
        compare(overlaps, entry->encoding, overlaps->met[i]->encoding);
}

static void check_entries(struct overlaps *overlaps, const struct entries *entries)
{
    struct trie root = {0};
    overlaps->met = arena_array(overlaps->survey->arena, const struct entry *, entries->count);
    choose_order(overlaps, entries);
    vec_each (entry, entries) {
        compare_with_earlier(overlaps, &root, entry);
        struct trie *trie = &root;
        for (unsigned level = 0; level < overlaps->depth; level++) {
            struct trie **child = &trie->children[branch_of(entry, overlaps->order[level])];
            if (!*child)
                *child = arena_new(overlaps->survey->arena, struct trie);
            trie = *child;
        }
        entry->next = trie->entries;
        trie->entries = entry;
    }
}

static void add_entry(const struct survey *survey, struct entries *entries,
                      const struct encoding *encoding)
{
    vec_push(survey->arena, entries,
             (struct entry){encoding, witness_stream(survey->isa, encoding->format, encoding->bits),
                            witness_stream(survey->isa, encoding->format, encoding->fixed), NULL});
}

/* A bundle as seen from outside: a form without operands, whose slots hold anything. */
static const struct encoding *shell_of(const struct survey *survey, const struct isa_format *format)
{
    static const struct isa_mnemonic no_mnemonic;
    static const struct isa_variant no_variant;
    static const struct isa_form no_form;
    const struct slot_origin *slots = &survey->description->slots.items[format->first_slot];
    struct encoding *shell = arena_new(survey->arena, struct encoding);
    *shell = (struct encoding){NULL,
                               &no_mnemonic,
                               &no_variant,
                               &no_form,
                               .format = format,
                               .bits = format->bits,
                               .fixed = {{~0ULL, ~0ULL}},
                               .where = slots->where};
    for (unsigned i = 0; i < format->slot_count; i++)
        shell->fixed = word_without(shell->fixed, slots[i].bits);
    return shell;
}

void check_overlaps(struct survey *survey, const bool *dead)
{
    const struct isa *isa = survey->isa;
    struct overlaps overlaps = {.survey = survey};
    struct entries *slots = arena_array(survey->arena, struct entries, isa->count.slots + 1);
    struct entries *plain = &slots[isa->count.slots];
    bool *has_shell = arena_array(survey->arena, bool, isa->count.formats);
    vec_each (encoding, &survey->encodings) {
        if (encoding->origin->is_synonym ||
            dead[encoding->origin - survey->description->forms.items])
            continue;
        add_entry(survey, encoding->in_bundle ? &slots[encoding->slot - isa->slots] : plain,
                  encoding);
        if (encoding->in_bundle && !has_shell[encoding->slot->format])
            add_entry(survey, plain, shell_of(survey, encoding->format));
        has_shell[encoding->slot->format] = true;
    }
    for (uint32_t i = 0; i <= isa->count.slots; i++)
        check_entries(&overlaps, &slots[i]);
}
