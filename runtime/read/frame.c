/* frame.c - the stack of files, expansions and loops, and the limits on them.
 *
 * Expanded text is kept to the end, as messages may quote it; a plain .rept
 * reads its body again where it stands. Both kinds of growth are counted, so
 * a source that would never end is refused within seconds.
 */
#include "read/reader.h"

#include <errno.h>

#ifndef ISAGEN_LIMIT_UNIT
#define ISAGEN_LIMIT_UNIT (1 << 20) /* the bytes in a MiB; fewer in a fuzz target */
#endif

enum {
    DEEPEST_INCLUDE = 200,
    DEEPEST_EXPANSION = 10000,
    MOST_KEPT_MIB = 512,
    MOST_REPLAYED_MIB = 1024,
    FAIR_SAMPLE = 64 * ISAGEN_LIMIT_UNIT,
    INCLUDE_COST = 1024, /* in bytes kept, so that includes cannot multiply without end */
    WINDOW = 512 << 10,  /* of a file, read between two releases of its pages */
};

const struct source *read_open(struct assembler *as, const char *path, location parent)
{
    const struct source *source = source_open(&as->sources, path, parent);
    if (!source) {
        diag_error(&as->diag, parent, "cannot read '%s': %s", path, strerror(errno));
        return NULL;
    }
    const char *flaw = source_flaw(source);
    if (flaw) {
        diag_error(&as->diag, parent, "'%s' %s", source->name, flaw);
        return NULL;
    }
    return source;
}

void frame_request(struct assembler *as, enum request request)
{
    as->reader->request = request;
    as->reader->limit = 0;
}

static void request_entry(struct assembler *as, struct frame frame)
{
    frame.start = frame.resume.at;
    frame.opened = as->statement;
    frame.replayed = as->reader->replayed;
    frame.conditions = as->reader->conditions.count;
    as->reader->entering = frame;
    frame_request(as, REQUEST_ENTER);
}

static void check_depth(struct assembler *as, const char *name)
{
    if (as->reader->expansion_depth >= DEEPEST_EXPANSION)
        diag_fatal(&as->diag, as->statement,
                   "'%s' is nested in %d macros and loops, which is the limit; "
                   "a macro that calls itself needs a condition that ends it",
                   name, DEEPEST_EXPANSION);
}

/* Ends the assembly unless there is room to read size bytes so many more times. */
static void check_replay(struct assembler *as, location loop, uint64_t size, uint64_t rounds)
{
    uint64_t room = ((uint64_t)MOST_REPLAYED_MIB * ISAGEN_LIMIT_UNIT) - as->reader->replayed;
    if (size && rounds > room / size)
        diag_fatal(&as->diag, loop,
                   "repeated text would pass the limit of %d MiB; for data, use .fill or .space",
                   MOST_REPLAYED_MIB);
}

static void warn_of_multibyte(struct assembler *as, const struct source *source)
{
    struct cursor cursor = source_cursor(source);
    for (const char *at = source->text; at < source->end; at++) {
        if (*at & 0x80) {
            diag_warning(&as->diag, cursor_location(&cursor, at),
                         "multibyte character (byte 0x%02x) in the input", (unsigned char)*at);
            at = rawmemchr(at, '\n');
        }
    }
}

void frame_enter_file(struct assembler *as, const struct source *source)
{
    if (as->reader->include_depth > DEEPEST_INCLUDE)
        diag_fatal(&as->diag, as->statement,
                   "includes are nested %d deep, which is the limit; does '%s' include itself?",
                   DEEPEST_INCLUDE, source->name);
    if (source->parent)
        frame_count_kept(as, INCLUDE_COST);
    if (as->options->multibyte == MULTIBYTE_WARN)
        warn_of_multibyte(as, source);
    request_entry(as, (struct frame){.resume = source_cursor(source), .end = source->end});
}

void frame_enter_replay(struct assembler *as, struct cursor body, const char *end, uint64_t rounds)
{
    if (rounds == 0 || body.at == end)
        return;
    check_depth(as, ".rept");
    check_replay(as, as->statement, (uint64_t)(end - body.at), rounds);
    as->reader->replayed += (uint64_t)(end - body.at) * rounds;
    request_entry(
        as, (struct frame){.resume = body, .end = end, .rounds = rounds - 1, .kind = FRAME_LOOP});
}

void frame_check_room(struct assembler *as, uint64_t size)
{
    if (size > ((uint64_t)MOST_KEPT_MIB * ISAGEN_LIMIT_UNIT) - as->reader->kept)
        diag_fatal(&as->diag, as->statement,
                   "macros, loops and includes have expanded to %d MiB of text, which is the limit",
                   MOST_KEPT_MIB);
}

void frame_count_kept(struct assembler *as, uint64_t size)
{
    frame_check_room(as, size);
    as->reader->kept += size;
}

struct source *frame_keep(struct assembler *as, const char *name, location origin)
{
    struct span text = text_span(&as->reader->expansion);
    frame_count_kept(as, text.length + sizeof(struct source));
    struct source *source = source_add(&as->sources, name, text, as->statement, origin);
    if (!source)
        diag_fatal(&as->diag, as->statement, "the input has reached 4 GiB, which is the limit");
    return source;
}

void frame_enter_expansion(struct assembler *as, enum frame_kind kind, uint32_t count)
{
    if (count == 0)
        return;
    uint32_t first = as->sources.all.count - count;
    const struct source *source = as->sources.all.items[first];
    check_depth(as, source->name);
    request_entry(as, (struct frame){.resume = source_cursor(source),
                                     .end = source->end,
                                     .rounds = count - 1,
                                     .source = first + 1,
                                     .kind = kind});
}

static uint32_t *depth_of(struct reader *reader, const struct frame *frame)
{
    return frame->kind == FRAME_FILE ? &reader->include_depth : &reader->expansion_depth;
}

static void push(struct assembler *as)
{
    struct reader *reader = as->reader;
    if (reader->frames.count)
        vec_last(&reader->frames)->resume = as->in;
    vec_push(&as->arena, &reader->frames, reader->entering);
    ++*depth_of(reader, &reader->entering);
    as->in = reader->entering.resume;
}

static void pop(struct assembler *as)
{
    struct reader *reader = as->reader;
    --*depth_of(reader, vec_last(&reader->frames));
    if (--reader->frames.count)
        as->in = vec_last(&reader->frames)->resume;
}

static void start_round(struct assembler *as, struct frame *frame)
{
    /* Once its inner loops have cost much, a loop is judged by its rounds so far. */
    uint64_t spent = as->reader->replayed - frame->replayed;
    frame->finished++;
    if (spent > FAIR_SAMPLE)
        check_replay(as, frame->opened, spent / frame->finished, frame->rounds);

    frame->rounds--;
    if (frame->source) {
        const struct source *source = as->sources.all.items[frame->source++];
        as->in = source_cursor(source);
        frame->start = source->text;
        frame->end = source->end;
    }
    as->in.at = frame->start;
}

static void grant_request(struct assembler *as)
{
    struct reader *reader = as->reader;
    enum request request = reader->request;
    reader->request = REQUEST_NONE;
    if (request == REQUEST_ENTER) {
        push(as);
    } else if (request == REQUEST_EXIT) {
        while (vec_last(&reader->frames)->kind == FRAME_FILE)
            pop(as);
        conditions_close(as, vec_last(&reader->frames)->conditions, NULL);
        pop(as);
    } else if (request == REQUEST_END) {
        while (reader->frames.count)
            pop(as);
    }
}

/* A file is read a window at a time, and the pages behind are let go. */
static const char *next_stop(struct assembler *as, struct frame *frame)
{
    if (frame->kind != FRAME_FILE || frame->end - as->in.at <= WINDOW)
        return frame->end;
    if (as->in.at - frame->start >= WINDOW) {
        source_passed(&as->sources, frame->start, as->in.at);
        frame->start = as->in.at;
    }
    return as->in.at + WINDOW;
}

bool frame_advance(struct assembler *as)
{
    struct reader *reader = as->reader;
    grant_request(as);
    while (reader->frames.count) {
        struct frame *frame = vec_last(&reader->frames);
        if (as->in.at < frame->end) {
            reader->limit = (uintptr_t)next_stop(as, frame);
            return true;
        }
        if (frame->rounds) {
            start_round(as, frame);
            continue;
        }
        if (frame->kind != FRAME_FILE)
            conditions_close(as, frame->conditions,
                             frame->kind == FRAME_MACRO ? "the macro" : "the loop");
        pop(as);
    }
    return false;
}
