/* substitute.c - expand a body.
 *
 * A parameter is named by \name or &name&, and after .altmacro by its bare
 * name too. Strings are not spared. No newline is added or lost, so that each
 * line of an expansion can be traced to the line that it came from.
 */
#include "read/substitute.h"

struct expander {
    struct assembler *as;
    struct template *template;
    struct split rest;
    struct text *out;
    struct parameter *locals;
    bool in_string;
};

static void put(struct expander *expander, struct span text)
{
    text_append(&expander->as->arena, expander->out, text);
}

static void put_between(struct expander *expander, const char *start, const char *end)
{
    put(expander, (struct span){start, (size_t)(end - start)});
}

/* Takes a name and the `closer` that may follow it, and puts the value. If the name is no
 * parameter's, it puts `opener` and the name. */
static void put_name(struct expander *expander, const char *opener, char closer)
{
    struct assembler *as = expander->as;
    struct name name = split_take_name(as, &expander->rest);
    expander->rest.at += *expander->rest.at == closer;
    const struct parameter *parameter = map_find(&expander->template->by_name, name);
    if (!parameter) {
        put(expander, span_of(opener));
        put(expander, name_span(name));
        if (closer == '&' && expander->rest.at != name.text && expander->rest.at[-1] == '&')
            put(expander, span_of("&"));
        return;
    }
    struct span value = parameter->fallback;
    if (parameter->length)
        value = (struct span){as->reader->values.items + parameter->start, parameter->length};
    frame_check_room(as, expander->out->count + value.length);
    put(expander, value);
}

static void put_escape(struct expander *expander)
{
    struct assembler *as = expander->as;
    struct split *rest = &expander->rest;
    char c = *rest->at;
    if (c == '(') {
        const char *closer = memchr(rest->at, ')', (size_t)(rest->end - rest->at));
        if (!closer)
            diag_error(&as->diag, as->statement, "a '\\(' in the body of '%s' has no ')'",
                       expander->template->name);
        put_between(expander, rest->at + 1, closer ? closer : rest->end);
        rest->at = closer ? closer + 1 : rest->end;
    } else if (c == '@' || c == '+') {
        text_format(&as->arena, expander->out, "%u",
                    c == '@' ? as->reader->macro_calls : expander->template->uses);
        rest->at++;
    } else if (c == '&') {
        put(expander, span_of("\\&"));
        rest->at++;
    } else {
        put_name(expander, "\\", '\'');
    }
}

static bool at_local(const struct expander *expander)
{
    const char *at = expander->rest.at;
    return expander->template->is_macro && !expander->in_string && expander->rest.end - at > 5 &&
           span_spells((struct span){at, 5}, "local") && (at[5] == ' ' || at[5] == '\t');
}

/* LOCAL a, b: for the rest of this expansion, each name stands for a new label. */
static void declare_locals(struct expander *expander)
{
    struct assembler *as = expander->as;
    struct split *rest = &expander->rest;
    rest->at += strlen("local");
    for (split_skip_blanks(rest); !scan_is(as, *rest->at, CHARACTER_END); split_skip_comma(rest)) {
        struct name name = split_take_name(as, rest);
        if (name.length == 0 || map_find(&expander->template->by_name, name)) {
            diag_error(&as->diag, as->statement,
                       "LOCAL in macro '%s' needs new names, but has '%.*s'",
                       expander->template->name, name.length ? (int)name.length : 1, name.text);
            rest->at = strchrnul(rest->at, '\n');
            return;
        }
        struct parameter *local = arena_new(&as->arena, struct parameter);
        local->name = name;
        local->fallback = span_of(arena_format(&as->arena, ".LL%04x", ++as->reader->local_labels));
        local->next = expander->locals;
        expander->locals = local;
        map_put(&as->arena, &expander->template->by_name, name, local);
    }
}

/* Copies text up to the next character that may start a substitution. */
static void put_plain(struct expander *expander)
{
    const char *at = expander->rest.at;
    if (expander->as->reader->alternate) {
        expander->in_string ^= *at++ == '"';
    } else {
        at++;
        at += strcspn(at, "\\&");
    }
    put_between(expander, expander->rest.at, at);
    expander->rest.at = at;
}

void substitute(struct assembler *as, struct template *template)
{
    struct expander expander = {.as = as,
                                .template = template,
                                .rest = split_of(template->body),
                                .out = &as->reader->expansion};
    expander.out->count = 0;
    while (expander.rest.at < expander.rest.end) {
        char c = *expander.rest.at;
        expander.rest.at += c == '\\' || c == '&';
        if (c == '\\')
            put_escape(&expander);
        else if (c == '&')
            put_name(&expander, "&", '&');
        else if (!as->reader->alternate || !scan_is(as, c, WORD_START))
            put_plain(&expander);
        else if (at_local(&expander))
            declare_locals(&expander);
        else
            put_name(&expander, "", '\'');
    }
    for (const struct parameter *local = expander.locals; local; local = local->next)
        map_put(&as->arena, &template->by_name, local->name, NULL);
    template->uses++;
    frame_keep(as, template->name, template->origin)->is_macro = template->is_macro;
}
