/* rows.h - the rows of the line table, as reading collects them. */
#ifndef ISAGEN_DEBUG_ROWS_H
#define ISAGEN_DEBUG_ROWS_H

#include "base/map.h"
#include "debug/debug.h"

enum row_flag {
    ROW_STATEMENT = 1 << 0,
    ROW_BASIC_BLOCK = 1 << 1,
    ROW_PROLOGUE_END = 1 << 2,
    ROW_EPILOGUE_BEGIN = 1 << 3,
    ROW_HAS_VIEW = 1 << 4,
    ROW_RESETS_VIEW = 1 << 5, /* view -0 */
    ROW_HAS_LABEL = 1 << 6,
};

/* Most rows are at a bare position. One at a label follows it, should a pass move the label. */
struct row {
    union {
        struct piece *piece;
        struct symbol *label;
    };
    uint32_t offset;
    struct line_row says;
};

/* A view that reading could not settle. */
struct open_view {
    struct symbol *symbol; /* NULL if the source claims that the view is 0 */
    int64_t base;          /* the view of the row before, or VIEW_UNKNOWN if that is open too */
    uint32_t row;
    location where;
};

/* The rows of one subsection. */
struct row_list {
    VEC(struct row) rows;
    VEC(struct open_view) open_views; /* by row */
    int64_t last_view;                /* of the last row that has one, or VIEW_UNKNOWN */
};

/* A section that has had rows. Each is one sequence of the table. */
struct code_section {
    struct section *section;
    struct symbol *end; /* before any padding; set by rows_prepare() */
};

struct rows {
    struct line_row current; /* what the last .loc said */
    bool pending;            /* no instruction has taken it yet */
    bool mark_labels;
    bool has_open_views;
    location first_loc;
    uint32_t last_file, last_line; /* of the last row that -g made */
    uint32_t label_count;
    const struct section *refused; /* the last section reported as unfit for rows */
    VEC(struct code_section) sections;
    struct map listed; /* those sections, by address */
};

/* Goes through the rows of a section in the order of their addresses, once it is closed. */
struct row_walk {
    const struct assembler *as;
    const struct section *section;
    uint32_t next_subsection;
    struct row_list *list;
    uint32_t next_row;
};

extern const struct directive rows_directives[];

/* Drops the rows that -g has made. */
void rows_forget(struct assembler *as);

void rows_prepare(struct assembler *as);

static inline struct row_walk rows_walk(const struct assembler *as, const struct section *section)
{
    return (struct row_walk){.as = as, .section = section};
}

/* Moves on to the next subsection that has rows. Returns false if there is none. */
bool rows_next_list(struct row_walk *walk);

enum { ROW_LEAD = 24 };

/* NULL after the last. */
static inline struct row *rows_next(struct row_walk *walk)
{
    if ((!walk->list || walk->next_row == walk->list->rows.count) && !rows_next_list(walk))
        return NULL;
    struct row *row = &walk->list->rows.items[walk->next_row++];
    if (walk->next_row + ROW_LEAD < walk->list->rows.count)
        prefetch(row[ROW_LEAD].piece, offsetof(struct piece, address));
    return row;
}

static inline struct piece *row_piece(const struct row *row)
{
    return row->says.flags & ROW_HAS_LABEL ? row->label->piece : row->piece;
}

static inline uint32_t row_offset(const struct row *row)
{
    return row->says.flags & ROW_HAS_LABEL ? (uint32_t)row->label->value : row->offset;
}

static inline uint32_t row_address(const struct row *row)
{
    return row_piece(row)->address + row_offset(row);
}

#endif
