/* position.c - from a location to a file, line and column.
 *
 * Newlines are counted only on demand. Each file remembers the last answer,
 * which serves questions asked in order, and the count at the start of each
 * block so far, which serves all others.
 */
#include "base/source.h"

enum { BLOCK = 1024 };

struct marker {
    const char *file;
    uint32_t offset;        /* within the marker's own line */
    uint32_t line;          /* of the line after it */
    uint32_t physical_line; /* of the marker; 0 until it is needed */
};

struct lines {
    VEC(uint32_t) before_block; /* newlines before each block */
    VEC(struct marker) markers; /* by offset */
    uint32_t last_offset, last_count;
    const char *renamed; /* by .file, or NULL */
};

static uint32_t count_newlines(const char *at, const char *end)
{
    uint32_t count = 0;
    while (end - at >= LETTERS_IN_VECTOR) {
        letters_flags found = {0};
        for (int round = 0; round < LETTERS_MOST_SUMMED && end - at >= LETTERS_IN_VECTOR; round++) {
            found -= letters_at(at) == '\n';
            at += LETTERS_IN_VECTOR;
        }
        count += letters_sum(found);
    }
    for (; at < end; at++)
        count += *at == '\n';
    return count;
}

static struct lines *lines_of(struct sources *sources, struct source *source)
{
    if (!source->lines)
        source->lines = arena_new(sources->arena, struct lines);
    return source->lines;
}

static uint32_t newlines_before(struct sources *sources, struct source *source, uint32_t offset)
{
    struct lines *lines = lines_of(sources, source);
    if (offset < lines->last_offset || offset - lines->last_offset > BLOCK) {
        uint32_t block = offset / BLOCK;
        if (lines->before_block.count == 0)
            vec_push(sources->arena, &lines->before_block, 0);
        while (lines->before_block.count <= block) {
            const char *end = source->text + (size_t)lines->before_block.count * BLOCK;
            vec_push(sources->arena, &lines->before_block,
                     *vec_last(&lines->before_block) + count_newlines(end - BLOCK, end));
        }
        lines->last_offset = block * BLOCK;
        lines->last_count = lines->before_block.items[block];
    }
    lines->last_count += count_newlines(source->text + lines->last_offset, source->text + offset);
    lines->last_offset = offset;
    return lines->last_count;
}

/* The offset of a location in its text; the text's end counts as its last newline. */
static uint32_t offset_in(const struct source *source, location where)
{
    uint32_t last = (uint32_t)(source->end - source->text) - 1;
    return where - source->start < last ? where - source->start : last;
}

uint32_t source_physical_line(struct sources *sources, location where)
{
    struct source *source = source_at(sources, where);
    return newlines_before(sources, source, offset_in(source, where)) + 1;
}

void source_mark(struct sources *sources, location where, struct span file, uint32_t line)
{
    struct source *source = source_at(sources, where);
    struct lines *lines = lines_of(sources, source);
    struct marker last = {.file = source->name};
    if (lines->markers.count)
        last = *vec_last(&lines->markers);
    uint32_t offset = offset_in(source, where);
    if (lines->markers.count && last.offset >= offset)
        return;
    if (file.length == 0) { /* GCC ends inline assembly so, to return to the real place */
        if (source->origin)
            return;
        file = span_of(source->name);
        line = source_physical_line(sources, where) + 1;
    }
    const char *name = span_is(file, last.file) ? last.file : arena_copy(sources->arena, file);
    vec_push(sources->arena, &lines->markers,
             (struct marker){.file = name, .offset = offset, .line = line});
}

static uint32_t marker_line(struct sources *sources, struct source *source, struct marker *marker)
{
    if (!marker->physical_line)
        marker->physical_line = newlines_before(sources, source, marker->offset) + 1;
    return marker->physical_line;
}

/* The last marker above a line, or NULL. */
static struct marker *marker_above(struct sources *sources, struct source *source, uint32_t line)
{
    if (!source->lines)
        return NULL;
    struct marker *markers = source->lines->markers.items;
    uint32_t low = 0;
    uint32_t high = source->lines->markers.count;
    if (high && marker_line(sources, source, &markers[high - 1]) < line)
        low = high;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (marker_line(sources, source, &markers[middle]) < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &markers[low - 1] : NULL;
}

struct position source_line(struct sources *sources, location where)
{
    if (where == NOWHERE)
        return (struct position){0};
    struct source *source = source_at(sources, where);
    struct position position = {.source = source, .line = 1};

    /* An expansion has the lines of the text that it was made from, one for one. */
    for (;;) {
        uint32_t offset = offset_in(source, where);
        position.line += source->origin && offset < BLOCK
                             ? count_newlines(source->text, source->text + offset)
                             : newlines_before(sources, source, offset);
        const struct marker *marker = marker_above(sources, source, position.line);
        if (marker) {
            position.file = marker->file;
            position.line += marker->line - marker->physical_line - 1;
            return position;
        }
        if (!source->origin) {
            position.file = source->name;
            return position;
        }
        where = source->origin;
        source = source_at(sources, where);
    }
}

struct position source_debug_line(struct sources *sources, location where)
{
    struct source *source = source_at(sources, where);
    bool numbers_itself = source->origin && source->lines &&
                          marker_above(sources, source, source_physical_line(sources, where));
    for (; !numbers_itself && source->parent; source = source_at(sources, source->parent))
        if (source->is_macro)
            where = source->parent;
    return source_line(sources, where);
}

void source_rename(struct sources *sources, location where, const char *name)
{
    struct source *source = source_at(sources, where);
    struct lines *lines = lines_of(sources, source);
    lines->renamed = arena_copy(sources->arena, span_of(name));
    vec_push(sources->arena, &sources->files, (struct input_file){.path = lines->renamed});
    if (lines->markers.count || source->origin)
        source_mark(sources, where, span_of(name), source_line(sources, where).line + 1);
}

void source_renumber(struct sources *sources, location where, uint32_t line)
{
    struct source *source = source_at(sources, where);
    const struct lines *lines = lines_of(sources, source);
    const char *file =
        lines->markers.count || source->origin ? source_line(sources, where).file : lines->renamed;
    if (file)
        source_mark(sources, where, span_of(file), line + 1);
}

struct position source_position(struct sources *sources, location where)
{
    struct position position = source_line(sources, where);
    const struct source *source = position.source;
    if (!source)
        return position;

    const char *at = source->text + offset_in(source, where);
    const char *start = memrchr(source->text, '\n', (size_t)(at - source->text));
    start = start ? start + 1 : source->text;
    const char *end = memchr(at, '\n', (size_t)(source->end - at));
    if (end > start && end[-1] == '\r')
        end--;
    position.column = (uint32_t)(at - start) + 1;
    position.text = (struct span){start, (size_t)(end - start)};
    return position;
}
