/* listing.c - gather the entries of a listing, and the directives that shape it. */
#include "read/listing.h"

#include "debug/debug.h"
#include "read/reader.h"
#include "syntax/parse.h"

#include <inttypes.h>

enum { USUAL_HEIGHT = 60, USUAL_WIDTH = 200, GREATEST_HEIGHT = 1000, LEAST_WIDTH = 8 };

/* NULL if there is no listing, or no entry yet. */
static struct listing_entry *last_entry(const struct assembler *as)
{
    struct listing *listing = as->reader->listing;
    return listing && listing->entries.count ? vec_last(&listing->entries) : NULL;
}

static void note_message(struct diagnostics *diag, const struct diagnostic *diagnostic)
{
    struct assembler *as = diag->context;
    struct listing *listing = as->reader->listing;
    struct diagnostics original = *diag;
    original.context = listing->context;
    listing->deliver(&original, diagnostic);

    struct listing_entry *entry = last_entry(as);
    if (!entry || !diagnostic->position.file || diagnostic->severity > SEVERITY_WARNING)
        return;
    struct listing_message *message = arena_new(&as->arena, struct listing_message);
    message->text = arena_format(&as->arena, "%s: %s",
                                 diagnostic->severity == SEVERITY_ERROR ? "Error" : "Warning",
                                 diagnostic->message);
    *(entry->messages ? listing->message_link : &entry->messages) = message;
    listing->message_link = &message->next;
}

void listing_start(struct assembler *as)
{
    struct listing *listing = arena_new(&as->arena, struct listing);
    *listing = (struct listing){.height = USUAL_HEIGHT,
                                .width = USUAL_WIDTH,
                                .is_paged = !(as->options->listing.parts & LIST_NO_PAGES),
                                .deliver = as->diag.deliver,
                                .context = as->diag.context};
    as->reader->listing = listing;
    as->diag.deliver = note_message;
    as->diag.context = as;
}

static struct listing_mark mark_in(const struct subsection *subsection)
{
    return (struct listing_mark){subsection->open, subsection_offset(subsection)};
}

/* GNU as ends the open piece, and then an empty one, for each line that it lists and each line
 * of high-level source. On Xtensa that shows in the object. */
static void cut_pieces(struct assembler *as)
{
    if (as->in_struct)
        return;
    piece_cut(as, as->current);
    piece_cut(as, as->current);
}

static bool same_line(struct position a, const char *file, uint32_t line)
{
    return file && a.line == line && strcmp(a.file, file) == 0;
}

static bool in_debug_section(const struct assembler *as)
{
    struct span name = span_of(as->current->section->name);
    return span_starts(name, ".debug") || span_starts(name, ".line");
}

/* Adds to the last entry what the statement before the cursor did. */
static void catch_up(struct assembler *as)
{
    struct listing *listing = as->reader->listing;
    struct listing_entry *entry = last_entry(as);
    if (!entry)
        return;
    entry->end = mark_in(entry->start.piece->home);
    entry->is_debugging |= in_debug_section(as);
    for (; listing->files_seen < as->sources.files.count; listing->files_seen++)
        if (!as->sources.files.items[listing->files_seen].inode)
            entry->high_level_file = as->sources.files.items[listing->files_seen].path;
    if (debug_take_place(as, &entry->high_level_file, &entry->high_level_line))
        cut_pieces(as);
}

/* The line of a file that is being read: in an expansion or loop, the one that led there. */
static struct position line_in_file(struct assembler *as)
{
    const struct frame *frame = vec_last(&as->reader->frames);
    location where = scan_location(as);
    while (frame->kind != FRAME_FILE) {
        frame--;
        where = cursor_location(&frame->resume, frame->resume.at - 1);
    }
    if (as->options->listing.parts & LIST_HIGH_LEVEL)
        return source_line(&as->sources, where);
    return (struct position){.file = source_at(&as->sources, where)->name,
                             .line = source_physical_line(&as->sources, where)};
}

/* The statement at the cursor after a > for each expansion; NULL if it is listed already. */
static const char *expanded_statement(struct assembler *as)
{
    struct listing *listing = as->reader->listing;
    const char *start = as->in.at;
    bool follows_label = start != vec_last(&as->reader->frames)->start && start[-1] == ':';
    scan_skip_statement(as);
    const char *end = as->in.at;
    as->in.at = start;
    if (end == listing->expansion_end && follows_label)
        return NULL;
    listing->expansion_end = end;

    struct span text = scrub_body(as, (struct span){start, (size_t)(end - start)}, false);
    uint32_t depth = as->reader->expansion_depth;
    frame_count_kept(as, depth + text.length + sizeof(struct listing_entry));
    char *line = arena_format(&as->arena, "%*s %s", (int)depth, "", text.text);
    return memset(line, '>', depth);
}

void listing_statement(struct assembler *as)
{
    struct listing *listing = as->reader->listing;
    catch_up(as);
    if (as->reader->frames.count == 1)
        listing->last_input = source_at(&as->sources, scan_location(as))->name;
    if (as->in_struct)
        return;

    const struct listing_entry *last = last_entry(as);
    struct position position = line_in_file(as);
    const char *expansion = NULL;
    if (as->reader->expansion_depth && as->options->listing.parts & LIST_EXPANSIONS) {
        expansion = expanded_statement(as);
        if (!expansion)
            return;
    }
    struct position cut = position;
    if (as->options->listing.parts & LIST_HIGH_LEVEL)
        cut = source_debug_line(&as->sources, scan_location(as));
    if (expansion || !same_line(cut, listing->last_cut.file, listing->last_cut.line))
        cut_pieces(as);
    listing->last_cut = cut;
    if (!expansion && last && same_line(position, last->file, last->line))
        return;
    vec_push(&as->arena, &listing->entries,
             (struct listing_entry){.file = position.file,
                                    .line = position.line,
                                    .expansion = expansion,
                                    .start = mark_in(as->current),
                                    .is_debugging = in_debug_section(as)});
}

void listing_close(struct assembler *as)
{
    catch_up(as);
    struct map seen = {0};
    for (uint32_t i = as->reader->listing->entries.count; i-- > 0;) {
        struct listing_entry *entry = &as->reader->listing->entries.items[i];
        struct span key = {(const char *)&entry->start.piece->home, sizeof(void *)};
        void **known = map_entry(&as->arena, &seen, name_from(key));
        entry->is_last = !*known;
        *known = entry;
    }
    as->diag.deliver = as->reader->listing->deliver;
    as->diag.context = as->reader->listing->context;
}

/* Opposite orders on one line cancel. */
static void give_order(struct assembler *as, int order)
{
    struct listing_entry *entry = last_entry(as);
    if (!entry)
        return;
    bool cancels = order == ORDER_SHOW ? entry->order >= ORDER_HIDE
                                       : order == ORDER_HIDE && entry->order == ORDER_SHOW;
    entry->order = cancels ? ORDER_NONE : order;
}

void listing_branch(struct assembler *as, bool assembled)
{
    if (as->options->listing.parts & LIST_NO_FALSE_BRANCHES)
        give_order(as, assembled ? ORDER_SHOW : ORDER_HIDE_NEXT);
}

static void read_order(struct assembler *as, int order)
{
    directive_leave_open(as);
    give_order(as, order);
}

/* A title's quotes are optional, and hide no escapes. */
static void read_title(struct assembler *as, int order)
{
    struct span title;
    if (scan_accept(as, '"')) {
        title = (struct span){as->in.at, strcspn(as->in.at, "\"\n")};
        as->in.at += title.length;
        if (!scan_expect(as, '"', "the '\"' that ends the title"))
            return;
    } else {
        title = scrub_operands(as);
    }
    give_order(as, order);
    if (last_entry(as))
        last_entry(as)->title = arena_copy(&as->arena, title);
}

static void read_width(struct assembler *as, int unused)
{
    (void)unused;
    int64_t width = 0;
    if (!parse_constant(as, &width, "the width of a page"))
        return;
    if (width < LEAST_WIDTH)
        diag_error(&as->diag, as->statement,
                   "a page's width of %" PRId64 " is too small; the least is %d", width,
                   LEAST_WIDTH);
    else if (as->reader->listing)
        as->reader->listing->width = width < INT32_MAX ? (uint32_t)width : INT32_MAX;
}

static void read_page_size(struct assembler *as, int unused)
{
    int64_t height = 0;
    if (!parse_optional_constant(as, &height, "the height of a page"))
        return;
    if (height < 0 || height > GREATEST_HEIGHT) {
        diag_warning(&as->diag, as->statement,
                     "a page's height of %" PRId64 " is not from 0 to %d, so 0 is used", height,
                     GREATEST_HEIGHT);
        height = 0;
    }
    if (as->reader->listing)
        as->reader->listing->height = (uint32_t)height;
    if (scan_accept(as, ','))
        read_width(as, unused);
}

static void read_no_pages(struct assembler *as, int unused)
{
    (void)unused;
    directive_leave_open(as);
    if (as->reader->listing)
        as->reader->listing->is_paged = false;
}

const struct directive listing_directives[] = {
    {"eject", read_order, ORDER_EJECT},
    {"list", read_order, ORDER_SHOW},
    {"llen", read_width, 0},
    {"nolist", read_order, ORDER_HIDE},
    {"nopage", read_no_pages, 0},
    {"page", read_order, ORDER_EJECT},
    {"plen", read_page_size, 0},
    {"psize", read_page_size, 0},
    {"sbttl", read_title, ORDER_SUBTITLE},
    {"title", read_title, ORDER_TITLE},
    {"ttl", read_title, ORDER_TITLE},
    {0},
};
