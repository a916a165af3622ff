/* number.c - the numbers that do not fit the parser's 64 bits: bignums and floats. */
#include "syntax/number.h"

#include "base/bytes.h"
#include "syntax/scan.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* number = number * factor + addend. Returns false if bits were lost. */
static bool scale_and_add(struct big_number *number, unsigned factor, unsigned addend)
{
    for (unsigned i = 0; i < BIG_NUMBER_BYTES; i++) {
        addend += number->bytes[i] * factor;
        number->bytes[i] = (uint8_t)addend;
        addend >>= 8;
    }
    return addend == 0;
}

static void hold(struct assembler *as, const struct big_number *number,
                 struct expression *expression)
{
    struct big_number *kept = arena_new(&as->arena, struct big_number);
    *kept = *number;
    expression->op = OP_BIG;
    expression->big = kept;
    expression->number = (int64_t)bytes_load(number->bytes, 8, false);
}

/* 0x1_2_3_4 is four words of 32 bits, the highest first. */
static bool read_words(struct assembler *as, struct big_number *number)
{
    *number = (struct big_number){0};
    for (size_t word = 4; word-- > 0;) {
        const char *start = as->in.at;
        uint32_t value = 0;
        for (; number_digit(*as->in.at) < 16; as->in.at++)
            value = value * 16 + number_digit(*as->in.at);
        if (as->in.at - start > 8 || (*as->in.at == '_') != (word > 0))
            return false;
        as->in.at += word > 0;
        bytes_store(number->bytes + 4 * word, value, 4, false);
    }
    return true;
}

void number_read_wide(struct assembler *as, unsigned base, struct expression *expression)
{
    const char *start = as->in.at;
    location where = scan_location(as);
    struct big_number number = {0};
    bool fits = true;
    for (; number_digit(*as->in.at) < base; as->in.at++)
        fits = fits && scale_and_add(&number, base, number_digit(*as->in.at));

    expression->op = OP_INVALID;
    if (base == 16 && *as->in.at == '_') {
        as->in.at = start;
        if (!read_words(as, &number)) {
            diag_error(&as->diag, where,
                       "a number with underscores must have four words of up to 8 hex digits");
            diag_help(&as->diag, "underscores cannot group digits; leave them out");
            return;
        }
    } else if (!fits || number.bytes[BIG_NUMBER_BYTES - 1] & 0x80) {
        diag_error(&as->diag, where, "this number is too large: the limit is %d bits",
                   BIG_NUMBER_BYTES * 8 - 1);
        return;
    }
    hold(as, &number, expression);
    struct big_number narrow = number_widen(expression->number, false);
    if (memcmp(&narrow, &number, sizeof number) == 0) {
        expression->op = OP_CONSTANT;
        expression->big = NULL;
    }
}

void number_invert(struct assembler *as, enum operation op, struct expression *expression)
{
    struct big_number number = *expression->big;
    for (unsigned i = 0; i < BIG_NUMBER_BYTES; i++)
        number.bytes[i] = (uint8_t)~number.bytes[i];
    (void)scale_and_add(&number, 1, op == OP_NEGATE);
    hold(as, &number, expression);
}

struct big_number number_widen(int64_t low, bool negative)
{
    struct big_number number;
    memset(number.bytes, negative ? 0xFF : 0, sizeof number.bytes);
    bytes_store(number.bytes, (uint64_t)low, 8, false);
    return number;
}

/* ---- Floating point ---- */

enum float_class { FLOAT_FINITE, FLOAT_INFINITE, FLOAT_NAN };

/* The value is the digits of both spans, read as one integer, times ten to the exponent. */
struct decimal {
    enum float_class class;
    bool negative;
    struct span whole, fraction;
    int64_t exponent;
    const char *end;
};

static struct span digits_at(const char *text)
{
    return (struct span){text, strspn(text, "0123456789")};
}

static bool take_sign(const char **at)
{
    char sign = **at;
    *at += sign == '-' || sign == '+';
    return sign == '-';
}

/* Every part may be missing, as in GNU as. */
static struct decimal read_decimal(const char *at)
{
    enum { HUGE_EXPONENT = 1 << 30 };
    struct decimal decimal = {.negative = take_sign(&at)};
    if (strncasecmp(at, "nan", 3) == 0 || strncasecmp(at, "inf", 3) == 0) {
        decimal.class = ascii_lower(*at) == 'n' ? FLOAT_NAN : FLOAT_INFINITE;
        decimal.end = at + (strncasecmp(at, "infinity", 8) == 0 ? 8 : 3);
        return decimal;
    }
    decimal.whole = digits_at(at);
    at += decimal.whole.length;
    at += *at == '.';
    decimal.fraction = digits_at(at);
    at += decimal.fraction.length;
    if (ascii_lower(*at) == 'e') {
        at++;
        bool negative = take_sign(&at);
        for (; number_digit(*at) < 10; at++)
            if (decimal.exponent < HUGE_EXPONENT)
                decimal.exponent = decimal.exponent * 10 + number_digit(*at);
        decimal.exponent = negative ? -decimal.exponent : decimal.exponent;
    }
    decimal.exponent -= (int64_t)decimal.fraction.length;
    decimal.end = at;
    return decimal;
}

bool number_is_float(const char *text)
{
    const char *end = read_decimal(text).end;
    (void)take_sign(&text);
    return end > text && *end != 'f' && *end != 'b';
}

/* `:3f80` gives the bits themselves, from the top. */
static bool read_float_bits(struct assembler *as, unsigned size, uint8_t *bytes)
{
    memset(bytes, 0, size);
    for (unsigned count = 0; number_digit(*as->in.at) < 16 || *as->in.at == '_'; as->in.at++) {
        if (*as->in.at == '_')
            continue;
        if (count == 2 * size) {
            diag_error(&as->diag, scan_location(as),
                       "too many hex digits: this floating-point format holds %u", 2 * size);
            return false;
        }
        bytes[as->big_endian ? count / 2 : size - 1 - count / 2] |=
            (uint8_t)(number_digit(*as->in.at) << (count % 2 ? 0 : 4));
        count++;
    }
    return true;
}

/* Without a decimal point, the text means the same to strtod() in every locale. */
static bool finite_bits(struct assembler *as, const struct decimal *decimal,
                        enum float_format format, uint64_t *bits)
{
    const char *text = arena_format(&as->arena, "0%.*s%.*se%lld", TEXT_OF(decimal->whole),
                                    TEXT_OF(decimal->fraction), (long long)decimal->exponent);
    if (format == FLOAT_SINGLE) {
        union {
            float value;
            uint32_t bits;
        } single = {strtof(text, NULL)};
        *bits = single.bits;
        return isfinite(single.value);
    }
    union {
        double value;
        uint64_t bits;
    } wide = {strtod(text, NULL)};
    *bits = wide.bits;
    return isfinite(wide.value);
}

bool number_read_float(struct assembler *as, enum float_format format, uint8_t *bytes)
{
    (void)scan_peek(as);
    location where = scan_location(as);
    const char *start = as->in.at;
    if (start[0] == '0' && (unsigned char)(ascii_lower(start[1]) - 'a') < 26)
        as->in.at += 2;
    if (scan_accept(as, ':'))
        return read_float_bits(as, format, bytes);
    if (format == FLOAT_EXTENDED) {
        diag_error(&as->diag, where, "this target has no extended floating-point format");
        diag_help(&as->diag, "use .double, or give the bits in hex after a colon");
        return false;
    }

    bool negative = take_sign(&as->in.at);
    (void)scan_peek(as);
    struct decimal decimal = read_decimal(as->in.at);
    as->in.at = decimal.end;
    uint64_t sign = (uint64_t)1 << (format * 8 - 1);
    uint64_t bits = sign - 1;
    if (decimal.class == FLOAT_INFINITE) {
        bits = format == FLOAT_SINGLE ? 0x7F800000 : 0x7FF0000000000000;
    } else if (decimal.class == FLOAT_FINITE && !finite_bits(as, &decimal, format, &bits)) {
        diag_error(&as->diag, where, "%.*s is too large for a %s, whose limit is %s",
                   (int)(decimal.end - start), start, format == FLOAT_SINGLE ? "float" : "double",
                   format == FLOAT_SINGLE ? "3.40282347e38" : "1.7976931348623157e308");
        return false;
    }
    bytes_store(bytes, negative != decimal.negative ? bits | sign : bits, format, as->big_endian);
    return true;
}
