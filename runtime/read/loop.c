/* loop.c - .rept, .irp and .irpc.
 *
 * Every round of an .irp is expanded before the first is read, as in GNU as:
 * \@ and .altmacro are those of the line that opens the loop.
 */
#include "read/substitute.h"

#include "syntax/parse.h"

#include <inttypes.h>

/* For a body that cannot be read again in place. It has no parameters: only \+ is replaced. */
static void repeat_copies(struct assembler *as, const struct body *body, uint64_t count)
{
    struct span text = scrub_body(as, body_span(body), true);
    const char *end = text.text + text.length;
    frame_count_kept(as, text.length);
    frame_check_room(as, count > UINT32_MAX ? count : count * text.length);
    struct text *out = &as->reader->expansion;
    for (uint64_t round = 0; round < count; round++) {
        out->count = 0;
        const char *at = text.text;
        for (const char *mark; (mark = memmem(at, (size_t)(end - at), "\\+", 2)); at = mark + 2)
            text_format(&as->arena, out, "%.*s%" PRIu64, (int)(mark - at), at, round);
        text_append(&as->arena, out, (struct span){at, (size_t)(end - at)});
        frame_keep(as, ".rept", body_location(body));
    }
    frame_enter_expansion(as, FRAME_LOOP, (uint32_t)count);
}

static void read_repeat(struct assembler *as, int unused)
{
    (void)unused;
    int64_t count = 0;
    if (!scan_at_end(as) && !parse_constant(as, &count, "the count of .rept"))
        count = 0;
    if (count < 0)
        diag_error(&as->diag, as->statement,
                   "the count of .rept is %" PRId64 "; it must be 0 or more", count);
    else if (count > 0 && !scan_at_end(as))
        scan_unexpected(as, "the end of the statement");
    scan_skip_statement(as);

    struct body body;
    if (!body_collect(as, FRAME_LOOP, ".rept", &body) || count <= 0)
        return;
    if (body.renumbers || memmem(body.start.at, body_span(&body).length, "\\+", 2))
        repeat_copies(as, &body, (uint64_t)count);
    else
        frame_enter_replay(as, body.start, body.end, (uint64_t)count);
}

/* Takes the next character of an .irpc. Blanks count only inside quotes. As in GNU as, so does a
 * quote, unless it is the first or the last of the list. */
static bool take_character(struct assembler *as, struct split *list, bool *quoted,
                           struct parameter *parameter)
{
    if (!*quoted)
        split_skip_blanks(list);
    if (list->at >= list->end)
        return false;
    const char *character = list->at++;
    if (*character == '"') {
        struct split rest = *list;
        split_skip_blanks(&rest);
        if (rest.at >= rest.end)
            return false;
        *quoted = !*quoted;
    }
    parameter_set(as, parameter, (struct span){character, 1});
    return true;
}

/* Every value is taken before any round is kept, as taking one may keep a text of its own. */
static uint32_t expand_rounds(struct assembler *as, struct template *loop, struct split list,
                              bool by_character)
{
    struct parameter *parameter = loop->parameters;
    VEC(struct parameter) rounds = {0};
    as->reader->values.count = 0;
    if (list.at == list.end)
        vec_push(&as->arena, &rounds, *parameter);
    bool quoted = by_character && list.at < list.end && *list.at == '"';
    list.at += quoted;
    while (list.at < list.end) {
        if (!by_character) {
            split_take_value(as, &list, parameter);
            split_skip_comma(&list);
        } else if (!take_character(as, &list, &quoted, parameter)) {
            break;
        }
        frame_count_kept(as, sizeof *parameter);
        vec_push(&as->arena, &rounds, *parameter);
    }
    vec_each (round, &rounds) {
        *parameter = *round;
        substitute(as, loop);
    }
    return rounds.count;
}

static void read_each(struct assembler *as, int by_character)
{
    struct template loop = {.name = by_character ? ".irpc" : ".irp"};
    struct split list = split_of(scrub_operands(as));
    struct body body;
    if (!body_collect(as, FRAME_LOOP, loop.name, &body))
        return;

    split_skip_blanks(&list);
    struct parameter parameter = {.name = split_take_name(as, &list)};
    if (parameter.name.length == 0) {
        diag_error(&as->diag, as->statement, "expected a parameter's name after %s", loop.name);
        return;
    }
    split_skip_comma(&list);
    loop.parameters = &parameter;
    map_put(&as->arena, &loop.by_name, parameter.name, &parameter);
    loop.body = scrub_body(as, body_span(&body), true);
    loop.origin = body_location(&body);
    frame_count_kept(as, loop.body.length + 256);
    frame_enter_expansion(as, FRAME_LOOP, expand_rounds(as, &loop, list, by_character));
}

static void read_stray_end(struct assembler *as, int unused)
{
    (void)unused;
    diag_warning(&as->diag, as->statement, "this .endr has no .rept, .irp or .irpc before it");
}

const struct directive loop_directives[] = {
    {"endr", read_stray_end, 0}, {"irep", read_each, false},
    {"irepc", read_each, true},  {"irp", read_each, false},
    {"irpc", read_each, true},   {"rep", read_repeat, 0},
    {"rept", read_repeat, 0},    {0},
};
