/* strings.c - bytes that are given as text or taken from a file. */
#include "directives/state.h"

#include <errno.h>
#include <inttypes.h>

enum { WIDTH_MASK = 0xFF, TERMINATED = 0x100 };

static inline void store_characters(struct assembler *as, struct span text, unsigned width)
{
    if (width == 1) {
        emit_bytes(as, text.text, text.length);
        return;
    }
    for (size_t i = 0; i < text.length; i++) {
        uint8_t bytes[8];
        bytes_store(bytes, (unsigned char)text.text[i], width, as->big_endian);
        emit_bytes(as, bytes, width);
    }
}

/* `<65>` is one character. Only a lone operand is read, since `>` is an operator too. */
static bool store_numbered_character(struct assembler *as, unsigned width)
{
    struct expression code;
    parse_operand(as, &code);
    if (!parse_require_constant(as, &code, "a character code") || !scan_expect(as, '>', "'>'"))
        return false;
    store_characters(as, (struct span){&(char){(char)code.number}, 1}, width);
    return true;
}

void strings_store(struct assembler *as, unsigned width, bool terminated)
{
    while (!scan_at_end(as)) {
        struct span text;
        if (scan_accept(as, ','))
            continue;
        if (scan_accept(as, '<')) {
            if (!store_numbered_character(as, width))
                return;
            continue;
        }
        if (!scan_string(as, &text, "a string in double quotes"))
            return;
        store_characters(as, text, width);
        if (terminated && scan_peek(as) != '"')
            store_characters(as, (struct span){"", 1}, width);
    }
}

static void read_strings(struct assembler *as, int variant)
{
    emit_flush(as);
    if (as->in_struct) {
        diag_error(&as->diag, as->statement, "a string cannot be stored after '.struct'");
        diag_help(&as->diag, "reserve room with '.space', or return to a section first");
        return;
    }
    strings_store(as, variant & WIDTH_MASK, variant & TERMINATED);
}

static int base64_digit(char c)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *found = memchr(digits, c, sizeof digits - 1);
    return found ? (int)(found - digits) : -1;
}

static bool store_base64(struct assembler *as, struct span text, location where)
{
    if (text.length % 4 != 0) {
        diag_error(&as->diag, where,
                   "base64 text comes in groups of 4 characters, but this has %zu", text.length);
        diag_help(&as->diag, "pad the last group with '='");
        return false;
    }
    for (size_t at = 0; at < text.length; at += 4) {
        const char *group = text.text + at;
        unsigned count = at + 4 < text.length || group[3] != '=' ? 4 : group[2] == '=' ? 2 : 3;
        uint32_t bits = 0;
        for (unsigned i = 0; i < count; i++) {
            int digit = base64_digit(group[i]);
            if (digit < 0) {
                diag_error(&as->diag, where,
                           "character %zu of this string is not a base64 digit (A-Z a-z 0-9 + /)",
                           at + i + 1);
                return false;
            }
            bits |= (uint32_t)digit << (18 - 6 * i);
        }
        uint8_t bytes[3];
        bytes_store(bytes, bits, sizeof bytes, true);
        emit_bytes(as, bytes, count - 1);
    }
    return true;
}

static void read_base64(struct assembler *as, int variant)
{
    (void)variant;
    emit_flush(as);
    do {
        location where = operand_location(as);
        struct span text;
        if (!scan_string(as, &text, "base64 text in double quotes") ||
            !store_base64(as, text, where))
            return;
    } while (scan_accept(as, ','));
}

/* .incbin "file"[, skip[, count]] */
static void read_incbin(struct assembler *as, int variant)
{
    (void)variant;
    location where = operand_location(as);
    struct span name;
    struct span bytes;
    int64_t skip = 0;
    int64_t count = 0;
    emit_flush(as);
    if (!scan_string(as, &name, "a file name in double quotes") ||
        (scan_accept(as, ',') &&
         !parse_optional_constant(as, &skip, "the number of bytes to skip")))
        return;
    if (scan_accept(as, ',')) {
        if (!parse_optional_constant(as, &count, "the number of bytes to include"))
            return;
        if (count == 0)
            diag_warning(&as->diag, where, "a count of 0 is ignored; the whole rest is included");
    }

    const char *path = source_search(&as->sources, name, as->options->include_directories.items,
                                     as->options->include_directories.count);
    if (!source_load_bytes(&as->sources, path, &bytes)) {
        int cause = errno;
        diag_error(&as->diag, where, "cannot read '%s': %s", path, strerror(cause));
        if (cause == ENOENT)
            diag_help(&as->diag, "name the directory that holds it with -I");
        return;
    }
    int64_t size = (int64_t)bytes.length;
    if (skip < 0 || skip > size || count < 0 || count > size - skip) {
        diag_error(&as->diag, where,
                   "skip %" PRId64 " and count %" PRId64
                   " do not lie within '%s', which has %" PRId64 " bytes",
                   skip, count, path, size);
        return;
    }
    count = count ? count : size - skip;
    if (count && emit_allows_contents(as))
        memcpy(emit_space(as, (size_t)count), bytes.text + skip, (size_t)count);
}

const struct directive string_directives[] = {
    {"ascii", read_strings, 1},
    {"asciz", read_strings, 1 | TERMINATED},
    {"string", read_strings, 1 | TERMINATED},
    {"string8", read_strings, 1 | TERMINATED},
    {"string16", read_strings, 2 | TERMINATED},
    {"string32", read_strings, 4 | TERMINATED},
    {"string64", read_strings, 8 | TERMINATED},
    {"base64", read_base64, 0},
    {"incbin", read_incbin, 0},
    {0},
};
