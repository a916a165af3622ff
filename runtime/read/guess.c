/* guess.c - say what was probably meant by text that is no statement. */
#include "read/reader.h"

#include "asm/complain.h"

enum { MANY_ERRORS = 100 }; /* after which only a new word is worth the search */

static bool is_known(struct assembler *as, struct name word)
{
    return word.length && (map_find(&as->reader->macros, word) ||
                           (word.text[0] == '.' ? dispatch_search(as, name_span(word)) != NULL
                                                : complain_knows(as, word)));
}

/* Whether a known word comes next, as after a label. */
static bool statement_follows(struct assembler *as)
{
    const char *start = as->in.at;
    scan_peek(as);
    bool follows = is_known(as, scan_word(as));
    as->in.at = start;
    return follows;
}

/* For `my-label:` and `my label:`. */
static bool guess_broken_label(struct assembler *as)
{
    const char *at = as->in.at;
    if (scan_is(as, *at, CHARACTER_END) || !scan_is(as, at[1], CHARACTER_NAME))
        return false;
    for (at++; scan_is(as, *at, CHARACTER_NAME) || *at == *as->in.at;)
        at++;
    if (*at == ':')
        diag_help(&as->diag,
                  "a label's name cannot hold '%c'; write '_', or put the name in quotes",
                  *as->in.at);
    return *at == ':';
}

/* For `nop ; a remark`, where the semicolon only ends a statement. */
static bool guess_comment(struct assembler *as)
{
    const char *comments = isa_string(as->isa, as->isa->settings.comment_characters);
    const struct source *source = source_at(&as->sources, as->statement);
    const char *at = source->text + (as->statement - source->start);
    while (at > source->text && scan_is(as, at[-1], CHARACTER_BLANK))
        at--;
    if (at == source->text || at[-1] != ';' || !*comments || as->current->refuses_directives)
        return false;
    diag_help(&as->diag, "';' separates statements on this target; a comment starts with '%c'",
              *comments);
    return true;
}

static bool guess_spelling(struct assembler *as, struct name word)
{
    bool has_dot = word.text[0] == '.';
    struct spelling spelling = spelling_start(name_span(word));
    const char *directive = dispatch_nearest(as, word, &spelling.distance);
    spelling.nearest = directive;
    vec_each (macro, &as->reader->macro_names)
        spelling_offer(&spelling, *macro);
    if (!has_dot)
        complain_offer_mnemonics(as, &spelling);
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s%s'?", spelling.nearest == directive ? "." : "",
                  spelling.nearest);
    return spelling.nearest;
}

void guess_word(struct assembler *as, struct name word)
{
    struct reader *reader = as->reader;
    if (as->diag.dropping)
        return;
    if (!map_find(&reader->unknown_words, word))
        map_put(&as->arena, &reader->unknown_words, word, word.text);
    else if (as->diag.errors > MANY_ERRORS)
        return;

    struct name undotted = name_from((struct span){word.text + 1, word.length - 1});
    if (word.text[0] == '.' && is_known(as, undotted)) {
        diag_help(&as->diag, "write '%.*s' without the dot", TEXT_OF(undotted));
        return;
    }
    bool is_labelled = statement_follows(as);
    if (guess_broken_label(as) || (!is_labelled && guess_spelling(as, word)) || guess_comment(as))
        return;
    if (is_labelled || scan_at_end(as))
        diag_help(&as->diag, "if it is a label, write '%.*s:'", TEXT_OF(word));
}

/* Whether a line of the source is a directive for the C preprocessor. */
static bool is_for_preprocessor(struct span line)
{
    static const char *const starts[] = {"#include <", "#include \"", "#define ", "#define\t",
                                         "#ifdef ",    "#ifndef ",    "#if "};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (span_starts(line, starts[i]))
            return true;
    return false;
}

void read_explain_failure(struct assembler *as, const struct source *source)
{
    struct cursor cursor = source_cursor(source);
    for (const char *at = source->text; at < source->end && !marker_starts(as, at);
         at = (const char *)rawmemchr(at, '\n') + 1) {
        if (is_for_preprocessor((struct span){at, (size_t)(source->end - at)})) {
            diag_remark(&as->diag, cursor_location(&cursor, at),
                        "to the assembler this line is only a comment");
            diag_help(&as->diag, "for the C preprocessor to run, name the file .S and give it to "
                                 "the C compiler");
            return;
        }
    }
}
