/* data.c - integers of every size, LEB128 and floating-point numbers. */
#include "debug/debug.h"
#include "directives/state.h"
#include "syntax/operand.h"

#include <inttypes.h>

/* Added to a size: the spellings whose values may carry a relocation modifier. */
enum { SIZE_MASK = 0xFF, MODIFIABLE = 0x100 };

/* A value fits if it or its negation does, so `.byte ~0x80` passes. Only a number that was
 * written with a minus sign, in fewer bytes than an address has, is held to the signed range. */
static __attribute__((noinline)) void check_range(struct assembler *as,
                                                  const struct expression *value, unsigned size)
{
    int64_t limit = (int64_t)1 << (8 * size);
    int64_t lowest = size < 4 && !value->is_unsigned ? -limit / 2 : -limit + 1;
    if (value->number >= lowest && value->number < limit)
        return;
    diag_warning(&as->diag, value->where,
                 "value %" PRId64 " (0x%" PRIx64 ") does not fit in %u byte%s (%" PRId64
                 " to %" PRId64 "); it is truncated to 0x%" PRIx64,
                 value->number, (uint64_t)value->number, size, size > 1 ? "s" : "", -limit / 2,
                 limit - 1, (uint64_t)value->number & (uint64_t)(limit - 1));
}

/* The bytes up to the last that is not zero. */
static unsigned used_bytes(const struct big_number *number)
{
    unsigned count = BIG_NUMBER_BYTES;
    while (count > 0 && number->bytes[count - 1] == 0)
        count--;
    return count;
}

static __attribute__((noinline)) void
store_big(struct assembler *as, const struct big_number *number, unsigned size, location where)
{
    /* Ones may be cut off, since a negative number can be written out in hex at any length. */
    unsigned used = used_bytes(number);
    bool fits = used <= size || number->bytes[size - 1] & 0x80;
    for (unsigned i = size; i < used; i++)
        fits &= number->bytes[i] == 0xFF;
    if (!fits)
        diag_warning(&as->diag, where, "this number does not fit in %u byte%s; it is truncated",
                     size, size > 1 ? "s" : "");
    if (used && !emit_allows_contents(as))
        return;
    uint8_t *bytes = emit_space(as, size);
    for (unsigned i = 0; i < size; i++)
        bytes[as->big_endian ? size - 1 - i : i] = number->bytes[i];
}

/* As in GNU as, a value that is left out between commas counts as zero. */
static bool supply_missing(struct assembler *as, struct expression *value)
{
    if (value->op != OP_ABSENT)
        return value->op != OP_INVALID;
    if (!scan_at_end(as) && *as->in.at != ',') {
        scan_unexpected(as, "a value");
        value->op = OP_INVALID;
        return false;
    }
    diag_warning(&as->diag, value->where, "a value is missing; 0 is assumed");
    value->op = OP_CONSTANT;
    return true;
}

static inline __attribute__((always_inline)) void store(struct assembler *as,
                                                        struct expression *value, unsigned size)
{
    if (as->current->section->holds_frames && debug_frame_value(as, value, size))
        return;
    if (value->op == OP_CONSTANT && size <= 8) {
        if (size < 8 && (uint64_t)value->number >> (8 * size))
            check_range(as, value, size);
        emit_integer(as, (uint64_t)value->number, size);
    } else if (value->op > OP_BIG) {
        emit_reference(as, value, size);
    } else {
        struct big_number number =
            value->op == OP_BIG
                ? *value->big
                : number_widen(value->number,
                               !value->is_unsigned && (value->number < 0 || value->is_negative));
        store_big(as, &number, size, value->where);
    }
}

void data_store(struct assembler *as, struct expression *value, unsigned size)
{
    if (supply_missing(as, value))
        store(as, value, size);
}

static inline __attribute__((always_inline)) void read_list(struct assembler *as, int variant)
{
    emit_flush(as);
    if (scan_at_end(as))
        return;
    do {
        struct expression value;
        parse_expression_inline(as, &value);
        if (variant & MODIFIABLE) {
            emit_note_state(as);
            if (*as->in.at == '@' && value.op == OP_SYMBOL)
                parse_modifier(as, &value);
        }
        if (value.op < OP_CONSTANT && !supply_missing(as, &value))
            return;
        store(as, &value, variant & SIZE_MASK);
    } while (scan_accept(as, ','));
}

static void read_integers(struct assembler *as, int variant)
{
    read_list(as, variant);
}

/* Compilers write these two most, so each has a copy with its size built in. */
static void read_bytes(struct assembler *as, int variant)
{
    (void)variant;
    read_list(as, 1);
}

void data_read_words(struct assembler *as, int variant)
{
    (void)variant;
    read_list(as, 4 | MODIFIABLE);
}

static void store_big_leb128(struct assembler *as, const struct big_number *number, bool is_signed)
{
    enum { BITS = BIG_NUMBER_BYTES * 8 };
    unsigned sign = is_signed ? number->bytes[BIG_NUMBER_BYTES - 1] >> 7 : 0;
    unsigned width = BITS;
    while (width > 0 && (number->bytes[(width - 1) / 8] >> (width - 1) % 8 & 1U) == sign)
        width--;
    unsigned size = (width + is_signed + 6) / 7;
    if (!emit_allows_contents(as))
        return;
    uint8_t *bytes = emit_space(as, size ? size : 1);
    for (unsigned bit = 0; bit < 7 * size; bit++) {
        unsigned set = bit < BITS ? number->bytes[bit / 8] >> bit % 8 & 1U : sign;
        bytes[bit / 7] |= (uint8_t)(set << bit % 7 | (bit / 7 + 1 < size ? 0x80 : 0));
    }
}

static void read_leb128(struct assembler *as, int is_signed)
{
    emit_flush(as);
    do {
        struct expression value;
        parse_expression_inline(as, &value);
        if (value.op < OP_CONSTANT && !supply_missing(as, &value))
            return;
        if (as->current->section->holds_frames && debug_frame_value(as, &value, 0))
            continue;
        if (value.op == OP_BIG) {
            store_big_leb128(as, value.big, is_signed);
        } else if (is_signed && value.op == OP_CONSTANT &&
                   value.is_negative != (value.number < 0)) {
            struct big_number number = number_widen(value.number, value.is_negative);
            /* Unless a minus sign was written, GNU as stops the ones after 80 bits. The low 64,
             * which are all that readers keep, are the same. */
            if (value.is_unsigned)
                memset(number.bytes + 10, 0, BIG_NUMBER_BYTES - 10);
            store_big_leb128(as, &number, true);
        } else {
            emit_leb128(as, &value, is_signed);
        }
    } while (scan_accept(as, ','));
}

static void read_floats(struct assembler *as, int format)
{
    if (scan_at_end(as) || !emit_allows_contents(as))
        return;
    emit_flush(as);
    do {
        uint8_t bytes[FLOAT_EXTENDED];
        unsigned size = number_read_float(as, format, bytes);
        if (!size)
            return;
        memcpy(emit_space(as, size), bytes, size);
    } while (scan_accept(as, ','));
}

/* .dcb.s count, value */
static void read_float_block(struct assembler *as, int format)
{
    int64_t count = 0;
    uint8_t bytes[FLOAT_EXTENDED] = {0};
    unsigned size = (unsigned)format;
    if (!parse_optional_constant(as, &count, "the count"))
        return;
    if (scan_accept(as, ','))
        size = emit_allows_contents(as) ? number_read_float(as, format, bytes) : 0;
    if (!size)
        return;
    if (count > UINT32_MAX / size)
        piece_overflow(as, as->current->section, as->statement);
    emit_flush(as);
    for (; count > 0; count--)
        memcpy(emit_space(as, size), bytes, size);
}

const struct directive data_directives[] = {
    {"byte", read_bytes, 0},
    {"2byte", read_integers, 2 | MODIFIABLE},
    {"4byte", data_read_words, 0},
    {"8byte", read_integers, 8},
    {"short", read_integers, 2 | MODIFIABLE},
    {"hword", read_integers, 2},
    {"word", data_read_words, 0},
    {"long", data_read_words, 0},
    {"int", read_integers, 4},
    {"quad", read_integers, 8},
    {"octa", read_integers, 16},
    {"dc", read_integers, 2},
    {"dc.a", read_integers, 4},
    {"dc.b", read_bytes, 0},
    {"dc.w", read_integers, 2},
    {"dc.l", read_integers, 4},
    {"uleb128", read_leb128, false},
    {"sleb128", read_leb128, true},
    {"float", read_floats, FLOAT_SINGLE},
    {"single", read_floats, FLOAT_SINGLE},
    {"double", read_floats, FLOAT_DOUBLE},
    {"dc.s", read_floats, FLOAT_SINGLE},
    {"dc.d", read_floats, FLOAT_DOUBLE},
    {"dc.x", read_floats, FLOAT_EXTENDED},
    {"dcb.s", read_float_block, FLOAT_SINGLE},
    {"dcb.d", read_float_block, FLOAT_DOUBLE},
    {"dcb.x", read_float_block, FLOAT_EXTENDED},
    {0},
};
