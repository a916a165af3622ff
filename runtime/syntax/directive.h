/* directive.h - how a file offers directives to the reader. */
#ifndef ISAGEN_SYNTAX_DIRECTIVE_H
#define ISAGEN_SYNTAX_DIRECTIVE_H

struct assembler;

/* read() takes the operands from as->in and stops before the end of the statement. After an
 * error it just returns: the reader skips the rest, and otherwise complains of what is left.
 * An array of these ends with a zeroed row. */
struct directive {
    const char *name; /* lower case, without the dot */
    void (*read)(struct assembler *as, int variant);
    int variant;
};

#endif
