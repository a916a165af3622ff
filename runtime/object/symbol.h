/* symbol.h - names, and what each stands for.
 *
 * Symbols never move. Assigning to a name again makes a new symbol, so each
 * use keeps the meaning that the name had at that point.
 */
#ifndef ISAGEN_OBJECT_SYMBOL_H
#define ISAGEN_OBJECT_SYMBOL_H

#include "object/expression.h"
#include "object/piece.h"

enum symbol_kind {
    SYMBOL_UNDEFINED,
    SYMBOL_LABEL,      /* value bytes into piece */
    SYMBOL_CONSTANT,   /* value */
    SYMBOL_EXPRESSION, /* *expression; once settled, only `undefined or common + number` */
    SYMBOL_COMMON,     /* value is its size */
};

enum symbol_flag {
    SYMBOL_GLOBAL = 1 << 0,
    SYMBOL_WEAK = 1 << 1,
    SYMBOL_SECTION = 1 << 2,   /* stands for the start of its section */
    SYMBOL_RELOCATED = 1 << 3, /* a relocation names it, so the object must hold it */
    SYMBOL_USED = 1 << 4,      /* an expression named it */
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
    VEC(struct symbol *) named; /* in order of creation */
};

void symbols_start(struct assembler *as);

/* The symbol that name stands for now: NULL from the first, a new undefined one from the second. */
struct symbol *symbol_find(struct assembler *as, struct name name);
struct symbol *symbol_intern(struct assembler *as, struct name name, location where);

/* Unnamed symbols. They reach the object only if a relocation cannot do without them. */
struct symbol *symbol_at(struct assembler *as, struct piece *piece, uint32_t offset);
struct symbol *symbol_here(struct assembler *as);
struct symbol *symbol_for(struct assembler *as, const struct expression *expression);

/* Defines name at the current position, unknown to passes. Returns NULL after an error. */
struct symbol *symbol_define_label(struct assembler *as, struct name name, location where);

/* Gives an undefined symbol a value, as .equiv does. */
void symbol_equate(struct assembler *as, struct symbol *symbol, const struct expression *value);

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

/* For a label. */
static inline uint32_t symbol_address(const struct symbol *symbol)
{
    return symbol->piece->address + (uint32_t)symbol->value;
}

/* NULL unless it is a label. */
static inline struct section *symbol_section(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_LABEL ? symbol->piece->home->section : NULL;
}

#endif
