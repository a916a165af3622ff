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
        fits &= scale_and_add(&number, base, number_digit(*as->in.at));

    expression->op = OP_INVALID;
    if (base == 16 && *as->in.at == '_') {
        as->in.at = start;
        if (!read_words(as, &number)) {
            diag_error(&as->diag, where,
                       "a number with underscores must have four words of up to 8 hex digits");
            diag_help(&as->diag, "underscores cannot group digits; leave them out");
            return;
        }
    } else if (as->in.at == start) {
        expression->op = OP_ABSENT; /* a bare 0x */
        return;
    } else if (number.bytes[BIG_NUMBER_BYTES - 1] != 0xFF &&
               (!fits || number.bytes[BIG_NUMBER_BYTES - 1] & 0x80)) {
        /* One that is all ones from there up is a negative number, written out at length. */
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
    bool signals; /* for a NaN */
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
    if (strncasecmp(at, "snan", 4) == 0 || strncasecmp(at, "qnan", 4) == 0)
        decimal.signals = ascii_lower(*at++) == 's';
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

/* GNU as rounds a tie away from zero, which one more digit, far to the right, makes strtod() do
 * too. Without a decimal point, the text means the same in every locale. */
static long double convert(struct assembler *as, const struct decimal *decimal,
                           enum float_format format)
{
    static const char nudge[] = "00000000000000000000000001";
    const char *text = arena_format(&as->arena, "%.*s%.*s%se%lld", TEXT_OF(decimal->whole),
                                    TEXT_OF(decimal->fraction), nudge,
                                    (long long)decimal->exponent - (long long)strlen(nudge));
    if (format == FLOAT_EXTENDED)
        return strtold(text, NULL);
    return format == FLOAT_SINGLE ? strtof(text, NULL) : strtod(text, NULL);
}

static bool is_zero(const struct decimal *decimal)
{
    return strspn(decimal->whole.text, "0") == decimal->whole.length &&
           strspn(decimal->fraction.text, "0") == decimal->fraction.length;
}

/* A number in a format's own terms. The significand has its leading bit. */
struct binary {
    uint64_t significand;
    unsigned exponent;
};

struct float_layout {
    int precision, exponent_bits;
    long double least; /* GNU as rounds down to 0 from here, and refuses anything smaller */
    const char *range;
};

static struct binary split(long double value, struct float_layout layout)
{
    int exponent;
    long double fraction = frexpl(value, &exponent);
    exponent += (1 << (layout.exponent_bits - 1)) - 2;
    int lost = exponent < 1 ? 1 - exponent : 0; /* by a subnormal number */
    return (struct binary){(uint64_t)ldexpl(fraction, layout.precision - lost),
                           lost ? 0 : (unsigned)exponent};
}

static bool encode(struct assembler *as, const struct decimal *decimal, enum float_format format,
                   struct float_layout layout, struct binary *binary)
{
    uint64_t leading = (uint64_t)1 << (layout.precision - 1);
    *binary = (struct binary){0, (1U << layout.exponent_bits) - 1};
    if (decimal->class == FLOAT_INFINITE) {
        binary->significand = leading;
    } else if (decimal->class == FLOAT_NAN) {
        binary->significand = (leading | (leading - 1)) & ~(decimal->signals ? leading / 2 : 0);
    } else if (is_zero(decimal)) {
        binary->exponent = 0;
    } else {
        long double value = convert(as, decimal, format);
        if (isinf(value) || (value == 0 && convert(as, decimal, FLOAT_EXTENDED) < layout.least))
            return false;
        *binary = value == 0 ? (struct binary){0} : split(value, layout);
    }
    return true;
}

unsigned number_read_float(struct assembler *as, enum float_format format, uint8_t *bytes)
{
    (void)scan_peek(as);
    location where = scan_location(as);
    const char *start = as->in.at;
    if (start[0] == '0' && (unsigned char)(ascii_lower(start[1]) - 'a') < 26)
        as->in.at += 2;
    if (scan_accept(as, ':'))
        return read_float_bits(as, format, bytes) ? format : 0;

    bool negative = take_sign(&as->in.at);
    (void)scan_peek(as);
    struct decimal decimal = read_decimal(as->in.at);
    as->in.at = decimal.end;
    struct float_layout layout =
        format == FLOAT_SINGLE ? (struct float_layout){24, 8, 0x1p-157L, "1.4e-45 to 3.4e38"}
        : format == FLOAT_DOUBLE
            ? (struct float_layout){53, 11, 0x1p-1077L, "4.9e-324 to 1.7e308"}
            : (struct float_layout){64, 15, 0x1p-16445L, "3.6e-4951 to 1.1e4932"};
    struct binary binary;
    if (!encode(as, &decimal, format, layout, &binary)) {
        diag_error(&as->diag, where, "%.*s is out of this floating-point format's range, %s",
                   (int)(decimal.end - start), start, layout.range);
        return 0;
    }
    uint64_t top = binary.exponent | (unsigned)(negative != decimal.negative)
                                         << layout.exponent_bits;
    if (format == FLOAT_EXTENDED) { /* the 80 bits of the x87, which stores the leading bit */
        bytes_store(bytes + (as->big_endian ? 2 : 0), binary.significand, 8, as->big_endian);
        bytes_store(bytes + (as->big_endian ? 0 : 8), top, 2, as->big_endian);
        return 10;
    }
    uint64_t leading = (uint64_t)1 << (layout.precision - 1);
    bytes_store(bytes, top * leading | (binary.significand & (leading - 1)), format,
                as->big_endian);
    return format;
}
