/* parsing.h - what the lexer and the parser share. */
#ifndef ISAGEN_PARSING_H
#define ISAGEN_PARSING_H

#include "ast.h"

struct parsing {
    struct diagnostics *diag;
    struct arena *arena;
    const struct source *source;
    void *scanner;
    size_t offset;                   /* of the next character */
    unsigned brackets;               /* open ( and [, inside which a line does not end */
    const char *first_word;          /* of the statement being read, or NULL */
    const struct keyword *statement; /* what that word is, or NULL */
    bool in_rows;                    /* within braces that hold no statements */
    bool line_failed;                /* the lexer has complained of this line */
    bool ended;                      /* the last token ended a line */
    bool at_start;                   /* of a statement, the only place where most keywords count */
    struct node *statements;
};

#endif
