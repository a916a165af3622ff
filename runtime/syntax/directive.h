/* directive.h - how a file offers directives to the reader. */
#ifndef ISAGEN_SYNTAX_DIRECTIVE_H
#define ISAGEN_SYNTAX_DIRECTIVE_H

#include "object/assembler.h"

/* read() takes the operands from as->in and stops before the end of the statement. After an
 * error it just returns: the reader skips the rest, and otherwise complains of what is left.
 * An array of these ends with a zeroed row. */
struct directive {
    const char *name; /* lower case, without the dot */
    void (*read)(struct assembler *as, int variant);
    int variant;
};

/* GNU as does not look for the end of a few directives, so what is left over is a new statement.
 * Linux relies on it: its macros put `.previous 97: s32i ...` on one line. */
static inline void directive_leave_open(struct assembler *as)
{
    as->open_ended = as->statement;
}

#endif
