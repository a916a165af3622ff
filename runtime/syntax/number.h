/* number.h - integers of any width and floating-point numbers, as they are written. */
#ifndef ISAGEN_SYNTAX_NUMBER_H
#define ISAGEN_SYNTAX_NUMBER_H

#include "object/assembler.h"

/* The value of a digit in any base up to 16; 16 or more for another character. */
static inline unsigned number_digit(char c)
{
    static const uint8_t one_more[256] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
    return one_more[(unsigned char)c] - 1U;
}

/* Takes digits that may not fit 64 bits, or four hexadecimal words joined by underscores, and
 * gives OP_CONSTANT, OP_BIG or OP_INVALID. */
void number_read_wide(struct assembler *as, unsigned base, struct expression *expression);

/* Applies OP_NEGATE or OP_COMPLEMENT to an OP_BIG. */
void number_invert(struct assembler *as, enum operation op, struct expression *expression);

/* The integer that a constant stands for: negative if the caller says so, whatever its top bit. */
struct big_number number_widen(int64_t low, bool negative);

/* Whether text, which follows `0f`, makes it a floating-point number rather than a label. */
bool number_is_float(const char *text);

enum float_format { FLOAT_SINGLE = 4, FLOAT_DOUBLE = 8, FLOAT_EXTENDED = 12 }; /* in bytes */

/* Takes a floating-point number and writes it in the target's order. Returns its size, which
 * for an extended one in decimal is only 10, or 0 after an error. */
unsigned number_read_float(struct assembler *as, enum float_format format, uint8_t *bytes);

#endif
