/* debug.c - the state of debug information, and the order in which its sections appear. */
#include "debug/state.h"

#include "debug/lines.h"
#include "debug/unit.h"
#include "debug/views.h"
#include "syntax/parse.h"

const struct directive *const debug_directives[] = {
    rows_directives, files_directives, frames_directives, stabs_directives, NULL,
};

void debug_start(struct assembler *as)
{
    const struct options *options = as->options;
    struct debug *debug = arena_new(&as->arena, struct debug);
    as->debug = debug;
    debug->format = options->debug_format;
    debug->version = options->dwarf_version;
    if (debug->version == 0)
        debug->version = options->cie_version == 4 ? 4 : 3;
    debug->rows.current = (struct line_row){.file = 1, .line = 1, .flags = ROW_STATEMENT};
    debug->frames.chosen = FRAMES_EH;
}

struct name debug_key(const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ byte[i]) * 16777619U;
    return (struct name){bytes, (uint32_t)size, hash};
}

struct debug_subsection *debug_find(const struct assembler *as, const struct subsection *subsection)
{
    return map_find(&as->debug->subsections, debug_key(&subsection, sizeof(void *)));
}

struct debug_subsection *debug_enter_subsection(struct assembler *as)
{
    struct debug_subsection *record = debug_find(as, as->current);
    if (!record) {
        record = arena_new(&as->arena, struct debug_subsection);
        record->subsection = as->current;
        map_put(&as->arena, &as->debug->subsections, debug_key(&record->subsection, sizeof(void *)),
                record);
    }
    as->debug->recent = record;
    return record;
}

bool debug_take_place(struct assembler *as, const char **file, uint32_t *line)
{
    struct debug *debug = as->debug;
    bool by_loc = debug->place.named_by == PLACE_LOC;
    if (debug->place.named_by == PLACE_NONE)
        return false;
    debug->place.named_by = PLACE_NONE;
    *file = by_loc ? files_path(as, debug->rows.current.file) : debug->place.stab_file;
    *line = by_loc ? debug->rows.current.line : debug->place.stab_line;
    return *file;
}

bool debug_read_constant(struct assembler *as, int64_t *value, const char *what)
{
    *value = 0;
    return scan_at_end(as) || *as->in.at == ',' || parse_constant(as, value, what);
}

void debug_prepare(struct assembler *as)
{
    rows_prepare(as);
    views_prepare(as);
    frames_prepare(as);
}

/* The section of this name, if the source has put bytes in it. */
static const struct section *written_by_hand(struct assembler *as, const char *name)
{
    struct section *section = section_find(as, span_of(name));
    if (section)
        vec_each (subsection, &section->subsections)
            if ((*subsection)->used > 0)
                return section;
    return NULL;
}

/* A compiler writes .debug_info and leaves .debug_line to us; for hand-written code we make both.
 * GNU as gives a compiler its line table even when no row was asked for. */
static void finish_lines(struct assembler *as)
{
    const struct rows *rows = &as->debug->rows;
    const struct section *lines = written_by_hand(as, ".debug_line");
    bool has_unit = written_by_hand(as, ".debug_info");
    bool has_rows = rows->sections.count > 0;

    if (lines && has_rows && rows->first_loc != NOWHERE) {
        diag_error(&as->diag, rows->first_loc,
                   "'.loc' makes a line table, but the source writes '.debug_line' itself");
        diag_note(&as->diag, lines->where, "the section starts here");
        diag_help(&as->diag, "remove the '.loc' directives, or the contents of the section");
        return;
    }
    if (!has_rows && !has_unit)
        return;
    files_number_sources(as);
    if (!lines)
        lines_write(as);
    if (!has_unit)
        unit_write(as);
}

void debug_finish(struct assembler *as)
{
    struct subsection *current = as->current;
    views_check(as);
    stabs_finish(as);
    finish_lines(as);
    frames_write(as);
    as->current = current;
}
