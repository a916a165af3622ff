/* control.c - directives that steer reading or speak to the user. */
#include "read/reader.h"

#include "syntax/parse.h"

#include <inttypes.h>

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
    {"print", read_print, 0},
    {"warning", read_message, SEVERITY_WARNING},
    {0},
};
