/* reader.h - what the files of this folder share.
 *
 * The reader keeps a stack of frames, one for each file, expansion and loop in
 * progress. as->in is the cursor of the top one. A directive never moves from
 * one frame to another itself: it asks for that, and it happens once the
 * statement is over.
 */
#ifndef ISAGEN_READ_READER_H
#define ISAGEN_READ_READER_H

#include "base/map.h"
#include "read/read.h"
#include "syntax/directive.h"
#include "syntax/scan.h"

enum frame_kind { FRAME_FILE, FRAME_MACRO, FRAME_LOOP };

struct frame {
    struct cursor resume; /* where it goes on, while it is not on top */
    const char *start;    /* of the round; in a file, of the pages still held */
    const char *end;      /* no statement starts here or later */
    uint64_t rounds;      /* still to come after this one */
    uint64_t finished;    /* rounds before this one */
    uint64_t replayed;    /* the reader's count on entry */
    uint32_t source;      /* if each round has a text of its own, the index of the next; else 0 */
    uint32_t conditions;  /* how many were open on entry */
    location opened;
    enum frame_kind kind;
};

enum request { REQUEST_NONE, REQUEST_ENTER, REQUEST_EXIT, REQUEST_END };

struct condition {
    location opened;
    location otherwise; /* its .else, or NOWHERE */
    bool decided;       /* no later branch is to be assembled */
    bool inside_skipped;
};

struct reader {
    uintptr_t limit;         /* statements that start below this address need no change of frame */
    bool skipping;           /* a condition is false */
    bool alternate;          /* .altmacro */
    struct listing *listing; /* NULL unless one was asked for */
    struct known_directive *known; /* those met so far */
    uint32_t known_count;

    VEC(struct frame) frames;
    struct frame entering;
    enum request request;
    uint32_t include_depth, expansion_depth;
    uint64_t kept, replayed; /* bytes of expanded and of repeated text so far */

    VEC(struct condition) conditions;

    struct map macros;
    VEC(const char *) macro_names;           /* the first few, to offer for a misspelt one */
    struct map unknown_words;                /* those that drew an error */
    uint32_t macro_calls;                    /* for \@ */
    uint32_t local_labels;                   /* for LOCAL */
    struct symbol *label;                    /* the last one defined ... */
    const char *after_label;                 /* ... and the place after its colon */
    struct text operands, values, expansion; /* reused from call to call */

    void (*print)(struct span line);
};

/* Among scrubbed text every byte beyond ASCII passes for a letter. */
enum {
    WORD_START = CHARACTER_NAME_START | CHARACTER_DOUBTFUL,
    WORD_PART = CHARACTER_NAME | CHARACTER_DOUBTFUL,
};

/* ---- statement.c ---- */

/* At the character that ends a statement: moves to where the next may start. */
void statement_leave(struct assembler *as);

/* Whether c, which ends a statement, starts a comment. */
bool statement_is_comment(const struct assembler *as, char c);

/* ---- dispatch.c ---- */

/* A directive as it was spelt, less its dot. */
struct known_directive {
    uint64_t letters; /* the first 8 */
    size_t length;
    const struct directive *directive;
};

enum { KNOWN_BITS = 8 };

/* word starts with its dot. NULL if it is no directive. */
const struct directive *dispatch_search(struct assembler *as, struct span word);
void dispatch_complain(struct assembler *as, struct span word);

/* The name, without its dot, of the directive that word is a misspelling of or lacks only the dot
 * of; then *distance is that of struct spelling. Otherwise NULL. */
const char *dispatch_nearest(const struct assembler *as, struct name word, unsigned *distance);

static inline struct known_directive dispatch_key(struct span word, bool padded)
{
    size_t length = word.length - 1;
    return (struct known_directive){
        .letters = letters_load(word.text + 1, length < 8 ? length : 8, padded), .length = length};
}

static inline uint32_t dispatch_slot(struct known_directive key)
{
    return letters_slot(key.letters + key.length, KNOWN_BITS);
}

static inline bool dispatch_knows(const struct known_directive *known, struct span word)
{
    struct known_directive key = dispatch_key(word, true);
    return known->letters == key.letters && known->length == key.length &&
           (key.length <= 8 || letters_equal(word.text + 1, known->directive->name, key.length));
}

/* ---- guess.c ---- */

/* Adds help to the error that the statement's first word is unknown. The cursor is after it. */
void guess_word(struct assembler *as, struct name word);

/* ---- frame.c ---- */

/* Called when as->in has reached the limit. Returns false when the last frame is over. */
bool frame_advance(struct assembler *as);

/* Each is entered when the present statement is over. */
void frame_enter_file(struct assembler *as, const struct source *source);
void frame_enter_replay(struct assembler *as, struct cursor body, const char *end, uint64_t rounds);

/* The last count texts from frame_keep(), one after another. */
void frame_enter_expansion(struct assembler *as, enum frame_kind kind, uint32_t count);

/* Gives reader->expansion locations, as the expansion of `name` written at origin. */
struct source *frame_keep(struct assembler *as, const char *name, location origin);

/* Ends the assembly if an expansion of this many more bytes would be too much. */
void frame_check_room(struct assembler *as, uint64_t size);

/* The same, and counts them as kept. */
void frame_count_kept(struct assembler *as, uint64_t size);

void frame_request(struct assembler *as, enum request request);

/* ---- scrub.c ---- */

/* The rest of the statement as GNU's preprocessor would hand it on. It is NUL-terminated and
 * valid until the next call; the cursor moves to the end of the statement. */
struct span scrub_operands(struct assembler *as);

/* The same for whole lines, which keep their numbers. The copy is in the arena. */
struct span scrub_body(struct assembler *as, struct span body, bool keeps_markers);

/* ---- body.c ---- */

struct body {
    struct cursor start;
    const char *end;
    bool renumbers; /* for a loop: it holds a line marker, .file or .line */
};

/* At the end of the statement that opens a macro or loop: takes all up to its .endm or .endr.
 * Returns false after an error. */
bool body_collect(struct assembler *as, enum frame_kind kind, const char *opener,
                  struct body *body);

static inline struct span body_span(const struct body *body)
{
    return (struct span){body->start.at, (size_t)(body->end - body->start.at)};
}

static inline location body_location(const struct body *body)
{
    return cursor_location(&body->start, body->start.at);
}

/* ---- The directives, and what else their files offer ---- */

extern const struct directive condition_directives[], control_directives[], loop_directives[],
    macro_directives[], marker_directives[];

/* Whether a directive is heeded even while a condition is false. */
bool condition_heeds(const struct directive *directive);

/* Closes the conditions past the first count. If `where` is not NULL, it is an error that any
 * are open, and says what ended too soon. */
void conditions_close(struct assembler *as, uint32_t count, const char *where);

/* Whether the comment that starts here has the look of a line marker. */
bool marker_starts(const struct assembler *as, const char *at);

/* The cursor is at a comment character; records the comment if it is a line marker. */
void marker_note(struct assembler *as);

/* If word names a macro: reads the arguments, expands it and returns true. */
bool macro_call(struct assembler *as, struct name word);

#endif
