/* debug.h - line tables, unwind tables and stabs, as the rest of the runtime sees them. */
#ifndef ISAGEN_DEBUG_DEBUG_H
#define ISAGEN_DEBUG_DEBUG_H

#include "object/assembler.h"
#include "syntax/directive.h"

/* What one row of a line table says about the source. */
struct line_row {
    uint32_t file, line, column;
    uint32_t discriminator;
    uint8_t isa, flags;
    struct symbol *view;
};

/* Arrays of directives; NULL ends the list. */
extern const struct directive *const debug_directives[];

void debug_start(struct assembler *as);

/* The reader calls this before each statement when options ask for stabs. */
void debug_statement(struct assembler *as);

/* Takes the row for the instruction being read: a pending .loc, or its own line under -g.
 * Returns false if it gets none. */
bool debug_take_row(struct assembler *as, struct line_row *row);

/* Adds a row at the current position. One that was taken may be added more than once. */
void debug_add_row(struct assembler *as, const struct line_row *row);

void debug_label(struct assembler *as, struct symbol *label);

/* Reading is over: reports what is unfinished, and defines what layout needs, such as views. */
void debug_prepare(struct assembler *as);

/* Addresses are final: emits the generated sections. */
void debug_finish(struct assembler *as);

#endif
