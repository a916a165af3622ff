/* views.c - number the rows that share an address.
 *
 * Reading settles most views, and their symbols are constants at once. Where
 * only tails lie between two rows, the view depends on layout, and layout on
 * the view, since it may be a LEB128 operand. Those symbols become constants
 * too, and we correct them whenever layout has settled until none changes.
 */
#include "debug/views.h"

#include "debug/state.h"
#include "layout/layout.h"
#include "syntax/parse.h"

#include <inttypes.h>

bool views_read(struct assembler *as, struct view_request *request)
{
    char first = scan_peek(as);
    *request = (struct view_request){.where = scan_location(as), .resets = first == '-'};
    if (first != '-' && !scan_is(as, first, CHARACTER_DIGIT)) {
        struct name name;
        if (scan_symbol_name(as, &name, "a name for the view, 0 or -0"))
            request->symbol = symbol_claim(as, name, request->where);
        return request->symbol;
    }
    int64_t number;
    if (!parse_constant(as, &number, "the view"))
        return false;
    if (number != 0)
        diag_error(&as->diag, request->where, "a view is a name, 0 or -0, not %" PRId64, number);
    return number == 0;
}

/* What the row after this one counts from. GNU as takes a view that nobody asked for as 0. */
static int64_t counted_as(const struct row *row, int64_t view)
{
    return row->says.flags & ROW_HAS_VIEW ? view : 0;
}

static int64_t view_after(const struct row *before, int64_t its_view, const struct row *row)
{
    const struct piece *from = row_piece(before);
    const struct piece *to = row_piece(row);
    int64_t distance = 0;
    if (from != to && !piece_distance(from, to, &distance))
        return piece_surely_before(from, row_offset(before), to, row_offset(row)) ? 0
                                                                                  : VIEW_UNKNOWN;
    if (distance + row_offset(row) > row_offset(before))
        return 0;
    return its_view == VIEW_UNKNOWN ? VIEW_UNKNOWN : its_view + 1;
}

/* What the newest row counts from. The first row of a subsection follows the last of another,
 * which may be yet to come; and for the second, GNU as takes that open view as 0. */
static int64_t newest_base(const struct row_list *list)
{
    if (list->rows.count <= 2)
        return list->rows.count == 1 ? VIEW_UNKNOWN : 0;
    return counted_as(vec_last(&list->rows) - 1, list->last_view);
}

static void report_false_claim(struct assembler *as, location where, int64_t view)
{
    diag_error(&as->diag, where, "this view is %" PRId64 ", not 0: an earlier row has this address",
               view);
    diag_help(&as->diag, "write 'view -0' to start again from 0");
}

static void define(struct symbol *symbol, int64_t view, location where)
{
    symbol->kind = SYMBOL_CONSTANT;
    symbol->value = view;
    symbol->where = where;
}

void views_grant(struct assembler *as, struct row_list *list, const struct view_request *request)
{
    struct row *row = vec_last(&list->rows);
    int64_t base = newest_base(list);
    row->says.flags |= ROW_HAS_VIEW | (request->resets ? ROW_RESETS_VIEW : 0);
    if (request->resets)
        list->last_view = 0;
    else
        list->last_view = list->rows.count == 1 ? VIEW_UNKNOWN : view_after(row - 1, base, row);

    if (list->last_view == VIEW_UNKNOWN) {
        vec_push(&as->arena, &list->open_views,
                 (struct open_view){request->symbol, base, list->rows.count - 1, request->where});
        as->debug->rows.has_open_views = true;
    } else if (request->symbol) {
        define(request->symbol, list->last_view, request->where);
    } else if (list->last_view != 0) {
        report_false_claim(as, request->where, list->last_view);
    }
}

PREFETCHER look_ahead(const struct row_list *list, uint32_t index)
{
    if (index + ROW_LEAD >= list->open_views.count)
        return;
    const struct open_view *open = &list->open_views.items[index];
    prefetch(open[ROW_LEAD].symbol, offsetof(struct symbol, value));
    prefetch(&list->rows.items[open[ROW_LEAD].row], 0);
    prefetch(&list->rows.items[open[ROW_LEAD].row - 1], 0);
    const struct row *row = &list->rows.items[open[ROW_LEAD / 2].row];
    prefetch(row[0].piece, offsetof(struct piece, address));
    prefetch(row[-1].piece, offsetof(struct piece, address));
}

/* Works out a section's open views from the present addresses. Returns whether one changed. */
static bool recount_section(struct assembler *as, const struct section *section, bool final)
{
    bool changed = false;
    int64_t view = 0;              /* what an open view counts from, if reading could not tell */
    const struct row *last = NULL; /* of the subsections so far */
    for (struct row_walk walk = rows_walk(as, section); rows_next_list(&walk);) {
        struct row_list *list = walk.list;
        for (uint32_t i = 0; i < list->open_views.count; i++) {
            const struct open_view *open = &list->open_views.items[i];
            look_ahead(list, i);
            const struct row *row = &list->rows.items[open->row];
            const struct row *before = open->row > 0 ? row - 1 : last;
            int64_t base = open->base == VIEW_UNKNOWN ? view : open->base;
            bool is_first = open->row == 0 && !last;
            view = !is_first && row_address(row) <= row_address(before) ? base + 1 : 0;
            if (open->symbol) {
                changed |= open->symbol->value != view;
                open->symbol->value = view;
            } else if (final && view != 0) {
                report_false_claim(as, open->where, view);
            }
        }
        last = vec_last(&list->rows);
        view = counted_as(last, list->last_view == VIEW_UNKNOWN ? view : list->last_view);
    }
    return changed;
}

static bool recount(struct assembler *as)
{
    bool changed = false;
    vec_each (code, &as->debug->rows.sections)
        changed |= recount_section(as, code->section, false);
    return changed;
}

static void define_open_view(struct assembler *as, struct open_view *open)
{
    if (open->symbol->kind == SYMBOL_UNDEFINED) {
        define(open->symbol, 0, open->where);
        return;
    }
    diag_error(&as->diag, open->where, "'%s' names this view, but is also defined elsewhere",
               open->symbol->name);
    diag_note(&as->diag, open->symbol->where, "the other definition is here");
    open->symbol = NULL;
}

void views_prepare(struct assembler *as)
{
    if (!as->debug->rows.has_open_views)
        return;
    vec_each (code, &as->debug->rows.sections)
        for (struct row_walk walk = rows_walk(as, code->section); rows_next_list(&walk);)
            vec_each (open, &walk.list->open_views)
                if (open->symbol)
                    define_open_view(as, open);
    layout_follow(as, recount);
}

void views_check(struct assembler *as)
{
    if (as->debug->rows.has_open_views)
        vec_each (code, &as->debug->rows.sections)
            recount_section(as, code->section, true);
}
