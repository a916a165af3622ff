/* padding.c - alignment, fills, .org and .nop. */
#include "asm/instruction.h"
#include "directives/state.h"

#include <elf.h>
#include <inttypes.h>

enum { LARGEST_LOG2 = 31 };

/* An alignment's variant is the size of its fill pattern, plus how it counts. */
enum { PATTERN_MASK = 0xFF, IN_BYTES = 0x100, AS_TARGET = 0x200 };

static struct fill make_fill(const struct assembler *as, int64_t value, unsigned size)
{
    struct fill fill = {.size = (uint8_t)size};
    bytes_store(fill.bytes, (uint64_t)value, size, as->big_endian);
    return fill;
}

bool padding_log2(struct assembler *as, int64_t bytes, location where, unsigned *log2)
{
    if (bytes < 0 || bytes > (int64_t)1 << LARGEST_LOG2) {
        diag_error(&as->diag, where, "alignment %" PRId64 " is not between 0 and 2147483648",
                   bytes);
        return false;
    }
    if (bytes & (bytes - 1)) {
        diag_error(&as->diag, where, "alignment %" PRId64 " is not a power of 2", bytes);
        if (bytes < 16)
            diag_help(&as->diag, "it counts bytes; for 2 to the power %" PRId64 ", write %d", bytes,
                      1 << bytes);
        return false;
    }
    *log2 = bytes ? (unsigned)__builtin_ctzll((uint64_t)bytes) : 0;
    return true;
}

static bool check_exponent(struct assembler *as, int64_t exponent, location where, unsigned *log2)
{
    if (exponent >= 0 && exponent <= LARGEST_LOG2) {
        *log2 = (unsigned)exponent;
        return true;
    }
    diag_error(&as->diag, where, "%sthe exponent %" PRId64 " is not between 0 and %d",
               exponent > 0 ? "alignment too large: " : "", exponent, LARGEST_LOG2);
    if (exponent > 0 && !(exponent & (exponent - 1)))
        diag_help(&as->diag, "to align to %" PRId64 " bytes, write '.balign %" PRId64 "'", exponent,
                  exponent);
    return false;
}

/* .balign alignment[, [fill][, most bytes to skip]] */
static void read_alignment(struct assembler *as, int variant)
{
    unsigned pattern_size = variant & PATTERN_MASK;
    bool in_bytes = variant & (IN_BYTES | (as->isa->settings.align_exponents ? 0 : AS_TARGET));
    location where = operand_location(as);
    int64_t amount = 0;
    int64_t max_skip = 0;
    unsigned log2;
    struct fill fill = {0};
    if (!parse_optional_constant(as, &amount, "the alignment") ||
        !(in_bytes ? padding_log2 : check_exponent)(as, amount, where, &log2))
        return;
    if (scan_accept(as, ',')) {
        if (scan_peek(as) != ',') {
            int64_t value = 0;
            if (!parse_optional_constant(as, &value, "the fill value"))
                return;
            fill = make_fill(as, value, pattern_size);
        }
        if (scan_accept(as, ',') && !parse_optional_constant(as, &max_skip, "the most to skip"))
            return;
    }
    if (pattern_size > 1 && !fill.size)
        diag_warning(&as->diag, as->statement, "the fill pattern is missing; the default is used");
    emit_flush(as);
    emit_align(as, log2, &fill, (uint32_t)max_skip);
}

static bool read_count(struct assembler *as, struct expression *count)
{
    parse_expression(as, count);
    if (count->op == OP_ABSENT &&
        (scan_at_end(as) || *as->in.at == ',')) { /* GNU as takes it for 0, without a word */
        scan_skip_statement(as);
        return false;
    }
    return count->op > OP_BIG || parse_require_constant(as, count, "the count");
}

/* .fill count[, size[, value]] */
static void read_fill(struct assembler *as, int variant)
{
    (void)variant;
    struct expression count;
    int64_t size = 1;
    int64_t value = 0;
    emit_flush(as);
    if (!read_count(as, &count))
        return;
    if (scan_accept(as, ',')) {
        size = 0;
        if (!parse_optional_constant(as, &size, "the size") ||
            (scan_accept(as, ',') && !parse_optional_constant(as, &value, "the fill value")))
            return;
    }
    if (size > 8) {
        diag_warning(&as->diag, as->statement, "the size %" PRId64 " is cut to the limit of 8",
                     size);
        size = 8;
    }
    bool known = count.op == OP_CONSTANT;
    if (size < 0 || (known && count.number < 0))
        diag_warning(&as->diag, as->statement, "the %s %" PRId64 " is negative; '.fill' is ignored",
                     size < 0 ? "size" : "count", size < 0 ? size : count.number);
    if (size <= 0 || (known && count.number <= 0) || (value && !emit_allows_contents(as)))
        return;

    /* The value has at most four bytes, which come first in either byte order. */
    struct fill fill = make_fill(as, value, size < 4 ? (unsigned)size : 4);
    fill.size = (uint8_t)size;
    emit_fill(as, &count, &fill);
}

/* A fill value that is wider than a byte or not known yet is stored as data, count times. */
static void store_copies(struct assembler *as, struct expression *count, struct expression *value,
                         unsigned size)
{
    enum { MOST_COPIES = 1024 };
    if (!parse_require_constant(as, count, "with such a fill value, the count"))
        return;
    if (count->number < 0 || count->number > MOST_COPIES) {
        diag_error(&as->diag, count->where,
                   "with such a fill value, the count %" PRId64 " must be between 0 and %d",
                   count->number, MOST_COPIES);
        diag_help(&as->diag, "use '.fill count, size, value', or '.rept'");
        return;
    }
    for (int64_t i = 0; i < count->number; i++)
        data_store(as, value, size);
}

/* .space count[, value], where count is in units of `size` bytes. */
static void read_space(struct assembler *as, int size)
{
    struct expression count;
    struct expression value = expression_constant(0);
    emit_flush(as);
    if (!read_count(as, &count))
        return;
    if (scan_accept(as, ','))
        parse_expression(as, &value);
    if (value.op == OP_INVALID)
        return;

    bool is_byte = value.op == OP_CONSTANT && value.number >= -0x80 && value.number <= 0xFF &&
                   (size == 1 || value.number == 0);
    if (!is_byte && !as->in_struct && as->current->section->type != SHT_NOBITS) {
        store_copies(as, &count, &value, (unsigned)size);
        return;
    }
    if (count.op == OP_CONSTANT && count.number <= 0) {
        diag_warning(&as->diag, as->statement, "the count is %" PRId64 ", so no space is reserved",
                     count.number);
        return;
    }
    if (size > 1) {
        struct expression unit = expression_constant(size);
        count = expression_binary(OP_MULTIPLY, symbol_for(as, &count), symbol_for(as, &unit));
        count.where = as->statement;
        (void)expression_fold(as, &count);
    }
    struct fill fill = make_fill(as, is_byte ? value.number : 1, 1);
    emit_fill(as, &count, &fill);
}

void padding_org(struct assembler *as, bool takes_fill)
{
    struct expression target;
    int64_t fill = 0;
    emit_flush(as);
    parse_expression(as, &target);
    if ((target.op < OP_SYMBOL && !parse_require_constant(as, &target, "the new position")) ||
        (takes_fill && scan_accept(as, ',') &&
         !parse_optional_constant(as, &fill, "the fill value")))
        return;
    if (target.op == OP_SYMBOL && target.left->kind == SYMBOL_UNDEFINED)
        diag_warning(&as->diag, target.where, "the new position '%s' is not defined at this point",
                     symbol_display_name(as, target.left));
    emit_org(as, &target, (uint8_t)fill);
}

static void read_org(struct assembler *as, int variant)
{
    (void)variant;
    padding_org(as, true);
}

/* .nop [size]: at least one no-op, and enough to cover size bytes. */
static void read_nop(struct assembler *as, int variant)
{
    (void)variant;
    enum { LARGEST_SIZE = 1 << 20 };
    const struct isa *isa = as->isa;
    int64_t size = 0;
    if (!parse_optional_constant(as, &size, "the size") || !scan_at_end(as) ||
        !emit_allows_contents(as))
        return;
    if (!isa->settings.nop) {
        diag_error(&as->diag, as->statement, "this target's description names no no-op for '.nop'");
        return;
    }
    if (size > LARGEST_SIZE) {
        diag_error(&as->diag, as->statement, "the size %" PRId64 " is above the limit of %d", size,
                   LARGEST_SIZE);
        return;
    }
    struct span nop = source_padded(
        &as->sources, span_of(isa_string(isa, isa->mnemonics[isa->settings.nop].name)));
    emit_flush(as);
    const struct piece *first = as->current->open;
    int64_t start = subsection_offset(as->current);
    int64_t reached = start;
    int64_t before;
    do {
        before = reached;
        instruction_statement(as, nop);
        emit_flush(as);
        if (!piece_distance(first, as->current->open, &reached))
            break; /* like GNU as, at a no-op whose size layout may change */
        reached += subsection_offset(as->current);
    } while (reached > before && reached - start < size);
}

const struct directive padding_directives[] = {
    {"align", read_alignment, 1 | AS_TARGET},
    {"balign", read_alignment, 1 | IN_BYTES},
    {"balignw", read_alignment, 2 | IN_BYTES},
    {"balignl", read_alignment, 4 | IN_BYTES},
    {"p2align", read_alignment, 1},
    {"p2alignw", read_alignment, 2},
    {"p2alignl", read_alignment, 4},
    {"fill", read_fill, 0},
    {"space", read_space, 1},
    {"skip", read_space, 1},
    {"zero", read_space, 1},
    {"dcb", read_space, 2},
    {"dcb.b", read_space, 1},
    {"dcb.w", read_space, 2},
    {"dcb.l", read_space, 4},
    {"ds", read_space, 2},
    {"ds.b", read_space, 1},
    {"ds.w", read_space, 2},
    {"ds.l", read_space, 4},
    {"ds.s", read_space, 4},
    {"ds.d", read_space, 8},
    {"ds.p", read_space, 12},
    {"ds.x", read_space, 12},
    {"org", read_org, 0},
    {"nop", read_nop, 0},
    {0},
};
