/* survey.h - a description laid out for inspection: each form in each place that holds it. */
#ifndef ISAGEN_INSPECT_SURVEY_H
#define ISAGEN_INSPECT_SURVEY_H

#include "description.h"
#include "inspect/values.h"

/* One form in a plain format, or in one slot of a bundle. */
struct encoding {
    const struct form_origin *origin;
    const struct isa_mnemonic *mnemonic;
    const struct isa_variant *variant;
    const struct isa_form *form;
    const struct isa_placement *placements; /* as many as the form has */
    const struct isa_slot *slot;            /* a plain format is its own one slot */
    const struct isa_format *format;
    struct isa_word bits;  /* without those of a bundle's format */
    struct isa_word fixed; /* the bits of the slot that no operand or suffix sets */
    location where;        /* the line, or the slot's entry, that gives the bits */
    bool in_bundle;
};

struct survey {
    struct arena *arena;
    struct diagnostics *diag;
    const struct description *description;
    const struct isa *isa;
    struct assembler *as;             /* holds only what the runtime's matcher reads */
    VEC(struct encoding) encodings;   /* in the order of description->forms */
    VEC(const struct isa_cpu *) cpus; /* one for each set of features; a NULL if there are none */
    uint64_t addable;                 /* features that a flag or a pass may add to a cpu's */
    uint64_t random;
};

/* The same forms as in description->forms, less those of the families that passes are handed. */
struct survey survey_make(struct diagnostics *diag, const struct description *description);

/* Whether a source can spell the mnemonic, and it is no fused spelling of another. */
bool survey_is_plain(const struct isa *isa, const struct isa_mnemonic *mnemonic);

bool survey_has_pass(const struct isa *isa, const char *name);

/* The first placement of an argument. */
const struct isa_placement *survey_placement(const struct isa_placement *placements,
                                             unsigned argument);

/* From a fixed sequence, so that every run gives the same result. */
uint32_t survey_random(struct survey *survey, uint32_t below);

/* What a porter would correct: an instance of a family, an instruction or a slot's entry. */
location survey_culprit(const struct encoding *encoding);

/* ---- What is in force ---- */

/* The cpu of this name, or NULL after an error. */
const struct isa_cpu *survey_need_cpu(const struct survey *survey, const char *name);

struct setup {
    const struct isa_cpu *cpu; /* NULL if the target has none */
    uint64_t features;
};

/* The least that must be added to a cpu for both forms, which may be the same, to be used in one
 * file. Returns false if nothing will do. */
bool survey_setup_on(const struct survey *survey, const struct isa_cpu *cpu,
                     const struct encoding *a, const struct encoding *b, struct setup *setup);

/* The same for the first cpu that allows it. */
bool survey_setup(const struct survey *survey, const struct encoding *a, const struct encoding *b,
                  struct setup *setup);

/* Whether these features, in force or recorded, suit those in force and one another. */
bool survey_features_agree(const struct isa *isa, uint64_t in_force, uint64_t recorded);

bool survey_is_open(const struct isa *isa, const struct encoding *encoding, uint64_t features);

#endif
