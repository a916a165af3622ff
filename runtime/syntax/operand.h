/* operand.h - the first steps of reading an expression, inline.
 *
 * Most expressions are one number or one name, and a call costs as much as
 * reading either. parse.c holds all the other steps.
 */
#ifndef ISAGEN_SYNTAX_OPERAND_H
#define ISAGEN_SYNTAX_OPERAND_H

#include "syntax/number.h"
#include "syntax/parse.h"

/* What may follow the digits: C's U and L, then the letter that makes them a label. */
void parse_number_suffix(struct assembler *as, struct expression *expression, const char *start);

void parse_name(struct assembler *as, struct expression *expression);
void parse_other_operand(struct assembler *as, enum operation pending,
                         struct expression *expression);

/* All that follows the first operand. */
void parse_operators(struct assembler *as, struct expression *expression);

/* `safe` digits are sure to fit 64 bits. */
static inline __attribute__((always_inline)) void parse_digits(struct assembler *as,
                                                               const char *start, unsigned base,
                                                               ptrdiff_t safe,
                                                               struct expression *expression)
{
    const char *at = start;
    uint64_t value = 0;
    for (unsigned digit; (digit = number_digit(*at)) < base; at++)
        value = value * base + digit;
    expression->op = OP_CONSTANT;
    expression->number = (int64_t)value;
    as->in.at = at;
    if (__builtin_expect(at - start > safe || (base == 16 && (*at == '_' || at == start)), 0)) {
        as->in.at = start;
        number_read_wide(as, base, expression);
    }
}

static inline __attribute__((always_inline)) void parse_number(struct assembler *as,
                                                               struct expression *expression)
{
    const char *start = as->in.at;
    if (start[0] != '0')
        parse_digits(as, start, 10, 19, expression);
    else if ((start[1] | 0x20) == 'x')
        parse_digits(as, start + 2, 16, 16, expression);
    else if ((start[1] | 0x20) == 'b' && (start[2] == '0' || start[2] == '1'))
        parse_digits(as, start + 2, 2, 64, expression);
    else
        parse_digits(as, start, 8, 21, expression);
    if (scan_is(as, *as->in.at, CHARACTER_NAME) && expression->op != OP_INVALID)
        parse_number_suffix(as, expression, start);
}

/* pending is the operator that awaits it, or OP_ABSENT. */
static inline __attribute__((always_inline)) void
parse_bare_operand(struct assembler *as, enum operation pending, struct expression *expression)
{
    char c = scan_peek(as);
    *expression = (struct expression){.is_unsigned = true, .where = scan_location(as)};
    if (scan_is(as, c, CHARACTER_DIGIT))
        parse_number(as, expression);
    else if (scan_is(as, c, CHARACTER_NAME_START))
        parse_name(as, expression);
    else
        parse_other_operand(as, pending, expression);
}

/* parse_expression(), for the loops that read a great many. */
static inline __attribute__((always_inline)) void
parse_expression_inline(struct assembler *as, struct expression *expression)
{
    parse_bare_operand(as, OP_ABSENT, expression);
    if (scan_is(as, scan_peek(as), CHARACTER_OPERATOR))
        parse_operators(as, expression);
}

#endif
