/* keywords.h - the words that start statements and clauses. */
#ifndef ISAGEN_KEYWORDS_H
#define ISAGEN_KEYWORDS_H

#include "ast.h"

struct keyword {
    const char *word;
    int token;
    enum node_kind kind;
    const char *example; /* what may follow a statement's word; NULL for a clause's */
    bool has_rows;       /* its braces hold no statements */
};

/* Away from the start of a statement, only the reserved words are found. */
const struct keyword *keyword_find(const char *word, bool at_start);

const char *keyword_of(enum node_kind kind);

/* Adds help to an error in a statement that starts with this word; keyword is NULL if it is none.
 */
void keyword_advise(struct diagnostics *diag, const struct keyword *keyword, const char *word);

#endif
