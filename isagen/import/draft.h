/* draft.h - the description that is being written, and what has been decided about it. */
#ifndef ISAGEN_IMPORT_DRAFT_H
#define ISAGEN_IMPORT_DRAFT_H

#include "import/plugin.h"
#include "tool.h"

/* How the description states one of the plugin's opcodes. */
struct draft_opcode {
    bool is_standard;                        /* a stock file declares it */
    const char *operands[ISA_MAX_ARGUMENTS]; /* their names */
};

struct draft_field {
    const char *name;
    struct bits bits;
};

/* The fields that a slot of a bundle must locate. */
struct draft_slot {
    struct draft_field *items;
    uint32_t count, capacity;
};

struct stock_operand {
    const char *name, *field;
};

struct draft {
    struct tool *tool;
    struct arena *arena;
    const struct plugin *plugin;
    struct text text;
    struct draft_opcode *opcodes; /* in the order of the plugin's */
    struct draft_slot *slots;     /* likewise */
    struct map taken;             /* every name in use */
    struct map names;             /* what we call the things in the plugin's tables, by address */
    struct map stock_operands;    /* what stands for one of the plugin's, by draft_key() */
    struct map stock_fields;      /* likewise, but only a name */
};

static inline struct draft_opcode *draft_opcode(const struct draft *draft,
                                                const struct plugin_opcode *opcode)
{
    return &draft->opcodes[opcode - draft->plugin->opcodes.items];
}

/* Fields are defined within one stock format, so the 16-bit one has names of its own. */
static inline bool draft_is_narrow(const struct plugin_opcode *opcode)
{
    return opcode->slots.items[0]->stock && opcode->slots.items[0]->format->size == 2;
}

/* Identifies an operand or field of the plugin by its index, as this opcode uses it. */
struct name draft_key(struct draft *draft, const struct plugin_opcode *opcode, ptrdiff_t index);

#define draft_print(draft, ...) text_format((draft)->arena, &(draft)->text, __VA_ARGS__)

/* Starts a part of the file. */
void draft_heading(struct draft *draft, const char *title);

/* A statement that lists things. */
struct listing {
    const char *head, *tail; /* before and after the items; tail may be NULL */
    bool runs_on;            /* a full line ends in a comma, instead of ending the statement */
    size_t column;           /* 0 until a line is begun */
};

void listing_add(struct draft *draft, struct listing *listing, const char *item);
void listing_end(struct draft *draft, struct listing *listing);

/* Opcodes that share some text, in the order in which each text was first met. */
struct group {
    const char *text;
    VEC(const struct plugin_opcode *) members;
};

struct groups {
    struct map by_text;
    VEC(struct group *) all;
};

void groups_add(struct draft *draft, struct groups *groups, const char *text,
                const struct plugin_opcode *opcode);

/* Compiles text as a description. Returns NULL after errors, which are shown unless quiet. */
const struct description *draft_compile(struct draft *draft, struct span text, bool quiet);

#endif
