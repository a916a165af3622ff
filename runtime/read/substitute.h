/* substitute.h - parameters, their arguments, and a body with the one put for the other. */
#ifndef ISAGEN_READ_SUBSTITUTE_H
#define ISAGEN_READ_SUBSTITUTE_H

#include "read/reader.h"

struct parameter {
    struct name name;
    struct span fallback;   /* stands in for an empty value */
    uint32_t start, length; /* of its present value in reader->values */
    bool required;
    bool takes_rest;
    struct parameter *next;
};

/* A macro, or the body of a loop. */
struct template
{
    const char *name;
    struct span body; /* scrubbed */
    location defined;
    location origin; /* where the body is written */
    struct parameter *parameters;
    struct map by_name;
    uint32_t uses; /* for \+ */
    bool is_macro;
};

/* What is left of scrubbed text, which has a NUL at its end. */
struct split {
    const char *at, *end;
};

static inline struct split split_of(struct span text)
{
    return (struct split){text.text, text.text + text.length};
}

void split_skip_blanks(struct split *arguments);

/* Skips blanks and at most one comma. */
void split_skip_comma(struct split *arguments);

/* Takes a name, which is empty if none comes next. */
struct name split_take_name(const struct assembler *as, struct split *arguments);

/* Takes one argument, and makes it the parameter's value. */
void split_take_value(struct assembler *as, struct split *arguments, struct parameter *parameter);

void parameter_set(struct assembler *as, struct parameter *parameter, struct span value);

/* Expands the body with the parameters' present values, and keeps the result. */
void substitute(struct assembler *as, struct template *template);

#endif
