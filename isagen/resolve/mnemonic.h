/* mnemonic.h - what has been said about each mnemonic, before it is packed into rows. */
#ifndef ISAGEN_RESOLVE_MNEMONIC_H
#define ISAGEN_RESOLVE_MNEMONIC_H

#include "resolve/resolver.h"

/* One operand or sign of a form, as written. */
struct word {
    const struct node *node;
    bool after_comma;
};

/* A form in one format or slot. */
struct encoded {
    struct isa_form row; /* but for its bits, gate and traits */
    struct isa_word bits;
    location where; /* of what gives the bits */
    uint16_t slot;
    uint8_t trailer_uses;
    uint8_t names;
};

enum {
    FORM_SYNONYM = 1 << TRAIT_COUNT,
    FORM_UNSUFFIXED = FORM_SYNONYM << 1,
    FORM_UNSUFFIXED_UNLESS_CONDITIONAL = FORM_SYNONYM << 2,
};

/* A form with every choice made. */
struct form {
    const struct item *item;
    struct word words[ISA_MAX_ARGUMENTS];
    unsigned word_count;
    const struct node *fields; /* assignments */
    struct isa_gate gate;
    uint64_t records;
    uint32_t words_after_is;       /* traits, and the FORM_ bits */
    VEC(struct encoded) encodings; /* its own first, if it has one, then those in slots */
    VEC(struct isa_effect) effects;
};

struct mnemonic {
    const char *name;
    uint16_t index;
    struct isa_mnemonic row;
    VEC(struct form *) forms;
    uint32_t aliases_ahead;      /* statements that are not resolved yet */
    const struct mnemonic *stem; /* what a fused spelling is short for, or NULL */
};

struct mnemonic *mnemonic_find(const struct resolver *r, const char *name);
struct mnemonic *mnemonic_obtain(struct resolver *r, const char *name);

/* The same for a name that the item being resolved defines, which notes the item's option. */
struct mnemonic *mnemonic_define(struct resolver *r, const struct node *name);

/* The mnemonic, present or not, that name->text names; NULL after an error. */
struct mnemonic *mnemonic_need(struct resolver *r, const struct node *name);

/* Whether the core has it: otherwise it is known only from an option that is off. */
static inline bool mnemonic_present(const struct mnemonic *mnemonic)
{
    return mnemonic->forms.count || mnemonic->row.rule[RULE_ALIAS] || mnemonic->aliases_ahead ||
           mnemonic->stem;
}

#endif
