/* debug.h - line tables, unwind tables and stabs, as the rest of the runtime sees them.
 *
 * While reading, line rows and call frames only record positions. Their
 * sections are written once addresses are final, so they hold no tails.
 */
#ifndef ISAGEN_DEBUG_DEBUG_H
#define ISAGEN_DEBUG_DEBUG_H

#include "object/assembler.h"
#include "syntax/directive.h"

/* What one row of a line table says about the source. */
struct line_row {
    uint32_t line, column;
    uint32_t discriminator;
    uint32_t isa;
    uint32_t file : 24; /* never 0 in a row that -g made */
    uint32_t flags : 8;
};

/* Arrays of directives; NULL ends the list. */
extern const struct directive *const debug_directives[];

void debug_start(struct assembler *as);

/* Says how CFI finds a register, since the source may add to those of the tables. */
typedef const struct isa_name *register_finder(const struct assembler *as, struct name name);
void debug_use_registers(struct assembler *as, register_finder *find);

/* An input that the command line names is about to be read. */
void debug_input(struct assembler *as, const char *name);

/* An instruction or a macro call is about to be read. Only stabs need to know. */
void debug_statement(struct assembler *as);

/* A bundle opens or closes. Stabs count it as one statement. */
void debug_bundle(struct assembler *as, bool inside);

/* Takes the row for the instruction being read: a pending .loc, or its own line under -g.
 * Returns false if it gets none; row then repeats the last .loc. */
bool debug_take_row(struct assembler *as, struct line_row *row);

/* Whether -g gives each instruction its own line. */
bool debug_makes_rows(const struct assembler *as);

/* Adds a row at the current position. One that was taken may be added more than once. */
void debug_add_row(struct assembler *as, const struct line_row *row);

/* A label has been defined, and the passes have seen it. */
void debug_label(struct assembler *as, struct symbol *label);

/* For listings: the place in the compiler's source that a .loc or a line's stab has named since
 * the last call. Returns false if there is none. */
bool debug_take_place(struct assembler *as, const char **file, uint32_t *line);

/* A data directive has a value for a section of hand-written call frames; size is 0 for LEB128.
 * Returns whether the value has been emitted, in a shorter form. */
bool debug_frame_value(struct assembler *as, const struct expression *value, unsigned size);

/* Reading is over: reports what is unfinished, and defines what layout needs, such as views. */
void debug_prepare(struct assembler *as);

/* Addresses are final: emits the generated sections. */
void debug_finish(struct assembler *as);

#endif
