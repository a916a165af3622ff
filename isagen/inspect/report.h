/* report.h - what `isagen explain` has to say of a mnemonic, and two ways to print it.
 *
 * A text that does not apply is NULL.
 */
#ifndef ISAGEN_INSPECT_REPORT_H
#define ISAGEN_INSPECT_REPORT_H

#include "inspect/diagram.h"

/* An operand, or a group of suffixes. */
struct report_part {
    const char *name;
    const char *takes;
    const struct isa_operand *operand; /* NULL unless it has a range */
};

struct report_encoding {
    const char *format, *slot;
    unsigned size;       /* in bytes, with the trailer */
    const char *trailer; /* the operand that it holds */
    struct diagram diagram;
};

struct report_form {
    const char *syntax;
    struct position position;
    const char *needs; /* the features, in words */
    const char *condition;
    const char *example;
    VEC(struct report_part) parts;
    VEC(struct report_encoding) encodings;
};

struct report_step {
    const char *result, *condition;
};

struct report_rule {
    const char *kind, *pattern, *condition;
    struct position position;
    VEC(struct report_step) steps;
};

struct report {
    const char *mnemonic;
    const char *stands_for; /* of a fused spelling: "b.eq" */
    const char *option;
    bool is_absent; /* the option is off */
    VEC(struct report_form) forms;
    VEC(struct report_rule) rules;
};

void report_as_text(struct arena *arena, struct text *text, const struct report *report);

/* One object, on one line. */
void report_as_json(struct arena *arena, struct text *text, const struct report *report);

#endif
