/* marker.c - line markers, .linefile and .line, which say where the source came from. */
#include "read/reader.h"

#include "syntax/parse.h"

static const char *past_blanks(const struct assembler *as, const char *at)
{
    while (scan_is(as, *at, CHARACTER_BLANK))
        at++;
    return at;
}

/* Whether `"file" flags` comes next and fills the rest of the line. */
static bool names_file(const struct assembler *as, const char *at)
{
    if (*at != '"')
        return false;
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
        if (*at == '\n')
            return false;
    }
    for (at++; scan_is(as, *at, CHARACTER_BLANK | CHARACTER_DIGIT);)
        at++;
    return scan_is(as, *at, CHARACTER_END);
}

/* Reads `12 "file" flags`. Anything else is a comment, so this reports nothing. */
static void read_marker(struct assembler *as, const char *at)
{
    at = past_blanks(as, at);
    const char *digits = at;
    uint64_t line = 0;
    for (; scan_is(as, *at, CHARACTER_DIGIT) && line <= INT32_MAX; at++)
        line = line * 10 + (uint64_t)(*at - '0');
    if (at == digits || line > INT32_MAX || (*digits == '0' && at - digits > 1) ||
        !names_file(as, past_blanks(as, at)))
        return;

    const char *start = as->in.at;
    struct span file;
    as->in.at = at;
    if (!source_at(&as->sources, scan_location(as))->is_macro &&
        scan_string(as, &file, "a file's name"))
        source_mark(&as->sources, scan_location(as), file, (uint32_t)line);
    as->in.at = start;
}

bool marker_starts(const struct assembler *as, const char *at)
{
    return *at == '#' && scan_is(as, *past_blanks(as, at + 1), CHARACTER_DIGIT);
}

void marker_note(struct assembler *as)
{
    const char *at = as->in.at;
    if (at == vec_last(&as->reader->frames)->start || at[-1] == '\n')
        read_marker(as, at + 1);
}

static void read_line_file(struct assembler *as, int unused)
{
    (void)unused;
    read_marker(as, as->in.at);
    scan_skip_statement(as);
}

static void read_line(struct assembler *as, int unused)
{
    (void)unused;
    int64_t line = 0;
    if (parse_optional_constant(as, &line, "the line's number") && line >= 0 && line < INT32_MAX)
        source_renumber(&as->sources, as->statement, (uint32_t)line);
}

const struct directive marker_directives[] = {
    {"line", read_line, 0},
    {"linefile", read_line_file, 0},
    {0},
};
