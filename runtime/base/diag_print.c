/* diag_print.c - write messages to standard error, for people or as JSON.
 *
 * Each message goes out in one write, so that those of parallel jobs do not
 * mingle. Whatever the source holds, only valid UTF-8 without control
 * characters is written.
 */
#include "base/diag.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    QUOTE_BEFORE = 100, /* bytes of a long line that are shown before the caret ... */
    QUOTE_WIDTH = 160,  /* ... and in all */
    LONGEST_PIECE = 128,
};

struct page {
    size_t used;
    char bytes[16 << 10];
};

static const struct {
    const char *word, *colour;
} severities[] = {
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
    [SEVERITY_HELP] = {"help", "\033[1;32m"},
};

static void flush(struct page *page)
{
    (void)fwrite(page->bytes, 1, page->used, stderr);
    page->used = 0;
}

static char *make_room(struct page *page)
{
    if (sizeof page->bytes - page->used < LONGEST_PIECE)
        flush(page);
    return page->bytes + page->used;
}

static inline void put_bytes(struct page *page, const char *bytes, int length)
{
    memcpy(make_room(page), bytes, (size_t)length);
    page->used += (size_t)length;
}

/* For the program's own words, which are short. */
static void put(struct page *page, const char *words)
{
    put_bytes(page, words, (int)strlen(words));
}

static __attribute__((format(printf, 2, 3))) void put_format(struct page *page, const char *format,
                                                             ...)
{
    char *room = make_room(page);
    va_list arguments;
    va_start(arguments, format);
    page->used += (size_t)vsnprintf(room, LONGEST_PIECE, format, arguments);
    va_end(arguments);
}

int diag_printable_length(const char *text, const char *end)
{
    static const uint32_t least[] = {0, 0, 0xa0, 0x800, 0x10000};
    unsigned char lead = (unsigned char)*text;
    if (lead < 0x80)
        return lead >= ' ' && lead != 0x7f;
    int length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || end - text < length)
        return 0;
    uint32_t code = lead & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    return code >= least[length] && code <= 0x10ffff && (code & ~0x7ffU) != 0xd800 ? length : 0;
}

enum style { AS_TEXT, AS_BLANKS, AS_JSON };

static __attribute__((flatten)) void put_text(struct page *page, struct span text, enum style style)
{
    const char *end = text.text + text.length;
    for (const char *at = text.text; at < end;) {
        int length = diag_printable_length(at, end);
        if (style == AS_JSON && (length == 0 || *at == '"' || *at == '\\'))
            put_format(page, "\\u%04x", (unsigned char)*at);
        else if (*at == '\t')
            put_bytes(page, at, 1);
        else if (style == AS_BLANKS || !length)
            put_bytes(page, style == AS_BLANKS ? " " : "?", 1);
        else
            for (int i = 0; i < length; i++)
                put_bytes(page, at + i, 1);
        at += length ? length : 1;
    }
}

static void put_quotation(struct page *page, const struct position *position, const char *colour,
                          const char *plain)
{
    struct span line = position->text;
    size_t caret = position->column - 1 < line.length ? position->column - 1 : line.length;
    size_t start = line.length > QUOTE_WIDTH && caret > QUOTE_BEFORE ? caret - QUOTE_BEFORE : 0;
    size_t length = line.length - start < QUOTE_WIDTH ? line.length - start : QUOTE_WIDTH;

    put_format(page, "%7u | %s", position->line, start ? "..." : "");
    put_text(page, (struct span){line.text + start, length}, AS_TEXT);
    put(page, start + length < line.length ? "...\n" : "\n");
    put(page, start ? "        |    " : "        | ");
    put_text(page, (struct span){line.text + start, caret - start}, AS_BLANKS);
    put(page, colour);
    put(page, "^");
    put(page, plain);
    put(page, "\n");
}

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDERR_FILENO);
}

void diag_print_text(struct diagnostics *diag, const struct diagnostic *diagnostic)
{
    const struct position *position = &diagnostic->position;
    if (!diag->knows_terminal)
        diag->coloured = wants_colour();
    diag->knows_terminal = true;
    bool coloured = diag->coloured;
    const char *colour = coloured ? severities[diagnostic->severity].colour : "";
    const char *plain = coloured ? "\033[0m" : "";
    struct page page;
    page.used = 0;

    put(&page, coloured ? "\033[1m" : "");
    if (position->file) {
        put_text(&page, span_of(position->file), AS_TEXT);
        put_format(&page, ":%u:%u: ", position->line, position->column);
    } else if (diagnostic->severity == SEVERITY_ERROR || diagnostic->severity == SEVERITY_WARNING) {
        put_text(&page, span_of(diag->program), AS_TEXT);
        put(&page, ": ");
    } else {
        put(&page, "  ");
    }
    const char *const heading[] = {colour, severities[diagnostic->severity].word, ":", plain, " "};
    for (size_t i = 0; i < sizeof heading / sizeof *heading; i++)
        put(&page, heading[i]);
    put_text(&page, span_of(diagnostic->message), AS_TEXT);
    put(&page, "\n");
    if (position->file && !diagnostic->is_trace)
        put_quotation(&page, position, colour, plain);
    flush(&page);
}

void diag_print_json(struct diagnostics *diag, const struct diagnostic *diagnostic)
{
    (void)diag;
    const struct position *position = &diagnostic->position;
    struct page page;
    page.used = 0;

    put_format(&page, "{\"severity\": \"%s\", ", severities[diagnostic->severity].word);
    if (position->file) {
        put(&page, "\"file\": \"");
        put_text(&page, span_of(position->file), AS_JSON);
        put_format(&page, "\", \"line\": %u, \"column\": %u, ", position->line, position->column);
    }
    put(&page, "\"message\": \"");
    put_text(&page, span_of(diagnostic->message), AS_JSON);
    put(&page, "\"}\n");
    flush(&page);
}
