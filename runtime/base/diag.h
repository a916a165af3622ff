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

struct diagnostics {
    struct sources *sources;
    const char *program; /* stands before a message that has no location */
    jmp_buf *escape;     /* where diag_fatal() lands */
    uint32_t errors;
    uint32_t warnings;
};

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
