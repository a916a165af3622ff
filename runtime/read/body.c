/* body.c - find where the body of a macro or loop ends.
 *
 * Only the first word of each statement counts, after any named labels. A body
 * stays where it is written, unless it runs on past the end of the expansion
 * or included file that opened it; then its parts are joined.
 *
 * As in GNU as, a line marker in a macro's body numbers the lines after the
 * body too, while one in a loop's body counts only inside the loop.
 */
#include "read/reader.h"

/* 1 if word opens a body of this kind, -1 if it closes one. */
static int nesting_of(struct name word, enum frame_kind kind)
{
    static const char *const loops[] = {".rept", ".rep", ".irp", ".irpc", ".irep", ".irepc"};
    if (kind == FRAME_MACRO)
        return name_spells(word, ".macro") - name_spells(word, ".endm");
    for (size_t i = 0; i < sizeof loops / sizeof loops[0]; i++)
        if (name_spells(word, loops[i]))
            return 1;
    return -name_spells(word, ".endr");
}

/* Reads on in the top frame until *depth is 0. Returns where the body, or else the frame, ends. */
static const char *find_end(struct assembler *as, enum frame_kind kind, uint32_t *depth,
                            bool *renumbers)
{
    const char *end = vec_last(&as->reader->frames)->end;
    while (as->in.at < end) {
        const char *start = as->in.at;
        char first = scan_peek(as);
        if (first == '#' && kind == FRAME_MACRO) {
            marker_note(as);
        } else if (first == '#') {
            *renumbers |= marker_starts(as, as->in.at);
        } else if (scan_at_name(as)) {
            struct name word = scan_word(as);
            if (scan_accept(as, ':'))
                continue;
            if (first == '.') {
                *depth += (uint32_t)nesting_of(word, kind);
                *renumbers |= name_spells(word, ".file") || name_spells(word, ".line") ||
                              name_spells(word, ".linefile");
            }
        }
        scan_skip_statement(as);
        if (*depth == 0)
            return start;
        statement_leave(as);
    }
    return end;
}

static bool join_parts(struct assembler *as, enum frame_kind kind, uint32_t depth,
                       const char *opener, struct body *body)
{
    struct text *joined = &as->reader->expansion;
    joined->count = 0;
    text_append(&as->arena, joined, body_span(body));
    while (depth) {
        struct cursor last = as->in;
        if (!frame_advance(as)) {
            as->in = last;
            as->in.at = as->in.end - 1;
            frame_request(as, REQUEST_END);
            return false;
        }
        const char *start = as->in.at;
        size_t length = (size_t)(find_end(as, kind, &depth, &body->renumbers) - start);
        frame_check_room(as, joined->count + length);
        text_append(&as->arena, joined, (struct span){start, length});
    }
    const struct source *source = frame_keep(as, opener, body_location(body));
    body->start = source_cursor(source);
    body->end = source->end;
    return true;
}

bool body_collect(struct assembler *as, enum frame_kind kind, const char *opener, struct body *body)
{
    statement_leave(as);
    uint32_t depth = 1;
    *body = (struct body){.start = as->in};
    body->end = find_end(as, kind, &depth, &body->renumbers);
    if (body->end < body->start.at)
        body->end = body->start.at;
    if (depth == 0 || join_parts(as, kind, depth, opener, body))
        return true;
    diag_error(&as->diag, as->statement, "this %s has no %s", opener,
               kind == FRAME_MACRO ? ".endm" : ".endr");
    return false;
}
