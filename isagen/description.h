/* description.h - a .isa file, read and resolved into the tables that the runtime uses. */
#ifndef ISAGEN_DESCRIPTION_H
#define ISAGEN_DESCRIPTION_H

#include "base/diag.h"
#include "isa/tables.h"

enum { LANGUAGE_VERSION = 1 };

/* Where `include` looks after the including file's own folder. */
struct search_path {
    const char **items;
    uint32_t count, capacity;
};

/* Where one form of one mnemonic comes from. Rows of `forms` are shared, so they cannot say. */
struct form_origin {
    uint32_t mnemonic, variant, form;
    location line;     /* the `insn` or `form` statement */
    location instance; /* where its family was applied, or the same */
    uint32_t order;    /* of the line among all, with includes in their places */
    bool is_synonym;   /* declared to share its encoding with another */
};

/* A slot of a bundle, or the whole of a plain format. */
struct slot_origin {
    struct isa_word bits; /* those that belong to it */
    location where;
};

struct rule_origin {
    location where;
    const char *const *names; /* of the pattern's arguments; NULL for one that is fixed */
};

struct description {
    struct isa isa;
    VEC(struct form_origin) forms; /* by mnemonic, then in the order tried */
    VEC(struct slot_origin) slots; /* by index in isa.slots */
    VEC(location) encodings;       /* by index in isa.encodings: the slot's entry, or the line */
    VEC(struct rule_origin) rules; /* by index in isa.rules */
    VEC(location) steps;           /* by index in isa.steps */
    VEC(const char *) files;       /* every file read, the description itself first */
    size_t string_bytes;           /* the size of isa.strings */
};

/* A name as a description must write it: in backquotes unless it is a plain word. */
const char *description_word(struct arena *arena, const char *name);

/* Returns NULL after reporting errors. Memory comes from the arena of diag's sources. */
const struct description *description_load(struct diagnostics *diag, const char *path,
                                           const struct search_path *search);

#endif
