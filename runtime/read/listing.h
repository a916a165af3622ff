/* listing.h - the source beside the bytes that it made, in GNU's layout.
 *
 * While reading, an entry notes where each line's bytes begin and end. The
 * bytes themselves are taken from the finished sections.
 */
#ifndef ISAGEN_READ_LISTING_H
#define ISAGEN_READ_LISTING_H

#include "object/assembler.h"
#include "syntax/directive.h"

enum listing_order {
    ORDER_NONE,
    ORDER_TITLE,
    ORDER_SUBTITLE,
    ORDER_EJECT,
    ORDER_SHOW,      /* from this line on */
    ORDER_HIDE,      /* from this line on */
    ORDER_HIDE_NEXT, /* from the next line on */
};

struct listing_mark {
    const struct piece *piece;
    uint32_t offset;
};

struct listing_message {
    struct listing_message *next;
    const char *text;
};

struct listing_entry {
    const char *file;
    const char *expansion; /* shown in place of a line of the file, or NULL */
    const char *title;
    const char *high_level_file; /* NULL to keep the last one */
    struct listing_message *messages;
    struct listing_mark start, end;
    uint32_t line;
    uint32_t high_level_line; /* or 0 */
    enum listing_order order;
    bool is_debugging; /* it is in a debug section, or enters one */
    bool is_last;      /* in its subsection, so it owns what is added there later */
};

struct listing {
    VEC(struct listing_entry) entries;
    struct position last_cut;
    const char *last_input;
    const char *expansion_end; /* of the statement last listed from an expansion */
    struct listing_message **message_link;
    uint32_t files_seen;
    uint32_t height, width; /* of a page; a height of 0 makes one endless page */
    bool is_paged;
    void (*deliver)(struct diagnostics *diag, const struct diagnostic *diagnostic);
    void *context; /* these two are what the diagnostics had */
};

extern const struct directive listing_directives[];

/* The reader calls these, the first if options ask for a listing and the rest if there is one. */
void listing_start(struct assembler *as);
void listing_statement(struct assembler *as);
void listing_close(struct assembler *as);

/* A conditional directive has chosen whether the next lines are assembled. */
void listing_branch(struct assembler *as, bool assembled);

/* After the object has been planned. preface is the text of -ag. */
struct span listing_print(struct assembler *as, struct span preface);

#endif
