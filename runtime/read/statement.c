/* statement.c - the statement loop.
 *
 * A statement is a label, an assignment, a directive, a macro call or an
 * instruction. Whoever reads it stops before its end; the loop complains of
 * anything left over, unless an error has been reported already.
 */
#include "read/reader.h"

#include "asm/instruction.h"
#include "asm/machine.h"
#include "debug/debug.h"
#include "directives/directives.h"
#include "layout/pass.h"
#include "read/listing.h"
#include "syntax/parse.h"

enum { TEXT_LEAD = 2048 }; /* how far ahead text is fetched */

bool statement_is_comment(const struct assembler *as, char c)
{
    for (const char *at = isa_string(as->isa, as->isa->settings.separators); *at; at++)
        if (*at == c)
            return false;
    return c != '\n' && c != '\0';
}

void statement_leave(struct assembler *as)
{
    if (statement_is_comment(as, *as->in.at))
        as->in.at = rawmemchr(as->in.at, '\n');
    as->in.at++;
}

static void announce_label(struct assembler *as, struct symbol *label)
{
    if (!label)
        return;
    passes_label(as, label);
    debug_label(as, label);
}

/* Returns false, having taken nothing, if the digits are not those of a label. */
static bool read_numbered_label(struct assembler *as)
{
    const char *start = as->in.at;
    uint64_t number = 0;
    for (; scan_is(as, *as->in.at, CHARACTER_DIGIT); as->in.at++)
        if (number <= INT32_MAX)
            number = number * 10 + (uint64_t)(*as->in.at - '0');
    bool dollar = *as->in.at == '$';
    as->in.at += dollar;
    if (!scan_accept(as, ':')) {
        as->in.at = start;
        return false;
    }
    if (number > INT32_MAX)
        diag_error(&as->diag, as->statement, "a label's number must be at most %d", INT32_MAX);
    else
        announce_label(as, parse_define_numbered_label(as, number, dollar, as->statement));
    return true;
}

static inline __attribute__((always_inline)) const struct directive *
find_directive(struct assembler *as, struct span word)
{
    const struct known_directive *known =
        &as->reader->known[dispatch_slot(dispatch_key(word, true))];
    return dispatch_knows(known, word) ? known->directive : dispatch_search(as, word);
}

static inline bool calls_macro(struct assembler *as, struct span word)
{
    return as->reader->macros.count && macro_call(as, scan_name(word));
}

static inline void read_operation(struct assembler *as, struct span word)
{
    if (word.text[0] == '.') {
        const struct directive *directive = find_directive(as, word);
        if (as->current->refuses_directives)
            diag_error(&as->diag, as->statement, "directives cannot stand inside a bundle");
        else if (directive)
            directive->read(as, directive->variant);
        else if (!calls_macro(as, word))
            dispatch_complain(as, word);
        return;
    }
    if (as->options->debug_format >= DEBUG_STABS)
        debug_statement(as);
    if (!calls_macro(as, word))
        instruction_statement(as, word);
}

/* The cursor is at what follows a name that is no operation. Returns whether another statement
 * may follow at once. */
static bool read_definition(struct assembler *as, struct name name)
{
    if (*as->in.at == ':') {
        as->reader->after_label = ++as->in.at;
        as->reader->label = symbol_define_label(as, name, as->statement);
        announce_label(as, as->reader->label);
        return true;
    }
    if (*as->in.at == '=') {
        bool lazy = *++as->in.at == '=';
        as->in.at += lazy;
        directives_assign(as, name, as->statement, lazy);
    } else {
        /* What cut a plain name short is a typographic character, which this names. */
        scan_unexpected(as, "':' or '=' after a quoted name");
    }
    return false;
}

/* The statement starts with a plain name. The result is that of read_definition(). */
static inline bool read_named(struct assembler *as)
{
    struct span word = scan_span(as);
    bool cut_short = scan_is(as, *as->in.at, CHARACTER_DOUBTFUL);
    char next = scan_peek(as);
    if (next == ':' || next == '=' || cut_short)
        return read_definition(as, scan_name(word));
    as->in.at = word.text + word.length; /* what scrubs its operands heeds the blank */
    read_operation(as, word);
    return false;
}

/* The statement starts with a quoted name. GNU as takes a blank after it only if one comes before
 * it too, or a label. The result is that of read_definition(). */
static bool read_quoted(struct assembler *as)
{
    const char *start = as->in.at;
    struct name name;
    if (!scan_symbol_name(as, &name, "a name"))
        return false;
    if (as->in.at[-1] != '"' && (*as->in.at == ':' || *as->in.at == '=') &&
        (start == source_line(&as->sources, as->statement).source->text ||
         scan_is(as, start[-1], CHARACTER_END))) {
        diag_error(&as->diag, scan_location(as),
                   "remove the blank between the quoted name and '%c'", *as->in.at);
        return false;
    }
    return read_definition(as, name);
}

/* The statement starts with anything but a plain name. The result is that of read_definition(). */
static __attribute__((noinline)) bool read_unusual(struct assembler *as, char first)
{
    if (first == '"')
        return read_quoted(as);
    if (first == '#') { /* a comment here, even where it is a sign in operands */
        marker_note(as);
        as->in.at = rawmemchr(as->in.at, '\n');
        return false;
    }
    if (scan_is(as, first, CHARACTER_DIGIT) ? read_numbered_label(as) : passes_punctuation(as))
        return true;
    scan_unexpected(as, "a label, a directive or an instruction");
    return false;
}

/* While a condition is false even a label hides the rest of its statement, as in GNU as. */
static void read_skipped(struct assembler *as, char first)
{
    if (first == '.') {
        struct span word = scan_span(as);
        char second = ascii_lower(word.text[1]);
        const struct directive *directive =
            second == 'i' || second == 'e' ? find_directive(as, word) : NULL;
        if (directive && condition_heeds(directive)) {
            directive->read(as, directive->variant);
            return;
        }
    }
    scan_skip_statement(as);
}

/* Moves past the rest of a statement, or else returns true at a brace that closes its bundle. */
static bool skip_faulty(struct assembler *as)
{
    const char *rest = as->in.at + (scan_location(as) == as->statement);
    scan_skip_statement(as);
    const char *brace = memchr(rest, '}', (size_t)(as->in.at - rest));
    if (!brace || !as->current->refuses_directives)
        return false;
    as->in.at = brace;
    return true;
}

static __attribute__((noinline)) void finish_statement(struct assembler *as, uint32_t errors_before)
{
    if (!scan_at_end(as)) {
        if (as->diag.errors == errors_before) {
            if (as->open_ended == as->statement)
                return;
            scan_unexpected(as, "the end of the statement");
        }
        if (skip_faulty(as))
            return;
    }
    statement_leave(as);
}

static inline void read_statement(struct assembler *as, struct reader *reader)
{
    if (reader->listing)
        listing_statement(as);
    prefetch(as->in.at, TEXT_LEAD);
    uint32_t errors_before = as->diag.errors;
    char first = scan_peek(as);
    as->statement = scan_location(as);

    if (scan_is(as, first, CHARACTER_END)) {
        if (first == '#')
            marker_note(as);
    } else if (reader->skipping) {
        read_skipped(as, first);
    } else if (scan_at_name(as) ? read_named(as) : read_unusual(as, first)) {
        /* Most labels have a line to themselves, and this saves a turn of the loop. */
        if (*as->in.at != '\n')
            return;
    }

    if (*as->in.at == '\n')
        as->in.at++;
    else
        finish_statement(as, errors_before);
}

void read_start(struct assembler *as, void (*print)(struct span line))
{
    as->reader = arena_new(&as->arena, struct reader);
    as->reader->alternate = as->options->alternate_macros;
    as->reader->macros.ignore_case = true;
    as->reader->unknown_words.ignore_case = true;
    as->reader->print = print;
    as->machine->guess = guess_word;
    as->reader->known = arena_array(&as->arena, struct known_directive, 1 << KNOWN_BITS);
    if (as->options->listing.parts)
        listing_start(as);
}

void read_source(struct assembler *as, const struct source *source)
{
    struct reader *reader = as->reader;
    frame_enter_file(as, source);
    while (frame_advance(as))
        while ((uintptr_t)as->in.at < reader->limit)
            read_statement(as, reader);
}

void read_finish(struct assembler *as)
{
    conditions_close(as, 0, "the input");
    if (as->reader->listing)
        listing_close(as);
}
