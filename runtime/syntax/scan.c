/* scan.c - comments, strings and names, and what to say of a character that has no place. */
#include "syntax/scan.h"

#include "syntax/number.h"

struct typographic {
    uint16_t code;
    char plain; /* what was meant, or 0 for nothing at all */
    char name[29];
};

/* What word processors and web pages put in place of ASCII. */
static const struct typographic typographics[] = {
    {0x00A0, ' ', "non-breaking space"},
    {0x00AB, '"', "left guillemet"},
    {0x00AD, 0, "soft hyphen"},
    {0x00B4, '\'', "acute accent"},
    {0x00BB, '"', "right guillemet"},
    {0x2002, ' ', "en space"},
    {0x2003, ' ', "em space"},
    {0x2007, ' ', "figure space"},
    {0x2009, ' ', "thin space"},
    {0x200A, ' ', "hair space"},
    {0x200B, 0, "zero-width space"},
    {0x200C, 0, "zero-width non-joiner"},
    {0x200D, 0, "zero-width joiner"},
    {0x200E, 0, "left-to-right mark"},
    {0x200F, 0, "right-to-left mark"},
    {0x2010, '-', "typographic hyphen"},
    {0x2011, '-', "non-breaking hyphen"},
    {0x2012, '-', "figure dash"},
    {0x2013, '-', "en dash"},
    {0x2014, '-', "em dash"},
    {0x2015, '-', "horizontal bar"},
    {0x2018, '\'', "typographic single quote"},
    {0x2019, '\'', "typographic single quote"},
    {0x201A, '\'', "typographic single quote"},
    {0x201C, '"', "typographic double quote"},
    {0x201D, '"', "typographic double quote"},
    {0x201E, '"', "typographic double quote"},
    {0x202F, ' ', "narrow non-breaking space"},
    {0x2032, '\'', "prime"},
    {0x2033, '"', "double prime"},
    {0x2060, 0, "word joiner"},
    {0x2212, '-', "minus sign"},
    {0x3000, ' ', "ideographic space"},
    {0xFEFF, 0, "byte-order mark"},
    {0xFF08, '(', "full-width parenthesis"},
    {0xFF09, ')', "full-width parenthesis"},
    {0xFF0C, ',', "full-width comma"},
    {0xFF1A, ':', "full-width colon"},
    {0xFF1B, ';', "full-width semicolon"},
};

static void classify(struct assembler *as, const char *characters, unsigned classes)
{
    for (; *characters; characters++)
        as->characters[(unsigned char)*characters] = (uint8_t)classes;
}

void scan_start(struct assembler *as)
{
    enum { LETTER = CHARACTER_NAME_START | CHARACTER_NAME };
    memset(as->characters, 0, 0x80);
    memset(as->characters + 0x80, LETTER, 0x80);
    memset(&as->characters['a'], LETTER, 26);
    memset(&as->characters['A'], LETTER, 26);
    memset(&as->characters['0'], CHARACTER_NAME | CHARACTER_DIGIT, 10);
    classify(as, "_.$", LETTER);
    classify(as, " \t\r\f", CHARACTER_BLANK | CHARACTER_GAP);
    classify(as, "+-*%<>=!&|^", CHARACTER_OPERATOR);
    classify(as, "/", CHARACTER_OPERATOR | CHARACTER_GAP);
    classify(as, "\xC2\xE2\xE3\xEF", CHARACTER_DOUBTFUL); /* the table's first bytes in UTF-8 */
    as->characters['\n'] = as->characters['\0'] = CHARACTER_END;
    classify(as, isa_string(as->isa, as->isa->settings.comment_characters), CHARACTER_END);
    classify(as, isa_string(as->isa, as->isa->settings.separators), CHARACTER_END);
}

static const struct typographic *find_typographic(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    unsigned code;
    if ((at[0] & 0xE0) == 0xC0 && (at[1] & 0xC0) == 0x80)
        code = (at[0] & 0x1FU) << 6 | (at[1] & 0x3FU);
    else if ((at[0] & 0xF0) == 0xE0 && (at[1] & 0xC0) == 0x80 && (at[2] & 0xC0) == 0x80)
        code = (at[0] & 0x0FU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
    else
        return NULL;
    for (size_t i = 0; i < sizeof typographics / sizeof typographics[0]; i++)
        if (typographics[i].code == code)
            return &typographics[i];
    return NULL;
}

bool scan_at_typographic(const struct assembler *as)
{
    return find_typographic(as->in.at) != NULL;
}

void scan_rest_of_word(struct assembler *as)
{
    while (scan_is(as, *as->in.at, CHARACTER_NAME) || scan_at_name(as))
        as->in.at += 1 + letters_leading(letters_of_names(as->in.at + 1));
}

char scan_past_slash(struct assembler *as)
{
    const char *at = as->in.at;
    while (at[0] == '/' && at[1] == '*') {
        const char *close =
            as->in.end - at > 2 ? memmem(at + 2, (size_t)(as->in.end - (at + 2)), "*/", 2) : NULL;
        if (!close)
            diag_fatal(&as->diag, cursor_location(&as->in, at),
                       "this '/*' comment is never closed; end it with '*/'");
        at = close + 2;
        while (scan_is(as, *at, CHARACTER_BLANK))
            at++;
    }
    if (at[0] == '/' && at[1] == '/' && as->isa->settings.slash_comments)
        at = rawmemchr(at, '\n');
    as->in.at = at;
    return *at;
}

bool scan_expect(struct assembler *as, char c, const char *what)
{
    if (scan_accept(as, c))
        return true;
    scan_unexpected(as, what);
    return false;
}

/* ---- Strings ---- */

/* The quote that closes the string whose text starts at `at`, or NULL. It may be lines away. */
static const char *closing_quote(const struct assembler *as, const char *at)
{
    for (; at < as->in.end; at += *at == '\\' ? 2 : 1)
        if (*at == '"')
            return at;
    return NULL;
}

static char escaped_letter(char c)
{
    switch (c) {
    case 'b':
        return '\b';
    case 'f':
        return '\f';
    case 'n':
        return '\n';
    case 'r':
        return '\r';
    case 't':
        return '\t';
    default:
        return c;
    }
}

/* *cursor is after the backslash. As in GNU as, 8 and 9 pass for octal digits. */
static char read_escape(const char **cursor)
{
    const char *at = *cursor;
    unsigned code = 0;
    if (number_digit(*at) < 10) {
        for (; at < *cursor + 3 && number_digit(*at) < 10; at++)
            code = code * 8 + number_digit(*at);
    } else if (ascii_lower(*at) == 'x') {
        for (at++; number_digit(*at) < 16; at++)
            code = code * 16 + number_digit(*at);
    } else {
        code = *at == 'v' ? '\v' : (unsigned char)escaped_letter(*at);
        at++;
    }
    *cursor = at;
    return (char)code;
}

static struct span decode(struct assembler *as, const char *at, const char *close)
{
    char *text = arena_alloc(&as->arena, (size_t)(close - at));
    size_t length = 0;
    while (at < close) {
        char c = *at++;
        text[length++] = c == '\\' ? read_escape(&at) : c;
    }
    return (struct span){text, length};
}

/* The first quote, backslash or newline. */
static const char *end_of_plain_text(const char *at)
{
    for (unsigned plain = LETTERS_IN_VECTOR; plain == LETTERS_IN_VECTOR; at += plain) {
        letters_vector text = letters_at(at);
        plain = letters_leading(~((text == '"') | (text == '\\') | (text == '\n')));
    }
    return at;
}

bool scan_string(struct assembler *as, struct span *string, const char *what)
{
    if (!scan_expect(as, '"', what))
        return false;
    const char *start = as->in.at;
    const char *close = end_of_plain_text(start);
    if (*close == '"') {
        *string = (struct span){start, (size_t)(close - start)};
        as->in.at = close + 1;
        return true;
    }

    location where = scan_location(as) - 1;
    close = closing_quote(as, close);
    if (!close) {
        diag_error(&as->diag, where, "unterminated string: no '\"' closes it");
        as->in.at = rawmemchr(start, '\n');
        return false;
    }
    if (memchr(start, '\n', (size_t)(close - start))) {
        diag_warning(&as->diag, where,
                     "unterminated string: it takes in the lines up to the next '\"'");
        diag_help(&as->diag, "close it on this line, and write \\n for a line break");
    }
    *string = decode(as, start, close);
    as->in.at = close + 1;
    return true;
}

uint8_t scan_character(struct assembler *as)
{
    const char *at = as->in.at + 1;
    bool escaped = *at == '\\';
    at += escaped;
    char c = escaped ? escaped_letter(*at) : *at;
    if (*at != '\n') /* which must still end the statement */
        at += at[1] == '\'' ? 2 : 1;
    as->in.at = at;
    return (uint8_t)c;
}

bool scan_check_name(struct assembler *as, struct span name, location where)
{
    if (name.length && !memchr(name.text, '\0', name.length))
        return true;
    diag_error(&as->diag, where, "a symbol name cannot be empty or hold a NUL character");
    return false;
}

/* In a quoted name only \" and \\ are escapes, and neighbouring strings join. */
static bool read_quoted_name(struct assembler *as, struct name *name)
{
    location where = scan_location(as);
    struct text text = {0};
    do {
        const char *at = as->in.at + 1;
        for (; *at != '"' && *at != '\n'; at++) {
            if (*at == '\\' && (at[1] == '"' || at[1] == '\\'))
                at++;
            vec_push(&as->arena, &text, *at);
        }
        as->in.at = at;
        if (*at == '\n') {
            diag_error(&as->diag, where, "unterminated symbol name: no '\"' closes it");
            return false;
        }
        as->in.at++;
    } while (scan_peek(as) == '"');

    *name = name_from(text_span(&text));
    return scan_check_name(as, text_span(&text), where);
}

bool scan_symbol_name(struct assembler *as, struct name *name, const char *what)
{
    if (scan_peek(as) == '"')
        return read_quoted_name(as, name);
    if (!scan_at_name(as)) {
        scan_unexpected(as, what);
        return false;
    }
    *name = scan_word(as);
    return true;
}

/* ---- Errors ---- */

enum { LONGEST_QUOTE = 60 };

bool scan_report_typographic(struct diagnostics *diag, location where, const char *text)
{
    const struct typographic *found = find_typographic(text);
    if (!found)
        return false;
    const char *quote = found->plain == '\'' ? "\"" : "'";
    const char *advice = !found->plain ? "delete it"
                         : found->plain == ' '
                             ? "write an ordinary space"
                             : arena_format(diag->sources->arena, "write the ASCII %s%c%s", quote,
                                            found->plain, quote);
    diag_error(diag, where, "stray non-ASCII character U+%04X (%s); %s instead", found->code,
               found->name, advice);
    return true;
}

static void explain_backslash(struct assembler *as, const struct source *source, const char *at)
{
    int length = 0;
    while (scan_is(as, at[length + 1], CHARACTER_NAME) && length < LONGEST_QUOTE)
        length++;
    if (length && source->origin)
        diag_help(&as->diag, "'%s' has no parameter '%.*s'", source->name, length, at + 1);
    else if (!source->origin)
        diag_help(&as->diag, "a backslash stands only before a parameter, inside a macro or loop; "
                             "it does not continue a line");
}

/* Help for habits from other assemblers and from C. The cursor is at what was not expected. */
static void explain_habit(struct assembler *as)
{
    const struct source *source = source_at(&as->sources, scan_location(as));
    const char *at = as->in.at;
    char before = at > source->text ? at[-1] : '\n';
    if (*at == '/' && (at[1] == '/' || before == '/'))
        diag_help(&as->diag, "'//' starts no comment on this target; write '/* ... */'");
    else if (*at == '#' && (scan_is(as, at[1], CHARACTER_DIGIT) || at[1] == '-'))
        diag_help(&as->diag, "write a number without the '#'");
    else if (*at == '\\')
        explain_backslash(as, source, at);
    else if (scan_is(as, *at, CHARACTER_NAME) && scan_is(as, before, CHARACTER_NAME))
        diag_help(&as->diag, "numbers are written as 255, 0xff, 0b11111111 or 0377");
}

void scan_unexpected(struct assembler *as, const char *what)
{
    char c = scan_peek(as);
    const char *at = as->in.at;
    location where = scan_location(as);
    if (find_typographic(at)) {
        scan_report_typographic(&as->diag, where, at);
    } else if (c == '\n') {
        diag_error(&as->diag, where, "expected %s, found the end of the line", what);
    } else if (scan_is(as, c, CHARACTER_END)) {
        bool separates = strchr(isa_string(as->isa, as->isa->settings.separators), c);
        diag_error(&as->diag, where, "expected %s, found '%c', which %s", what, c,
                   separates ? "ends the statement" : "starts a comment");
    } else if ((unsigned char)c < ' ' || c == 0x7F) {
        diag_error(&as->diag, where, "expected %s, found the control character 0x%02X", what, c);
    } else {
        uint32_t length = (uint32_t)scan_span(as).length;
        as->in.at = at;
        diag_error(&as->diag, where, "expected %s, found '%.*s%s'", what,
                   length > LONGEST_QUOTE ? LONGEST_QUOTE
                   : length               ? (int)length
                                          : 1,
                   at, length > LONGEST_QUOTE ? "..." : "");
    }
    explain_habit(as);
}

void scan_skip_statement(struct assembler *as)
{
    for (char c; !scan_is(as, c = scan_peek(as), CHARACTER_END);) {
        if (c == '\'') {
            (void)scan_character(as);
            continue;
        }
        const char *at = as->in.at + 1;
        if (c == '"') {
            while (*at != '"' && *at != '\n')
                at += at[0] == '\\' && at[1] != '\n' ? 2 : 1;
            at += *at == '"';
        }
        as->in.at = at;
    }
}
