/* diag.c - decide which messages are shown, and trace each to the text that the user wrote.
 *
 * Messages are formatted on the stack, so that running out of memory can be
 * reported too.
 */
#include "base/diag.h"

#include <stdio.h>

enum {
    LONGEST_MESSAGE = 2048,
    MOST_REPEATS = 100000, /* of errors that are not shown again */
    TRACE_EDGE = 3,        /* steps shown at each end of a long trace */
};

struct message {
    char text[LONGEST_MESSAGE];
};

void diag_init(struct diagnostics *diag, struct sources *sources, const char *program,
               jmp_buf *escape)
{
    *diag = (struct diagnostics){.sources = sources,
                                 .program = program,
                                 .escape = escape,
                                 .deliver = diag_print_text,
                                 .error_limit = DIAG_ERROR_LIMIT};
}

static __attribute__((format(printf, 2, 0))) void compose(struct message *message,
                                                          const char *format, va_list arguments)
{
    if ((size_t)vsnprintf(message->text, sizeof message->text, format, arguments) >=
        sizeof message->text)
        memcpy(message->text + sizeof message->text - sizeof "...", "...", sizeof "...");
}

#define COMPOSE(message, format)             \
    do {                                     \
        va_list arguments;                   \
        va_start(arguments, format);         \
        compose(message, format, arguments); \
        va_end(arguments);                   \
    } while (0)

static void deliver(struct diagnostics *diag, enum severity severity, location where,
                    const char *text)
{
    struct diagnostic diagnostic = {severity, text, source_position(diag->sources, where), false};
    diag->deliver(diag, &diagnostic);
}

static DIAG_FORMAT(3) void deliver_step(struct diagnostics *diag, location where,
                                        const char *format, ...)
{
    struct message message;
    COMPOSE(&message, format);
    struct diagnostic step = {SEVERITY_NOTE, message.text, source_position(diag->sources, where),
                              true};
    diag->deliver(diag, &step);
}

static const struct source *caller_of(const struct diagnostics *diag, const struct source *source)
{
    return source_at(diag->sources, source->parent);
}

static void trace(struct diagnostics *diag, location where)
{
    if (where == NOWHERE)
        return;
    const struct source *innermost = source_at(diag->sources, where);
    uint32_t depth = 0;
    for (const struct source *source = innermost; source->parent; source = caller_of(diag, source))
        depth++;

    const struct source *source = innermost;
    for (uint32_t step = 0; step < depth; step++, source = caller_of(diag, source)) {
        if (depth > 2 * TRACE_EDGE + 1 && step >= TRACE_EDGE && step < depth - TRACE_EDGE) {
            if (step == TRACE_EDGE)
                deliver_step(diag, NOWHERE, "(%u more levels)", depth - 2 * TRACE_EDGE);
        } else if (source->is_macro) {
            deliver_step(diag, source->parent, "in macro '%s', called here", source->name);
        } else if (source->origin) {
            deliver_step(diag, source->parent, "in the %s that starts here", source->name);
        } else {
            deliver_step(diag, source->parent, "in '%s', included here", source->name);
        }
    }
}

static bool said_lately(struct diagnostics *diag, location where, const char *text)
{
    enum { KEPT = sizeof diag->recent / sizeof diag->recent[0] };
    uint64_t digest = 0xcbf29ce484222325U ^ (uint64_t)where << 16;
    for (; *text; text++)
        digest = (digest ^ (unsigned char)*text) * 0x100000001b3U;
    for (unsigned i = 0; i < KEPT; i++)
        if (diag->recent[i] == digest)
            return true;
    diag->recent[diag->shown++ % KEPT] = digest;
    return false;
}

static void show(struct diagnostics *diag, enum severity severity, location where, const char *text)
{
    diag->dropping = false;
    deliver(diag, severity, where, text);
    trace(diag, where);
}

void diag_error(struct diagnostics *diag, location where, const char *format, ...)
{
    struct message message;
    COMPOSE(&message, format);
    diag->errors++;
    diag->dropping = said_lately(diag, where, message.text);
    diag->errors_shown += !diag->dropping;
    if (diag->error_limit && (diag->errors_shown > diag->error_limit ||
                              diag->errors - diag->errors_shown > MOST_REPEATS))
        diag_fatal(diag, NOWHERE, "stopping after %u errors", diag->errors - 1);
    if (!diag->dropping)
        show(diag, SEVERITY_ERROR, where, message.text);
}

void diag_warning(struct diagnostics *diag, location where, const char *format, ...)
{
    diag->dropping = true;
    if (diag->no_warnings)
        return;
    diag->warnings++;
    if (diag->warnings_shown > DIAG_WARNING_LIMIT)
        return;
    struct message message;
    COMPOSE(&message, format);
    if (said_lately(diag, where, message.text))
        return;
    if (diag->warnings_shown++ == DIAG_WARNING_LIMIT)
        deliver(diag, SEVERITY_NOTE, NOWHERE, "further warnings are not shown");
    else
        show(diag, SEVERITY_WARNING, where, message.text);
}

void diag_note(struct diagnostics *diag, location where, const char *format, ...)
{
    if (diag->dropping)
        return;
    struct message message;
    COMPOSE(&message, format);
    deliver(diag, SEVERITY_NOTE, where, message.text);
}

void diag_help(struct diagnostics *diag, const char *format, ...)
{
    if (diag->dropping)
        return;
    struct message message;
    COMPOSE(&message, format);
    deliver(diag, SEVERITY_HELP, NOWHERE, message.text);
}

void diag_remark(struct diagnostics *diag, location where, const char *format, ...)
{
    struct message message;
    COMPOSE(&message, format);
    show(diag, SEVERITY_NOTE, where, message.text);
}

void diag_fatal(struct diagnostics *diag, location where, const char *format, ...)
{
    struct message message;
    COMPOSE(&message, format);
    diag->errors++;
    show(diag, SEVERITY_ERROR, where, message.text);
    longjmp(*diag->escape, 1);
}

void diag_out_of_memory(void *diag)
{
    diag_fatal(diag, NOWHERE, "out of memory");
}
