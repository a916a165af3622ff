/* resolver.h - the state in which statements become tables.
 *
 * Options, conditions and families are expanded first, into a flat list of
 * items. Items are then resolved kind by kind, so a name may be used before
 * the line that declares it. Among items of one kind, order is meaning.
 */
#ifndef ISAGEN_RESOLVE_RESOLVER_H
#define ISAGEN_RESOLVE_RESOLVER_H

#include "ast.h"
#include "base/map.h"
#include "base/spelling.h"
#include "description.h"

/* What the statements around an item say about it. */
struct scope {
    const struct node *clauses;  /* its own first, then those of enclosing blocks */
    const struct node *instance; /* the outermost family application, `add(4, 0)`, or NULL */
    const char *family;          /* of that instance */
    const char *option;          /* the option that holds it, or NULL */
    uint32_t group;              /* the forms of one group are sorted together */
    bool absent;                 /* its option is off, so only its names matter */
    bool in_extension;
};

struct item {
    const struct node *node;
    struct scope scope;
};

/* Positions in an instruction word, least significant first. */
struct bits {
    uint8_t width;
    uint8_t at[64];
};

/* A format, or a slot of a bundle: the fields that operands are made of. */
struct frame {
    const char *name;
    struct map fields;     /* struct bits */
    struct isa_word whole; /* every bit that it has */
    uint8_t size;          /* of the instruction, in bytes */
    uint8_t format, position;
    uint16_t slot;
};

/* Something declared by name, which is a row of some array or is worked out at each use. */
struct declared {
    const struct node *name;
    const struct node *value;
    const struct node *clauses;
    uint32_t index;
    bool busy; /* being worked out, so meeting it again is a cycle */
};

/* A kind of declared thing. */
struct directory {
    struct map map;
    VEC(struct declared *) all;
};

struct resolver {
    struct arena *arena;
    struct diagnostics *diag;
    struct description *description;
    VEC(struct item) items;
    const struct item *item; /* the one being resolved */
    struct map reported;     /* locations that have had their error */
    unsigned depth;          /* of names being worked out in terms of others */
    struct substitutions substitutions;

    struct directory constants, options, families, features, cpus, relocs, modifiers, fields,
        operands, choices, name_sets, resources, namings, macros, passes, format_names;
    struct map registers;             /* struct isa_name */
    VEC(int64_t) highest_register;    /* by name set */
    struct map meanings;              /* of named constants and suffixes */
    struct map suffix_groups;         /* struct suffix_group */
    VEC(struct frame *) formats;      /* but not bundles */
    VEC(const char *) format_fields;  /* to offer for a misspelt one */
    struct map trailers;              /* struct bits */
    struct map mnemonic_map;          /* struct mnemonic */
    VEC(struct mnemonic *) mnemonics; /* by index */

    struct isa_settings settings;
    struct text strings;
    struct map shared; /* strings and runs of rows, by their bytes */
    struct text key;   /* scratch for looking in shared */
    struct {
#define X(type, array) VEC(type) array;
        ISA_ARRAYS(X)
#undef X
    } rows;
};

/* Reports an error, once for each place however many times a family repeats it. Returns false. */
bool resolver_fail(struct resolver *r, location where, const char *format, ...) DIAG_FORMAT(3);

/* The same, with a note on another place. */
bool resolver_clash(struct resolver *r, location where, location other, const char *note,
                    const char *format, ...) DIAG_FORMAT(5);

/* Adds a name. Returns NULL after an error if it is taken, or is no name. */
struct declared *declare(struct resolver *r, struct directory *directory, const struct node *name,
                         const char *what);

/* Declares each name of `a, b = x, y` with its value and the statement's clauses. */
void declare_each(struct resolver *r, struct directory *directory, const struct node *statement,
                  const char *what);

struct declared *declared_find(const struct directory *directory, const char *name);

/* The same, but an unknown name is an error that offers the nearest known one. */
struct declared *declared_need(struct resolver *r, const struct directory *directory,
                               const struct node *name, const char *what);

/* Reports a name as unknown, with the nearest of those that were offered. Returns false. */
bool resolver_unknown(struct resolver *r, const struct node *name, const char *what,
                      const struct spelling *spelling);
void declared_offer(struct spelling *spelling, const struct directory *directory);

/* Brackets the working out of a declared thing. Returns false after reporting a cycle. */
bool declared_enter(struct resolver *r, struct declared *declared);
void declared_leave(struct resolver *r, struct declared *declared);

/* Visits the items of every clause of one kind. */
#define clause_each(item_, clauses, kind_) \
    node_each (clause_of_##item_, clauses) \
        node_each (item_, clause_of_##item_->kind == (kind_) ? clause_of_##item_->items : NULL)

/* A mask of the words that `is` clauses name, by their place in words, which NULL ends. */
uint32_t resolver_words(struct resolver *r, const struct node *clauses, const char *const *words);

/* The same for the traits, with the other words in the bits from TRAIT_COUNT on. */
uint32_t resolver_traits(struct resolver *r, const struct node *clauses, const char *const *others);

enum { ALL_TRAITS = (1 << TRAIT_COUNT) - 1 };

/* Whether node has this kind; if not, reports "expected WHAT". */
bool resolver_expect(struct resolver *r, const struct node *node, enum node_kind kind,
                     const char *what);

/* Whether count is below the limit that the tables put on `what`; reports it if not. */
bool resolver_room(struct resolver *r, size_t count, size_t limit, const char *what);

/* Numbers, `let` and `set` names, and arithmetic on them. The first is silent. */
bool constant_known(struct resolver *r, const struct node *node, int64_t *value);
bool constant_value(struct resolver *r, const struct node *node, int64_t *value);
bool constant_within(struct resolver *r, const struct node *node, int64_t min, int64_t max,
                     int64_t *value);

/* node itself, or the value of the `let` or `set` name that it is. */
const struct node *constant_meaning(struct resolver *r, const struct node *node);

/* Fills r->items. */
void expand_statements(struct resolver *r, const struct node *statements);

/* The name of the mnemonic that stands for a family in a pass's argument. */
const char *expand_family_mnemonic(struct resolver *r, const char *family);

#endif
