/* scrub.c - text as GNU's preprocessor would have left it.
 *
 * GNU as removes comments and most blanks before it reads anything. That shows
 * wherever text is kept or compared as text: `m 3 -4` passes one argument, and
 * `m 3 4` two. Only those places scrub. Among operands, a blank survives only
 * between two words, where a string or a \parameter counts as a word; and a
 * character constant becomes its decimal value.
 */
#include "read/reader.h"

enum place {
    AT_START,     /* of a line */
    BEFORE_WORD,  /* after leading blanks or a label */
    IN_OPERATION, /* the first blank from here is kept */
    AFTER_SIGN,   /* among operands, and the last thing was no word */
    AFTER_WORD,
    AFTER_GAP, /* a word and then blanks */
};

struct scrubber {
    struct assembler *as;
    struct text *out;
    const char *at, *end;
    enum place place;
    uint32_t owed_newlines; /* those of block comments follow the line */
    bool keeps_markers;
};

static void put(struct scrubber *scrubber, char c)
{
    *vec_add(&scrubber->as->arena, scrubber->out) = c;
}

static void copy(struct scrubber *scrubber, const char *end)
{
    text_append(&scrubber->as->arena, scrubber->out,
                (struct span){scrubber->at, (size_t)(end - scrubber->at)});
    scrubber->at = end;
}

/* Takes a run of blanks and block comments, which may be empty. */
static bool take_blanks(struct scrubber *scrubber)
{
    const char *at = scrubber->at;
    while (at < scrubber->end) {
        if (at[0] == '/' && at[1] == '*') {
            for (at += 2; at < scrubber->end && !(at[0] == '*' && at[1] == '/'); at++)
                scrubber->owed_newlines += *at == '\n';
            at = at < scrubber->end ? at + 2 : scrubber->end;
        } else if (scan_is(scrubber->as, *at, CHARACTER_BLANK)) {
            at++;
        } else {
            break;
        }
    }
    bool any = at != scrubber->at;
    scrubber->at = at;
    return any;
}

static void after_blanks(struct scrubber *scrubber)
{
    char next = scrubber->at < scrubber->end ? *scrubber->at : '\n';
    if (scrubber->place == AT_START) {
        put(scrubber, ' ');
        scrubber->place = BEFORE_WORD;
    } else if (scrubber->place == AFTER_WORD) {
        scrubber->place = AFTER_GAP;
    } else if (scrubber->place == IN_OPERATION && next != ':' &&
               (next == '\n' || !scan_is(scrubber->as, next, CHARACTER_END))) {
        put(scrubber, ' ');
        scrubber->place = AFTER_SIGN;
    }
}

/* Something other than a blank comes next. */
static void before_token(struct scrubber *scrubber, bool keeps_gap, enum place among_operands)
{
    if (scrubber->place == AFTER_GAP && keeps_gap)
        put(scrubber, ' ');
    scrubber->place = scrubber->place <= IN_OPERATION ? IN_OPERATION : among_operands;
}

static void take_string(struct scrubber *scrubber)
{
    before_token(scrubber, true, AFTER_WORD);
    const char *at = scrubber->at + 1;
    while (at < scrubber->end && *at != '"')
        at += *at == '\\' ? 2 : 1;
    copy(scrubber, at < scrubber->end ? at + 1 : scrubber->end);
}

static void take_character(struct scrubber *scrubber)
{
    struct cursor *in = &scrubber->as->in;
    const char *saved = in->at;
    in->at = scrubber->at;
    uint8_t c = scan_character(scrubber->as);
    scrubber->at = in->at;
    in->at = saved;

    enum place place = scrubber->place;
    if (place == AFTER_GAP)
        put(scrubber, ' ');
    if (place == AFTER_GAP || (place == AFTER_WORD && c > 9))
        scrubber->place = AFTER_SIGN;
    text_format(&scrubber->as->arena, scrubber->out, "%u", c);
}

static bool starts_comment(const struct scrubber *scrubber)
{
    const struct assembler *as = scrubber->as;
    const char *at = scrubber->at;
    if (at[0] == '/')
        return at[1] == '/' && as->isa->settings.slash_comments;
    return scan_is(as, *at, CHARACTER_END) && statement_is_comment(as, *at) &&
           !(scrubber->out->count && *vec_last(scrubber->out) == '\\');
}

static void take_other(struct scrubber *scrubber, char c)
{
    scrubber->at++;
    if (scan_is(scrubber->as, c, CHARACTER_END) && !statement_is_comment(scrubber->as, c)) {
        for (; c == '\n' && scrubber->owed_newlines; scrubber->owed_newlines--)
            put(scrubber, '\n');
        scrubber->place = AT_START;
    } else if (c == ':' && scrubber->place <= IN_OPERATION) {
        scrubber->place = BEFORE_WORD;
    } else {
        before_token(scrubber, c == '\\', AFTER_SIGN);
    }
    put(scrubber, c);
}

static void scrub(struct scrubber *scrubber)
{
    while (scrubber->at < scrubber->end) {
        const char *at = scrubber->at;
        if (scan_is(scrubber->as, *at, WORD_PART)) {
            before_token(scrubber, true, AFTER_WORD);
            while (scan_is(scrubber->as, *at, WORD_PART))
                at++;
            copy(scrubber, at);
        } else if (take_blanks(scrubber)) {
            after_blanks(scrubber);
        } else if (*at == '"') {
            take_string(scrubber);
        } else if (*at == '\'') {
            take_character(scrubber);
        } else if (scrubber->keeps_markers && scrubber->place == AT_START &&
                   marker_starts(scrubber->as, at)) {
            copy(scrubber, rawmemchr(at, '\n'));
        } else if (starts_comment(scrubber)) {
            scrubber->at = rawmemchr(at, '\n');
        } else {
            take_other(scrubber, *at);
        }
    }
}

struct span scrub_operands(struct assembler *as)
{
    struct text *out = &as->reader->operands;
    const char *start = as->in.at;
    scan_skip_statement(as);
    out->count = 0;
    scrub(&(struct scrubber){as, out, start, as->in.at, IN_OPERATION, 0, false});
    return (struct span){text_string(&as->arena, out), out->count};
}

struct span scrub_body(struct assembler *as, struct span body, bool keeps_markers)
{
    struct text *out = &as->reader->expansion;
    out->count = 0;
    scrub(&(struct scrubber){as, out, body.text, body.text + body.length, AT_START, 0,
                             keeps_markers});
    return (struct span){arena_copy(&as->arena, text_span(out)), out->count};
}
