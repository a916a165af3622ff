/* pass.h - code that a description switches on by name.
 *
 * A pass is a set of optional hooks with private state. The layers below
 * passes reach them only through this header. Hooks of one kind run in the
 * order of the passes' ranks, whatever order the description names them in.
 */
#ifndef ISAGEN_LAYOUT_PASS_H
#define ISAGEN_LAYOUT_PASS_H

#include "object/assembler.h"
#include "syntax/directive.h"

struct instruction;
struct reach;
struct sequence;

/* What a description may give as an argument, and what isa_argument.number then holds. */
enum parameter_kind {
    PARAMETER_NUMBER,    /* also true and false */
    PARAMETER_STRING,    /* its offset */
    PARAMETER_NUMBERS,   /* a list: rows of `values` */
    PARAMETER_NOP,       /* the index of a mnemonic that takes no operands */
    PARAMETER_JUMP,      /* that of one that takes an address alone */
    PARAMETER_MNEMONICS, /* a list: rows of `values`, less those that the core lacks */
    PARAMETER_RELOC,     /* its index */
    PARAMETER_RELOCS,    /* a list: rows of `values` */
    PARAMETER_FEATURES,  /* one or a list: their mask */
    PARAMETER_NAMES,     /* the index of a register file or a set of names */
    PARAMETER_NAMING,    /* rows of `namings` */
    PARAMETER_FIELD,     /* rows of `runs` */
    PARAMETER_FAMILY,    /* a mnemonic, of that family with zero for every argument */
};

struct pass_parameter {
    const char *name;
    enum parameter_kind kind;
    bool optional; /* may be left out, or name an instruction that the core lacks; it is then 0 */
};

static inline struct isa_rows argument_rows(const struct isa_argument *argument)
{
    return (struct isa_rows){(uint32_t)argument->number, argument->count};
}

enum option_value { VALUE_NONE, VALUE_REQUIRED, VALUE_OPTIONAL };

struct pass_option {
    const char *name; /* without dashes */
    int id;
    enum option_value value;
    const char *value_name; /* for --help */
    const char *help;       /* NULL hides it from --help */
};

/* Each array ends with a zeroed row, and may be NULL. */
struct pass {
    const char *name; /* the C object is pass_NAME */
    int rank;
    size_t state_size;
    const struct pass_parameter *parameters;
    const char *const *needs; /* names of passes that must be on too */
    const struct pass_option *options;
    const struct directive *directives; /* these hide the common ones */

    /* arguments stand in the order of parameters. No section exists yet. */
    void (*start)(struct assembler *as, void *state, const struct isa_argument *arguments);
    /* Each option of this pass, in the order given. */
    void (*option)(struct assembler *as, void *state, int id, const char *value);
    /* Each flag that the description declares, in order among the options. */
    void (*flag)(struct assembler *as, void *state, const struct isa_flag *flag);
    /* The options are over and the first sections exist; reading is about to begin. */
    void (*begin)(struct assembler *as, void *state);

    /* A statement starts with a character that means nothing to the reader. Returns whether the
     * pass took it; reading then goes on at the cursor as at the start of a statement. */
    bool (*punctuation)(struct assembler *as, void *state);
    /* A statement starts with a word that is no mnemonic. Returns whether the pass took it. */
    bool (*word)(struct assembler *as, void *state, struct name word);
    /* An instruction has been read. Returns whether the pass took over assembling it. */
    bool (*instruction)(struct assembler *as, void *state, struct instruction *instruction);
    /* instruction_emit() is about to append it. */
    void (*emitting)(struct assembler *as, void *state, const struct instruction *instruction);
    /* The same, only for an instruction that records a feature, has a trailer, a register group or
     * an unknown value, or uses an extension or a watched register. */
    void (*notable)(struct assembler *as, void *state, const struct instruction *instruction);
    void (*label)(struct assembler *as, void *state, struct symbol *label);
    /* May give a section that is about to be looked up another name. */
    struct span (*section_name)(struct assembler *as, void *state, struct span name);
    /* The source switched to as->current. */
    void (*section)(struct assembler *as, void *state);
    /* Data or a change of section comes next, and the pass set as->current->unflushed. */
    void (*flush)(struct assembler *as, void *state);

    /* Reading is over; layout has not begun. */
    void (*prepare)(struct assembler *as, void *state);
    /* Every section is still. Returns whether the pass changed something, so that layout goes on.
     */
    bool (*settled)(struct assembler *as, void *state);
    /* Addresses are final and debug sections exist. Sections added here are laid out next. */
    void (*finish)(struct assembler *as, void *state);
    /* An operand was just reported not to reach its target. Returns whether the pass gave help. */
    bool (*out_of_reach)(struct assembler *as, void *state, const struct reach *reach);
};

/* clang-format off */
#define PASS_HOOKS(X) \
    X(flag) X(begin) X(punctuation) X(word) X(instruction) X(emitting) X(notable) X(label) \
    X(section_name) X(section) X(flush) X(prepare) X(settled) X(finish) X(out_of_reach)
/* clang-format on */

struct running_pass {
    const struct pass *pass;
    void *state;
};

struct passes {
    struct running_pass *all; /* in order of rank */
    uint32_t count;
    struct { /* a bit for each pass that has the hook */
#define X(hook) uint32_t hook;
        PASS_HOOKS(X)
#undef X
    } with;
};

/* Allocates every pass's state, then runs the start hooks. */
void passes_start(struct assembler *as);

/* NULL if the target does not name the pass. */
void *pass_state(const struct assembler *as, const struct pass *pass);

/* Each runs the hook of that name. */
void passes_option(struct assembler *as, const struct pass *pass, int id, const char *value);
void passes_flag(struct assembler *as, const struct isa_flag *flag);
void passes_begin(struct assembler *as);
bool passes_punctuation(struct assembler *as);
bool passes_word(struct assembler *as, struct name word);
bool passes_instruction(struct assembler *as, struct instruction *instruction);
void passes_emitting(struct assembler *as, const struct instruction *instruction);
void passes_notable(struct assembler *as, const struct instruction *instruction);
void passes_label(struct assembler *as, struct symbol *label);
struct span passes_section_name(struct assembler *as, struct span name);
void passes_section(struct assembler *as);
void passes_flush(struct assembler *as);
void passes_prepare(struct assembler *as);
bool passes_settled(struct assembler *as);
void passes_finish(struct assembler *as);
bool passes_out_of_reach(struct assembler *as, const struct reach *reach);

#endif
