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

/* Every text ends in a newline, at end[-1]. This many readable bytes follow, the first a NUL. */
enum { SOURCE_PADDING = 64 };

/* The name of the source that is read from standard input. */
#define SOURCE_STANDARD_INPUT "{standard input}"

struct source {
    const char *name; /* of the file, or of the macro that was expanded */
    const char *text;
    const char *end;
    location start;      /* of text[0] */
    location parent;     /* the statement that included or expanded this, or NOWHERE */
    location origin;     /* for an expansion, where its first line is written; else NOWHERE */
    bool is_macro;       /* an expansion, and not that of a loop */
    struct lines *lines; /* what is known of its lines; NULL until someone asks */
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
    uint32_t column;  /* in bytes, from 1 */
    struct span text; /* the whole line, without its end */
};

/* A file that has been read, or only named; then device and inode are 0. */
struct input_file {
    const char *path; /* NULL for standard input */
    uint64_t device, inode;
    char *mapping; /* NULL unless it is large and regular */
    size_t mapping_size;
};

struct sources {
    struct arena *arena;
    VEC(struct source *) all;     /* by start */
    VEC(struct input_file) files; /* in the order read, with repeats */
    char *spare;                  /* room for short texts, which share their padding */
    size_t spare_size;
};

void sources_init(struct sources *sources, struct arena *arena);
void sources_release(struct sources *sources);

/* Reads a file, pipe or device; "-" is standard input. Returns NULL with errno set.
 * A UTF-8 byte-order mark is dropped. Ask source_flaw() before reading the text. */
const struct source *source_open(struct sources *sources, const char *path, location parent);

/* NULL for plain text; otherwise what is wrong and the way out, to follow the file's name:
 * "is UTF-16; save it as UTF-8". */
const char *source_flaw(const struct source *source);

/* The exact bytes of a file, which get no locations. Returns false with errno set. */
bool source_load_bytes(struct sources *sources, const char *path, struct span *bytes);
bool source_load_descriptor(struct sources *sources, int fd, struct span *bytes);

/* A copy with the padding of a source, for what takes a word of one. */
struct span source_padded(struct sources *sources, struct span text);

/* The path of the first file called name: in the working directory, then in each of the
 * directories. If there is none, name itself. */
const char *source_search(struct sources *sources, struct span name, const char *const *directories,
                          size_t count);

/* Copies text into the space. Returns NULL if the space is full. */
struct source *source_add(struct sources *sources, const char *name, struct span text,
                          location parent, location origin);

/* Says that reading has passed from one place to another. If they are in a mapped file, the
 * pages between stop counting as memory in use; they stay readable. */
void source_passed(struct sources *sources, const char *from, const char *to);

/* The text that holds a location other than NOWHERE. */
struct source *source_at(const struct sources *sources, location where);

/* A line marker: the line after the one that holds `where` is `line` of `file`. Only a marker
 * beyond those that its file has already is recorded. */
void source_mark(struct sources *sources, location where, struct span file, uint32_t line);

/* `.file "name"`: replaces the name that a marker gave, if one is in force, from the next line
 * on; and adds name to the files that the output depends on. */
void source_rename(struct sources *sources, location where, const char *name);

/* `.line N`: the line that holds `where` counts as N, if a marker or .file has named the file. */
void source_renumber(struct sources *sources, location where, uint32_t line);

/* In an expansion, file and line are where the text was written, and the rest is as expanded. */
struct position source_position(struct sources *sources, location where);

/* The same without column and text, so its cost does not depend on the line's length. */
struct position source_line(struct sources *sources, location where);

/* The same for debug information: a macro's lines count as that of its outermost call, unless
 * the macro has numbered them with .file or .line. */
struct position source_debug_line(struct sources *sources, location where);

/* The line within the text itself, whatever markers say. */
uint32_t source_physical_line(struct sources *sources, location where);

#endif
