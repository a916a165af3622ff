/* survey.c - list a description's encodings, and work out where they are in force. */
#include "inspect/survey.h"

#include "base/map.h"
#include "isa/lookup.h"
#include "layout/pass.h"
#include "resolve/field.h"

#include <strings.h>

enum { GATES = 4 };

bool survey_is_plain(const struct isa *isa, const struct isa_mnemonic *mnemonic)
{
    return mnemonic->name && !mnemonic->suffix && *isa_string(isa, mnemonic->name) != '(';
}

bool survey_has_pass(const struct isa *isa, const char *name)
{
    for (uint32_t i = 0; i < isa->count.passes; i++)
        if (strcmp(isa->passes[i].pass->name, name) == 0)
            return true;
    return false;
}

const struct isa_placement *survey_placement(const struct isa_placement *placements,
                                             unsigned argument)
{
    while (placements->argument != argument)
        placements++;
    return placements;
}

static void add_encoding(struct survey *survey, struct encoding encoding,
                         const struct isa_encoding *row)
{
    const struct isa *isa = survey->isa;
    const struct isa_form *form = encoding.form;
    encoding.placements = form->placement_count ? &isa->placements[row->first_placement] : NULL;
    encoding.slot = &isa->slots[row->slot];
    encoding.format = &isa->formats[encoding.slot->format];
    encoding.bits = row->bits;
    encoding.fixed = survey->description->slots.items[row->slot].bits;
    encoding.in_bundle = __builtin_popcountll(encoding.fixed.half[0]) +
                             __builtin_popcountll(encoding.fixed.half[1]) <
                         encoding.format->size * 8;
    for (unsigned i = 0; i < form->placement_count; i++)
        encoding.fixed =
            word_without(encoding.fixed, values_placement_mask(isa, &encoding.placements[i]));
    for (unsigned i = 0; i < form->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[form->first_suffix_group + i];
        encoding.fixed =
            word_without(encoding.fixed, values_mask(isa, group->first_run, group->run_count));
    }
    vec_push(survey->arena, &survey->encodings, encoding);
}

static void add_form(struct survey *survey, const struct form_origin *origin)
{
    const struct isa *isa = survey->isa;
    const struct isa_variant *variant = &isa->variants[origin->variant];
    const struct isa_form *form = &isa->forms[origin->form];
    struct encoding encoding = {origin, &isa->mnemonics[origin->mnemonic], variant, form,
                                .where = origin->line};
    if (variant->forms.count > 1 || variant->encodings.count == 0) {
        struct isa_encoding row = {word_or(variant->bits, (struct isa_word){{form->bits}}),
                                   form->first_placement, isa->formats[form->format].first_slot};
        add_encoding(survey, encoding, &row);
        return;
    }
    for (uint32_t i = 0; i < variant->encodings.count; i++) {
        encoding.where = survey->description->encodings.items[variant->encodings.first + i];
        add_encoding(survey, encoding, &isa->encodings[variant->encodings.first + i]);
    }
}

static void list_cpus(struct survey *survey)
{
    const struct isa *isa = survey->isa;
    struct map seen = {0};
    survey->addable = ~0ULL;
    for (uint32_t i = 0; i < isa->count.cpus; i++) {
        const struct isa_cpu *cpu = &isa->cpus[i];
        struct name key =
            name_from((struct span){(const char *)&cpu->features, sizeof cpu->features});
        if (!map_find(&seen, key))
            vec_push(survey->arena, &survey->cpus, cpu);
        map_put(survey->arena, &seen, key, cpu);
        survey->addable &= ~cpu->features;
    }
    for (uint32_t i = 0; i < isa->count.flags; i++)
        survey->addable |= isa->flags[i].features;
    if (isa->count.cpus == 0)
        vec_push(survey->arena, &survey->cpus, NULL);
}

struct survey survey_make(struct diagnostics *diag, const struct description *description)
{
    struct arena *arena = diag->sources->arena;
    const struct isa *isa = &description->isa;
    struct survey survey = {arena, diag, description, isa,
                            .as = arena_new(arena, struct assembler)};
    survey.as->isa = isa;
    list_cpus(&survey);
    vec_each (origin, &description->forms)
        if (survey_is_plain(isa, &isa->mnemonics[origin->mnemonic]))
            add_form(&survey, origin);
    return survey;
}

uint32_t survey_random(struct survey *survey, uint32_t below)
{
    survey->random = survey->random * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)((survey->random >> 32) * below >> 32);
}

location survey_culprit(const struct encoding *encoding)
{
    return encoding->origin && encoding->where == encoding->origin->line
               ? encoding->origin->instance
               : encoding->where;
}

/* ---- What is in force ---- */

const struct isa_cpu *survey_need_cpu(const struct survey *survey, const char *name)
{
    const struct isa *isa = survey->isa;
    struct text known = {0};
    for (uint32_t i = 0; i < isa->count.cpus; i++) {
        const char *own = isa_string(isa, isa->cpus[i].name);
        if (strcasecmp(own, name) == 0)
            return &isa->cpus[i];
        if (isa->cpus[i].stands_for == i)
            text_format(survey->arena, &known, "%s%s", i ? ", " : "", own);
    }
    diag_error(survey->diag, NOWHERE, "%s has no cpu '%s'", isa_string(isa, isa->settings.target),
               name);
    if (known.count)
        diag_help(survey->diag, "it has %s", text_string(survey->arena, &known));
    else
        diag_help(survey->diag, "it has no choice of cpus, so leave out --cpu");
    return NULL;
}

bool survey_features_agree(const struct isa *isa, uint64_t in_force, uint64_t recorded)
{
    uint64_t all = in_force | recorded;
    for (uint64_t left = all; left; left &= left - 1) {
        const struct isa_feature *feature = &isa->features[__builtin_ctzll(left)];
        if (feature->conflicts & all || (feature->allowed_on && !(feature->allowed_on & in_force)))
            return false;
    }
    return true;
}

bool survey_is_open(const struct isa *isa, const struct encoding *encoding, uint64_t features)
{
    return isa_gate_open(isa, encoding->variant->gate, features) &&
           isa_gate_open(isa, encoding->form->gate, features);
}

/* Adds one feature for each mask that has none in force, and for each feature that needs one.
 * When the tries run out the answer is yes, as the features may well agree. */
static bool complete(const struct survey *survey, const uint64_t *masks, uint64_t recorded,
                     uint64_t *features, unsigned *tries)
{
    uint64_t unmet = 0;
    for (uint64_t left = *features | recorded; left; left &= left - 1) {
        const struct isa_feature *feature = &survey->isa->features[__builtin_ctzll(left)];
        if (feature->conflicts & (*features | recorded))
            return false;
        unmet = unmet || feature->allowed_on & *features ? unmet : feature->allowed_on;
    }
    for (unsigned i = 0; i < GATES; i++)
        unmet = unmet || masks[i] & *features ? unmet : masks[i];
    if (!unmet || *tries == 0)
        return true;
    --*tries;
    for (unmet &= survey->addable; unmet; unmet &= unmet - 1) {
        uint64_t more = *features | (unmet & -unmet);
        if (complete(survey, masks, recorded, &more, tries)) {
            *features = more;
            return true;
        }
    }
    return false;
}

bool survey_setup_on(const struct survey *survey, const struct isa_cpu *cpu,
                     const struct encoding *a, const struct encoding *b, struct setup *setup)
{
    const uint16_t gates[GATES] = {a->variant->gate, a->form->gate, b->variant->gate,
                                   b->form->gate};
    uint64_t own = cpu ? cpu->features : 0;
    uint64_t masks[GATES];
    unsigned tries = 256;
    *setup = (struct setup){cpu, own};
    for (unsigned i = 0; i < GATES; i++) {
        setup->features |= survey->isa->gates[gates[i]].all;
        masks[i] = survey->isa->gates[gates[i]].any;
    }
    return !(setup->features & ~own & ~survey->addable) &&
           complete(survey, masks, a->variant->records | b->variant->records, &setup->features,
                    &tries);
}

bool survey_setup(const struct survey *survey, const struct encoding *a, const struct encoding *b,
                  struct setup *setup)
{
    vec_each (cpu, &survey->cpus)
        if (survey_setup_on(survey, *cpu, a, b, setup))
            return true;
    return false;
}
