/* diag.h - errors and warnings, each tied to a location.
 *
 * Report, skip the statement and carry on. A message starts in lower case,
 * has no full stop, quotes names as 'name', and says what was written, what
 * is allowed and the way out. Notes and help belong to the message before
 * them and are dropped with it.
 */
#ifndef ISAGEN_BASE_DIAG_H
#define ISAGEN_BASE_DIAG_H

#include "base/source.h"

#include <setjmp.h>

enum severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITY_HELP };

enum { DIAG_ERROR_LIMIT = 100, DIAG_WARNING_LIMIT = 1000 };

/* One line of a report. Its texts last only while it is being delivered. */
struct diagnostic {
    enum severity severity;
    const char *message;
    struct position position; /* file is NULL if it has no place */
    bool is_trace;            /* a note that says how reading reached the message's place */
};

struct diagnostics {
    struct sources *sources;
    const char *program; /* stands before a message that has no location */
    jmp_buf *escape;     /* where diag_fatal() lands, as does the error after the last allowed */
    void (*deliver)(struct diagnostics *diag, const struct diagnostic *diagnostic);
    void *context; /* for deliver() */
    uint32_t errors;
    uint32_t warnings;
    uint32_t error_limit;          /* 0 for none */
    bool no_warnings;              /* they are neither shown nor counted */
    bool knows_terminal, coloured; /* diag_print_text() finds out when it is first called */
    bool dropping;                 /* the last message was not shown */
    uint64_t recent[16];           /* digests of the last messages, so that a loop says each once */
    uint32_t shown, errors_shown, warnings_shown;
};

/* Two ways to deliver to standard error: for people, and as one JSON object a line. */
void diag_print_text(struct diagnostics *diag, const struct diagnostic *diagnostic);
void diag_print_json(struct diagnostics *diag, const struct diagnostic *diagnostic);

/* The length of the printable UTF-8 character at the start of text, or 0. */
int diag_printable_length(const char *text, const char *end);

/* Messages go to standard error until the caller chooses otherwise. */
void diag_init(struct diagnostics *diag, struct sources *sources, const char *program,
               jmp_buf *escape);

#define DIAG_FORMAT(first) __attribute__((cold, format(printf, first, (first) + 1)))

void diag_error(struct diagnostics *diag, location where, const char *format, ...) DIAG_FORMAT(3);
void diag_warning(struct diagnostics *diag, location where, const char *format, ...) DIAG_FORMAT(3);

/* Another place that bears on the last message, or NOWHERE for a further fact. */
void diag_note(struct diagnostics *diag, location where, const char *format, ...) DIAG_FORMAT(3);

/* What to do about the last message. */
void diag_help(struct diagnostics *diag, const char *format, ...) DIAG_FORMAT(2);

/* A note that stands alone, such as those of --explain-rewrites. */
void diag_remark(struct diagnostics *diag, location where, const char *format, ...) DIAG_FORMAT(3);

/* An error after which nothing can go on: a limit was passed, or memory ran out. */
_Noreturn void diag_fatal(struct diagnostics *diag, location where, const char *format, ...)
    DIAG_FORMAT(3);

/* An arena's exhausted(), with the diagnostics as its context. */
void diag_out_of_memory(void *diag);

#endif
