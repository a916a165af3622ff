/* symbol.h - names, and what each stands for.
 *
 * Symbols never move. Assigning to a name again makes a new symbol, so each
 * use keeps the meaning that the name had at that point.
 */
#ifndef ISAGEN_OBJECT_SYMBOL_H
#define ISAGEN_OBJECT_SYMBOL_H

#include "base/map.h"
#include "base/prefetch.h"
#include "object/expression.h"
#include "object/piece.h"

#include <elf.h>

enum symbol_kind {
    SYMBOL_UNDEFINED,
    SYMBOL_LABEL,      /* value bytes into piece */
    SYMBOL_CONSTANT,   /* value */
    SYMBOL_EXPRESSION, /* *expression; once settled, only `another kind + number` */
    SYMBOL_COMMON,     /* value is its size */
};

enum symbol_flag {
    SYMBOL_GLOBAL = 1 << 0,
    SYMBOL_WEAK = 1 << 1,
    SYMBOL_SECTION = 1 << 2,         /* stands for the start of its section */
    SYMBOL_RELOCATED = 1 << 3,       /* a relocation names it, so the object must hold it */
    SYMBOL_USED = 1 << 4,            /* an expression named it */
    SYMBOL_VARIABLE = 1 << 5,        /* came from .set, so its name may be defined again */
    SYMBOL_LAZY = 1 << 6,            /* came from .eqv, so each use gets a copy of its expression */
    SYMBOL_REPLACED = 1 << 7,        /* its name has come to stand for another symbol */
    SYMBOL_NUMBERED = 1 << 8,        /* one instance of `1:` or `1$:` */
    SYMBOL_LOCAL = 1 << 9,           /* .local named it, so .comm gives it room in .bss */
    SYMBOL_UNIQUE = 1 << 10,         /* STB_GNU_UNIQUE */
    SYMBOL_WEAKREF = 1 << 11,        /* the alias in a .weakref */
    SYMBOL_WEAKREF_TARGET = 1 << 12, /* weak for as long as nothing but .weakref names it */
    SYMBOL_AWAITED = 1 << 13,        /* a numbered label that was used before its definition */
    SYMBOL_MISSED = 1 << 14,         /* it is listed in `missed` */
    SYMBOL_CONSULTED = 1 << 15,      /* see symbol_consult() */
};

/* What the last word of .symver does to the symbol's own name. */
enum version_effect { VERSION_KEEPS, VERSION_LOCALISES, VERSION_HIDES, VERSION_REMOVES };

struct symbol_version {
    struct symbol_version *earlier;
    const char *name; /* with one to three @ */
    location where;
};

struct symbol_details {
    const struct expression *size;   /* or NULL */
    struct symbol_version *versions; /* the latest first */
    struct symbol *latest; /* what the name stands for, if this is its first symbol and replaced */
    uint32_t alignment;    /* of a common symbol, in bytes; 0 for the default */
    uint32_t index;        /* in the object's symbol table, or 0 */
    uint8_t visibility;    /* STV_ */
    uint8_t version_effect;
    bool was_function; /* before .tls_common, which adds its type to that in GNU as */
};

struct symbol {
    union {
        struct piece *piece;
        struct expression *expression;
    };
    int64_t value;
    struct symbol_details *details; /* what few symbols have: size, version; or NULL */
    location where;                 /* its definition, or else its first mention */
    uint32_t length;                /* of the name; 0 for an unnamed symbol */
    uint16_t flags;
    uint8_t kind;
    uint8_t type;  /* STT_ */
    uint8_t marks; /* for passes */
    char name[];   /* ends in a NUL */
};

struct symbols {
    VEC(struct symbol *) named; /* in order of first mention; see symbols_close() */
    bool any_replaced;
    struct symbol_slot *slots; /* the index of names */
    uint32_t slot_bits, slots_taken;
    VEC(struct symbol *) equated; /* the named ones that were given an expression */
    VEC(struct symbol *) files;   /* of type STT_FILE */
    struct map numbered;          /* a struct numbered_label for each number in use */
    VEC(struct numbered_label *) numbers;
    struct map queries;          /* the symbols of .startof. and .sizeof. */
    VEC(struct symbol *) missed; /* an error said that each was not defined yet */
    uint64_t scope;              /* counts the labels that end the scope of dollar labels */
    uint64_t evaluation;         /* counts walks over expressions */
    struct symbol *dot;          /* stands for `.` in the expression of a lazy symbol */
};

void symbols_start(struct assembler *as);

/* The symbol that name stands for now: NULL from the first, a new undefined one from the second.
 * Only the first may be given an empty name. */
struct symbol *symbol_find(struct assembler *as, struct name name);
struct symbol *symbol_intern(struct assembler *as, struct name name, location where);

/* The same for the target of .weakref, which stays weak until anything else names it. */
struct symbol *symbol_intern_weakly(struct assembler *as, struct name name, location where);

/* An undefined symbol that no name leads to. */
struct symbol *symbol_create(struct assembler *as, struct span name, location where);

/* Makes name stand for an undefined copy of old, and leaves old to the expressions that hold it. */
struct symbol *symbol_replace(struct assembler *as, struct symbol *old, struct name name);

/* An undefined symbol for name to be defined as, which keeps the binding and type that the name
 * had. NULL after reporting that the name has a definition that must stay. */
struct symbol *symbol_claim(struct assembler *as, struct name name, location where);

/* Reports that the symbol is already defined. */
void symbol_report_redefinition(struct assembler *as, const struct symbol *symbol, location where);

/* Adds the STT_FILE symbol of `.file "name"`. */
void symbol_add_file(struct assembler *as, struct span name);

/* Its details, which are made if it has none. */
struct symbol_details *symbol_details(struct assembler *as, struct symbol *symbol);

/* Gives an alias the type and size of the symbol it stands for, unless it has its own. */
void symbol_inherit(struct assembler *as, struct symbol *alias, const struct symbol *original);

/* Unnamed symbols. They reach the object only if a relocation cannot do without them. */
struct symbol *symbol_at(struct assembler *as, struct piece *piece, uint32_t offset);
struct symbol *symbol_here(struct assembler *as);
struct symbol *symbol_for(struct assembler *as, const struct expression *expression);

/* Defines name at the current position, unknown to passes. Returns NULL after an error. */
struct symbol *symbol_define_label(struct assembler *as, struct name name, location where);

/* Defines an undefined symbol at the current position. */
void symbol_place(struct assembler *as, struct symbol *symbol);

/* Gives an undefined symbol a value, as .equiv does. */
void symbol_equate(struct assembler *as, struct symbol *symbol, const struct expression *value);

/* What one use of a lazy symbol stands for. NULL after an error. */
struct symbol *symbol_instantiate(struct assembler *as, struct symbol *lazy, location where);

/* Reading has just ended: fixes `.` in the lazy symbols' own values at the present position, and
 * makes `named` hold each name's latest symbol in place of its first. */
void symbols_close(struct assembler *as);

/* After layout: works out every symbol's final kind and value, and reports those with none. */
void symbols_settle(struct assembler *as);

/* After symbols_settle(): rewrites expression as OP_CONSTANT, OP_SYMBOL or OP_SUBTRACT over
 * labels, undefined and common symbols, the ones that a relocation should name. A written
 * difference of two labels stays one. Returns false after an error. */
bool symbols_reduce(struct assembler *as, struct expression *expression);

/* What a message calls it: "1f" for a numbered label, "." for an unnamed one. */
const char *symbol_display_name(struct assembler *as, const struct symbol *symbol);

static inline struct span symbol_name(const struct symbol *symbol)
{
    return (struct span){symbol->name, symbol->length};
}

/* Whether ELF takes the name for that of a compiler's label, such as .L5. */
static inline bool symbol_has_local_name(const struct symbol *symbol)
{
    const char *name = symbol->name;
    if (name[0] == '.')
        return name[1] == 'L' || name[1] == '.';
    return name[0] == '_' && span_starts(symbol_name(symbol), "_.L_");
}

/* Notes a use that comes before any definition, which matters if that is a .eqv. GNU as keeps
 * no such record for a compiler's label that has no attribute and stays out of the object. */
static inline void symbol_consult(struct symbol *symbol, bool keep_locals)
{
    if (symbol->kind == SYMBOL_UNDEFINED &&
        (!symbol_has_local_name(symbol) || keep_locals || symbol->type || symbol->details ||
         symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK | SYMBOL_LOCAL)))
        symbol->flags |= SYMBOL_CONSULTED;
}

static inline bool symbol_is_function(const struct symbol *symbol)
{
    return symbol->type == STT_FUNC || symbol->type == STT_GNU_IFUNC ||
           (symbol->details && symbol->details->was_function);
}

/* What .size gave it, or NULL. */
static inline const struct expression *symbol_size(const struct symbol *symbol)
{
    return symbol->details ? symbol->details->size : NULL;
}

/* For a label. */
static inline uint32_t symbol_address(const struct symbol *symbol)
{
    return symbol->piece->address + (uint32_t)symbol->value;
}

/* Hints that the symbol, which may be NULL, is needed soon. */
PREFETCHER symbol_prefetch(const struct symbol *symbol)
{
    prefetch(symbol, 0);
    prefetch(symbol, offsetof(struct symbol, name));
}

/* The same for its piece, once the symbol itself has had time to arrive. */
PREFETCHER symbol_prefetch_piece(const struct symbol *symbol)
{
    if (symbol) {
        prefetch(symbol->piece, offsetof(struct piece, home));
        prefetch(symbol->piece, offsetof(struct piece, order));
    }
}

/* NULL unless it is a label. */
static inline struct section *symbol_section(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_LABEL ? symbol->piece->home->section : NULL;
}

#endif
