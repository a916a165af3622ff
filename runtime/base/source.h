/* source.h - every text that is read, laid end to end in one space of locations.
 *
 * A location is an offset into that space, so recording one costs a
 * subtraction. Lines and columns are worked out only when someone asks.
 * Texts stay readable until sources_release().
 */
#ifndef ISAGEN_BASE_SOURCE_H
#define ISAGEN_BASE_SOURCE_H

#include "base/vec.h"

typedef uint32_t location;
enum { NOWHERE = 0 };

/* Every text ends in a newline, at end[-1], and this many readable NUL bytes follow it. */
enum { SOURCE_PADDING = 64 };

struct source {
    const char *name; /* of the file, or of the macro that was expanded */
    const char *text;
    const char *end;
    location start;  /* of text[0] */
    location parent; /* the statement that included or expanded this, or NOWHERE */
    location origin; /* for an expansion, where its first line is written; else NOWHERE */
};

/* A place in a source from which reading goes on. */
struct cursor {
    const char *at;
    const char *end;
    uintptr_t bias; /* subtracted from an address to give its location */
};

static inline struct cursor source_cursor(const struct source *source)
{
    return (struct cursor){source->text, source->end, (uintptr_t)source->text - source->start};
}

static inline location cursor_location(const struct cursor *cursor, const char *at)
{
    return (location)((uintptr_t)at - cursor->bias);
}

/* A location as users know it. File and line follow line markers. */
struct position {
    const struct source *source;
    const char *file;
    uint32_t line;
    uint32_t column;  /* from 1 */
    struct span text; /* the whole line, without its end */
};

struct sources {
    struct arena *arena;
    VEC(struct source *) all; /* by start */
};

void sources_init(struct sources *sources, struct arena *arena);
void sources_release(struct sources *sources);

/* Reads a file, pipe or device; "-" is standard input. Returns NULL with errno set. */
const struct source *source_open(struct sources *sources, const char *path, location parent);

/* Copies text into the space. */
const struct source *source_add(struct sources *sources, const char *name, struct span text,
                                location parent, location origin);

struct position source_position(struct sources *sources, location where);

#endif
