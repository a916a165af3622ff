/* scan.h - read characters, names and strings in place at as->in.
 *
 * Text is never copied or cleaned first. Every source ends in a newline and
 * padding, so a scan that stops at the end of a statement needs no bounds
 * check. A block comment counts as a blank, and may span lines.
 */
#ifndef ISAGEN_SYNTAX_SCAN_H
#define ISAGEN_SYNTAX_SCAN_H

#include "object/assembler.h"

enum character_class {
    CHARACTER_BLANK = 1 << 0,      /* space, tab, carriage return, form feed */
    CHARACTER_NAME_START = 1 << 1, /* letters, _ . $ and most bytes from 0x80 */
    CHARACTER_NAME = 1 << 2,       /* those and digits */
    CHARACTER_DIGIT = 1 << 3,
    CHARACTER_END = 1 << 4,      /* a newline, a NUL, a separator or a comment character */
    CHARACTER_DOUBTFUL = 1 << 5, /* part of a name, unless it starts a typographic character */
    CHARACTER_OPERATOR = 1 << 6, /* starts a binary operator */
    CHARACTER_GAP = 1 << 7,      /* a blank, or a slash, which may start a comment */
};

/* Fills as->characters from the target's settings. */
void scan_start(struct assembler *as);

static inline bool scan_is(const struct assembler *as, char c, unsigned classes)
{
    return as->characters[(unsigned char)c] & classes;
}

static inline location scan_location(const struct assembler *as)
{
    return cursor_location(&as->in, as->in.at);
}

/* The cursor is at a slash. Skips block comments and blanks, or moves to the newline that ends
 * a // comment, and returns the character there. */
char scan_past_slash(struct assembler *as);

/* Skips blanks and returns the next character, without taking it. */
static inline char scan_peek(struct assembler *as)
{
    const char *at = as->in.at;
    while (scan_is(as, *at, CHARACTER_GAP)) {
        if (*at == '/')
            return scan_past_slash(as);
        as->in.at = ++at;
    }
    return *at;
}

static inline bool scan_at_end(struct assembler *as)
{
    return scan_is(as, scan_peek(as), CHARACTER_END);
}

/* Takes c if it comes next, after any blanks. */
static inline bool scan_accept(struct assembler *as, char c)
{
    if (scan_peek(as) != c)
        return false;
    as->in.at++;
    return true;
}

/* The cursor is at a doubtful byte. Whether it starts a character that looks like ASCII. */
bool scan_at_typographic(const struct assembler *as);

/* Whether a plain name starts at the cursor. Skips no blanks. */
static inline bool scan_at_name(const struct assembler *as)
{
    return scan_is(as, *as->in.at, CHARACTER_NAME_START) ||
           (scan_is(as, *as->in.at, CHARACTER_DOUBTFUL) && !scan_at_typographic(as));
}

/* The cursor is inside a word, which is long or has a rare character. Moves to its end. */
void scan_rest_of_word(struct assembler *as);

/* Takes the name characters at the cursor, which may be none. Skips no blanks. */
static inline __attribute__((always_inline)) struct span scan_span(struct assembler *as)
{
    const char *start = as->in.at;
    as->in.at += letters_leading(letters_of_names(start));
    if (__builtin_expect(scan_is(as, *as->in.at, CHARACTER_NAME | CHARACTER_DOUBTFUL), 0))
        scan_rest_of_word(as);
    return (struct span){start, (size_t)(as->in.at - start)};
}

/* Hashes what scan_span() gave. */
static inline __attribute__((always_inline)) struct name scan_name(struct span word)
{
    return name_hashed(word, true);
}

static inline struct name scan_word(struct assembler *as)
{
    return scan_name(scan_span(as));
}

/* The rest skip blanks first. They return false after reporting an error, in which `what`
 * completes "expected ...". */
bool scan_expect(struct assembler *as, char c, const char *what);

/* A plain or quoted symbol name. */
bool scan_symbol_name(struct assembler *as, struct name *name, const char *what);

/* Whether text that stood in quotes can name a symbol; reports it if not. */
bool scan_check_name(struct assembler *as, struct span name, location where);

/* A quoted string with its escapes decoded.  */
bool scan_string(struct assembler *as, struct span *string, const char *what);

/* The cursor is at a single quote. Takes a character constant and returns its value. */
uint8_t scan_character(struct assembler *as);

/* If text starts with a typographic character, says so and returns true. */
bool scan_report_typographic(struct diagnostics *diag, location where, const char *text);

/* Reports "expected WHAT, found ...", naming a pasted typographic character as such. */
void scan_unexpected(struct assembler *as, const char *what);

/* Moves to the character that ends the statement, past strings and comments, silently. */
void scan_skip_statement(struct assembler *as);

#endif
