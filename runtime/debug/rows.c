/* rows.c - .loc, and the rows that it and -g add to the line table.
 *
 * A .loc waits for the next instruction, unless it has a view or another .loc
 * comes first. Its column, is_stmt and isa last until they are changed.
 */
#include "debug/state.h"

#include "base/spelling.h"
#include "debug/views.h"
#include "layout/layout.h"
#include "syntax/parse.h"

#include <elf.h>
#include <inttypes.h>

enum { ONE_ROW_FLAGS = ROW_BASIC_BLOCK | ROW_PROLOGUE_END | ROW_EPILOGUE_BEGIN };

/* ---- Adding rows ---- */

static bool holds_code(struct assembler *as)
{
    const struct section *section = as->current->section;
    const uint32_t needed = SHF_ALLOC | SHF_EXECINSTR;
    if ((section->flags & needed) == needed && section->type != SHT_NOBITS && !as->in_struct)
        return true;

    struct debug *debug = as->debug;
    if (debug->format != DEBUG_DWARF && debug->rows.refused != section) {
        debug->rows.refused = section;
        diag_warning(&as->diag, as->statement,
                     "line numbers are ignored in '%s', which does not hold code",
                     as->in_struct ? ".struct" : section->name);
        diag_help(&as->diag, "put the code in a section with the flags \"ax\"");
    }
    return false;
}

static void list_section(struct assembler *as, const struct subsection *subsection)
{
    struct rows *rows = &as->debug->rows;
    void **entry =
        map_entry(&as->arena, &rows->listed, debug_key(&subsection->section, sizeof(void *)));
    if (!*entry)
        vec_push(&as->arena, &rows->sections, (struct code_section){subsection->section, NULL});
    *entry = subsection->section;
}

/* Returns the list that the row has joined, or NULL if it was dropped. */
static struct row_list *append(struct assembler *as, const struct line_row *says,
                               struct symbol *label)
{
    if (!holds_code(as))
        return NULL;
    struct row_list *list = &debug_here(as)->lines;
    if (list->rows.count == 0)
        list_section(as, as->current);

    struct row *row = vec_add(&as->arena, &list->rows);
    row->says = *says;
    if (label) {
        row->label = label;
        row->says.flags |= ROW_HAS_LABEL;
    } else {
        row->piece = as->current->open;
        row->offset = subsection_offset(as->current);
    }
    return list;
}

/* Where the linker relaxes code, GNU as names each row's position, and -L shows the names. So do
 * the relocations of steps in a mergeable section, which cannot name the section instead. */
static struct symbol *visible_label(struct assembler *as)
{
    uint32_t number = as->debug->rows.label_count++;
    bool is_shown = as->options->keep_locals || as->current->section->flags & SHF_MERGE;
    if (!is_shown || !layout_linker_relaxes(as) || as->in_struct)
        return NULL;
    const char *name = arena_format(&as->arena, ".Loc.%u", number);
    return symbol_define_label(as, name_of(name), as->statement);
}

static struct row_list *add_row(struct assembler *as, const struct line_row *row)
{
    struct rows *rows = &as->debug->rows;
    if (row->line == 0)
        return NULL;
    if (as->debug->format == DEBUG_DWARF) {
        if (row->line == rows->last_line && row->file == rows->last_file)
            return NULL;
        rows->last_line = row->line;
        rows->last_file = row->file;
    }
    return append(as, row, visible_label(as));
}

void debug_add_row(struct assembler *as, const struct line_row *row)
{
    add_row(as, row);
}

bool debug_makes_rows(const struct assembler *as)
{
    return as->debug->format == DEBUG_DWARF;
}

bool debug_take_row(struct assembler *as, struct line_row *row)
{
    struct rows *rows = &as->debug->rows;
    *row = rows->current;
    if (as->debug->format == DEBUG_DWARF) {
        struct position position = source_debug_line(&as->sources, as->statement);
        row->file = files_source(as, position.file);
        row->line = position.line;
        return true;
    }
    if (!rows->pending)
        return false;
    rows->pending = false;
    rows->current.flags &= ~ONE_ROW_FLAGS;
    rows->current.discriminator = 0;
    return true;
}

static struct row_list *add_pending_row(struct assembler *as)
{
    struct line_row row;
    debug_take_row(as, &row);
    return add_row(as, &row);
}

void debug_label(struct assembler *as, struct symbol *label)
{
    struct debug *debug = as->debug;
    if (!debug->rows.mark_labels || label->kind != SYMBOL_LABEL ||
        !(as->current->section->flags & SHF_EXECINSTR))
        return;
    if (debug->files.numbered.count == 0 && debug->format != DEBUG_DWARF)
        return;
    struct line_row row;
    debug_take_row(as, &row);
    row.flags |= ROW_BASIC_BLOCK;
    append(as, &row, label);
}

/* ---- .loc ---- */

enum loc_option { LOC_VIEW, LOC_IS_STMT, LOC_DISCRIMINATOR, LOC_ISA, LOC_FLAG };

static const struct loc_word {
    const char *name;
    uint8_t length;
    uint8_t option;
    uint8_t flag;
} loc_words[] = {
#define WORD(name) name, sizeof(name) - 1
    {WORD("view"), LOC_VIEW, 0},
    {WORD("is_stmt"), LOC_IS_STMT, 0},
    {WORD("discriminator"), LOC_DISCRIMINATOR, 0},
    {WORD("isa"), LOC_ISA, 0},
    {WORD("basic_block"), LOC_FLAG, ROW_BASIC_BLOCK},
    {WORD("prologue_end"), LOC_FLAG, ROW_PROLOGUE_END},
    {WORD("epilogue_begin"), LOC_FLAG, ROW_EPILOGUE_BEGIN},
#undef WORD
};

enum { LOC_WORD_COUNT = sizeof loc_words / sizeof loc_words[0] };

static const struct loc_word *read_loc_word(struct assembler *as)
{
    location where = scan_location(as);
    struct span written = scan_span(as);
    for (unsigned i = 0; i < LOC_WORD_COUNT; i++)
        if (span_equals(written, (struct span){loc_words[i].name, loc_words[i].length}))
            return &loc_words[i];

    struct spelling spelling = spelling_start(written);
    for (unsigned i = 0; i < LOC_WORD_COUNT; i++)
        spelling_offer(&spelling, loc_words[i].name);
    diag_error(&as->diag, where, "'.loc' has no option '%.*s'", TEXT_OF(written));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
    else
        diag_help(&as->diag, "its options are basic_block, prologue_end, epilogue_begin, is_stmt, "
                             "isa, discriminator and view");
    return NULL;
}

/* Reads a switch, or else any number that is not negative. */
static bool read_setting(struct assembler *as, const char *what, bool is_switch, uint32_t *setting)
{
    int64_t value;
    scan_peek(as);
    location where = scan_location(as);
    if (!debug_read_constant(as, &value, what))
        return false;
    if (value < 0 || (is_switch && value > 1)) {
        diag_error(&as->diag, where, "%s is %" PRId64 ", but must be 0 or %s", what, value,
                   is_switch ? "1" : "more");
        return false;
    }
    *setting = (uint32_t)value;
    return true;
}

static bool read_loc_option(struct assembler *as, struct line_row *row, struct view_request *view)
{
    const struct loc_word *word = read_loc_word(as);
    uint32_t is_statement;
    if (!word)
        return false;
    switch ((enum loc_option)word->option) {
    case LOC_VIEW:
        return views_read(as, view);
    case LOC_IS_STMT:
        if (!read_setting(as, "the value of 'is_stmt'", true, &is_statement))
            return false;
        row->flags = (row->flags & ~ROW_STATEMENT) | (is_statement ? ROW_STATEMENT : 0);
        return true;
    case LOC_DISCRIMINATOR:
        return read_setting(as, "the discriminator", false, &row->discriminator);
    case LOC_ISA:
        return read_setting(as, "the value of 'isa'", false, &row->isa);
    case LOC_FLAG:
        row->flags |= word->flag;
        break;
    }
    return true;
}

static void read_loc(struct assembler *as, int variant)
{
    (void)variant;
    struct rows *rows = &as->debug->rows;
    if (rows->pending)
        add_pending_row(as);

    int64_t file, line, column = rows->current.column;
    scan_peek(as);
    location where = scan_location(as);
    if (!parse_constant(as, &file, "the file number") ||
        !debug_read_constant(as, &line, "the line number") || !files_require(as, file, where))
        return;
    if (scan_is(as, scan_peek(as), CHARACTER_DIGIT) && !parse_constant(as, &column, "the column"))
        return;

    struct line_row row = rows->current;
    row.file = (uint32_t)file;
    row.line = (uint32_t)line;
    row.column = (uint32_t)column;
    struct view_request view = {0};
    while (scan_is(as, scan_peek(as), CHARACTER_NAME_START))
        if (!read_loc_option(as, &row, &view))
            return;

    rows->current = row;
    rows->pending = true;
    as->debug->place.named_by = PLACE_LOC;
    if (rows->first_loc == NOWHERE)
        rows->first_loc = as->statement;
    if (view.where != NOWHERE) {
        struct row_list *list = add_pending_row(as);
        if (list)
            views_grant(as, list, &view);
    }
}

static void read_loc_mark_labels(struct assembler *as, int variant)
{
    (void)variant;
    uint32_t on;
    if (read_setting(as, "the operand of '.loc_mark_labels'", true, &on))
        as->debug->rows.mark_labels = on;
}

const struct directive rows_directives[] = {
    {"loc", read_loc, 0},
    {"loc_mark_labels", read_loc_mark_labels, 0},
    {0},
};

/* ---- All the rows ---- */

bool rows_next_list(struct row_walk *walk)
{
    const struct section *section = walk->section;
    while (walk->next_subsection < section->subsections.count) {
        struct debug_subsection *record =
            debug_find(walk->as, section->subsections.items[walk->next_subsection++]);
        if (record && record->lines.rows.count > 0) {
            walk->list = &record->lines;
            walk->next_row = 0;
            return true;
        }
    }
    return false;
}

/* As in GNU as, the sections stay listed, and so among the unit's address ranges. */
void rows_forget(struct assembler *as)
{
    vec_each (code, &as->debug->rows.sections)
        for (struct row_walk walk = rows_walk(as, code->section); rows_next_list(&walk);)
            walk.list->rows.count = 0;
}

void rows_prepare(struct assembler *as)
{
    vec_each (code, &as->debug->rows.sections) {
        const struct subsection *last = code->section->subsections.items[0];
        vec_each (subsection, &code->section->subsections)
            if ((*subsection)->number > last->number)
                last = *subsection;
        code->end = symbol_at(as, last->open, subsection_offset(last));
    }
}
