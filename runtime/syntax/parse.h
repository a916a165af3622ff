/* parse.h - read expressions at as->in, with GNU's precedence, folding what is known. */
#ifndef ISAGEN_SYNTAX_PARSE_H
#define ISAGEN_SYNTAX_PARSE_H

#include "syntax/scan.h"

/* Gives OP_ABSENT, silently, if no expression starts here, and OP_INVALID after an error.
 * The target's symbol prefix is understood. It stops before a modifier. */
void parse_expression(struct assembler *as, struct expression *expression);

/* The same, then any `@modifier` with the `+ constant` that may follow it. A modifier that
 * selects bits is applied to a constant and dropped. Using one records its features and
 * declares its symbol. */
void parse_modified_expression(struct assembler *as, struct expression *expression);

/* Only the modifier, if one comes next, of an expression that has just been read. */
void parse_modifier(struct assembler *as, struct expression *expression);

/* `%modifier(expression)`, with the cursor on the prefix. Returns false after an error. */
bool parse_prefixed_modifier(struct assembler *as, struct expression *expression);

/* One operand, with no binary operator after it. */
void parse_operand(struct assembler *as, struct expression *expression);

/* For .eqv: leaves symbols and `.` as they are written, for each use to look at. */
void parse_lazy_expression(struct assembler *as, struct expression *expression);

/* Goes on with an expression whose first operand, a constant, the caller has read. */
void parse_expression_after(struct assembler *as, int64_t first, struct expression *expression);

/* An expression whose value must be known now. Returns false after reporting an error, in
 * which `what` names the operand: "the alignment". */
bool parse_constant(struct assembler *as, int64_t *value, const char *what);

/* The same, but value is left alone if no expression starts here. */
bool parse_optional_constant(struct assembler *as, int64_t *value, const char *what);

/* Folds an expression that has been read, or reports why `what` is not known now. */
bool parse_require_constant(struct assembler *as, struct expression *expression, const char *what);

/* Define `1:` (or `1$:` if dollar), unknown to passes. NULL after an error. */
struct symbol *parse_define_numbered_label(struct assembler *as, uint64_t number, bool dollar,
                                           location where);

#endif
