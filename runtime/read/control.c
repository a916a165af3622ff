/* control.c - directives that steer reading or speak to the user, and line markers. */
#include "read/reader.h"

#include "syntax/parse.h"

#include <inttypes.h>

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

bool control_is_marker(const struct assembler *as, const char *at)
{
    return *at == '#' && scan_is(as, *past_blanks(as, at + 1), CHARACTER_DIGIT);
}

void control_marker(struct assembler *as)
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

static void read_include(struct assembler *as, int unused)
{
    (void)unused;
    struct span name;
    if (!scan_string(as, &name, "a file's name in quotes"))
        return;
    const char *path = source_search(&as->sources, name, as->options->include_directories.items,
                                     as->options->include_directories.count);
    uint32_t files_before = as->sources.files.count;
    const struct source *source = read_open(as, span_is(name, "-") ? "./-" : path, as->statement);
    if (source) {
        frame_enter_file(as, source);
    } else if (as->sources.files.count == files_before && path[0] != '/') {
        diag_help(&as->diag, "it is looked for in the working directory, then in each -I folder");
    }
}

static void read_end(struct assembler *as, int unused)
{
    (void)unused;
    scan_skip_statement(as);
    frame_request(as, REQUEST_END);
}

static void read_print(struct assembler *as, int unused)
{
    (void)unused;
    struct span text;
    if (scan_string(as, &text, "a string") && as->reader->print)
        as->reader->print(text);
}

static void read_message(struct assembler *as, int severity)
{
    struct span text = span_of(severity == SEVERITY_ERROR ? "the source has an .error here"
                                                          : "the source has a .warning here");
    if (!scan_at_end(as) && !scan_string(as, &text, "a message in quotes"))
        return;
    (severity == SEVERITY_ERROR ? diag_error : diag_warning)(&as->diag, as->statement, "%.*s",
                                                             TEXT_OF(text));
}

static void read_err(struct assembler *as, int unused)
{
    (void)unused;
    diag_error(&as->diag, as->statement, "the source has an .err here");
}

static void read_fail(struct assembler *as, int unused)
{
    enum { FIRST_WARNING = 500 };
    (void)unused;
    int64_t code = 0;
    if (scan_at_end(as) || parse_constant(as, &code, "the code of .fail"))
        (code < FIRST_WARNING ? diag_error : diag_warning)(
            &as->diag, as->statement, "the source has .fail %" PRId64 " here", code);
}

static void read_abort(struct assembler *as, int unused)
{
    (void)unused;
    diag_fatal(&as->diag, as->statement, "the source has an .abort here");
}

const struct directive control_directives[] = {
    {"abort", read_abort, 0},
    {"end", read_end, 0},
    {"err", read_err, 0},
    {"error", read_message, SEVERITY_ERROR},
    {"fail", read_fail, 0},
    {"include", read_include, 0},
    {"line", read_line, 0},
    {"linefile", read_line_file, 0},
    {"print", read_print, 0},
    {"warning", read_message, SEVERITY_WARNING},
    {0},
};
