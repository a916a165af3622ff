/* split.c - split scrubbed text into the arguments of a macro or loop.
 *
 * A comma always ends an argument, outside quotes; a blank ends it outside
 * brackets too. Quotes round a whole argument are dropped. After .altmacro
 * they are kept, <...> quotes instead, ! escapes, and %expression gives a value.
 */
#include "read/substitute.h"

#include "syntax/parse.h"

#include <inttypes.h>

static void put(struct assembler *as, char c)
{
    *vec_add(&as->arena, &as->reader->values) = c;
}

void split_skip_blanks(struct split *arguments)
{
    while (*arguments->at == ' ' || *arguments->at == '\t')
        arguments->at++;
}

void split_skip_comma(struct split *arguments)
{
    split_skip_blanks(arguments);
    arguments->at += *arguments->at == ',';
    split_skip_blanks(arguments);
}

struct name split_take_name(const struct assembler *as, struct split *arguments)
{
    const char *start = arguments->at;
    if (scan_is(as, *start, WORD_START))
        while (scan_is(as, *arguments->at, WORD_PART))
            arguments->at++;
    struct name name = name_from((struct span){start, (size_t)(arguments->at - start)});
    arguments->at += as->reader->alternate && *arguments->at == '&';
    return name;
}

static void take_bracketed(struct assembler *as, struct split *arguments)
{
    size_t depth = 1;
    for (arguments->at++; arguments->at < arguments->end;) {
        char c = *arguments->at++;
        if (c == '!' && arguments->at < arguments->end)
            c = *arguments->at++;
        else if (c == '<')
            depth++;
        else if (c == '>' && --depth == 0)
            return;
        put(as, c);
    }
}

/* A doubled quote stands for one; a backslash stays, and shields what follows it. */
static void take_quoted(struct assembler *as, struct split *arguments)
{
    char quote = *arguments->at++;
    bool escaped = false;
    while (arguments->at < arguments->end) {
        char c = *arguments->at++;
        if (c == '!' && as->reader->alternate && arguments->at < arguments->end) {
            c = *arguments->at++;
        } else if (c == quote && !escaped) {
            if (*arguments->at != quote)
                return;
            arguments->at++;
        }
        escaped = c == '\\' && !escaped;
        put(as, c);
    }
}

static bool opens_string(const struct assembler *as, char c)
{
    return c == '"' || (as->reader->alternate && (c == '<' || c == '\''));
}

static void take_strings(struct assembler *as, struct split *arguments)
{
    bool keeps_quotes = as->reader->alternate && *arguments->at != '<';
    if (keeps_quotes)
        put(as, '"');
    while (opens_string(as, *arguments->at))
        (*arguments->at == '<' ? take_bracketed : take_quoted)(as, arguments);
    if (keeps_quotes)
        put(as, '"');
}

/* The parser reads only what has locations, so the rest of the text is given some. */
static void take_number(struct assembler *as, struct split *arguments)
{
    const char *start = arguments->at + 1;
    struct text *text = &as->reader->expansion;
    text->count = 0;
    text_append(&as->arena, text, (struct span){start, (size_t)(arguments->end - start)});
    const struct source *source = frame_keep(as, "argument", as->statement);

    struct cursor saved = as->in;
    as->in = source_cursor(source);
    int64_t value = 0;
    bool parsed = parse_constant(as, &value, "the expression after '%'");
    size_t taken = (size_t)(as->in.at - source->text);
    as->in = saved;
    arguments->at = parsed && taken < text->count ? start + taken : arguments->end;
    text_format(&as->arena, &as->reader->values, "%" PRId64, value);
}

static void take_plain(struct assembler *as, struct split *arguments)
{
    struct text *open = &as->reader->expansion; /* the closers that are awaited */
    open->count = 0;
    const char *at = arguments->at;
    for (; at < arguments->end && *at != ','; at++) {
        if (scan_is(as, *at, WORD_PART))
            continue;
        if (((*at == ' ' || *at == '\t') && !open->count) || (*at == '<' && as->reader->alternate))
            break;
        if (*at == '"' || *at == '\'') {
            const char *closer = memchr(at + 1, *at, (size_t)(arguments->end - at - 1));
            at = closer ? closer : arguments->end - 1;
        } else if (*at == '(' || *at == '[') {
            vec_push(&as->arena, open, *at == '(' ? ')' : ']');
        } else if (open->count && *at == *vec_last(open)) {
            open->count--;
        }
    }
    text_append(&as->arena, &as->reader->values,
                (struct span){arguments->at, (size_t)(at - arguments->at)});
    arguments->at = at;
}

void split_take_value(struct assembler *as, struct split *arguments, struct parameter *parameter)
{
    parameter->start = as->reader->values.count;
    split_skip_blanks(arguments);
    if (*arguments->at == '%' && as->reader->alternate)
        take_number(as, arguments);
    else if (opens_string(as, *arguments->at))
        take_strings(as, arguments);
    else
        take_plain(as, arguments);
    parameter->length = as->reader->values.count - parameter->start;
}

void parameter_set(struct assembler *as, struct parameter *parameter, struct span value)
{
    parameter->start = as->reader->values.count;
    parameter->length = (uint32_t)value.length;
    text_append(&as->arena, &as->reader->values, value);
}
