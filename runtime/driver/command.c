/* command.c - split a command line into options and inputs, as getopt_long_only() would.
 *
 * A long option takes one dash or two and any unique prefix. With one dash, a
 * word that is no long option is a run of letters. getopt itself keeps global
 * state, which the library cannot have.
 */
#include "driver/command.h"

#include "base/spelling.h"

#include <ctype.h>
#include <strings.h>

enum { MOST_RESPONSE_FILES = 2000 };

struct parser {
    struct command *command;
    const struct isa *isa;
    struct diagnostics *diag;
    struct arena *arena;
    VEC(const char *) waiting; /* the words not yet taken, the next one last */
    unsigned response_files;
};

void command_each_option(const struct isa *isa,
                         void (*visit)(const struct long_option *option, void *context),
                         void *context)
{
    for (const struct pass_option *row = common_options; row->name; row++)
        visit(&(struct long_option){.name = span_of(row->name), .row = *row}, context);
    for (uint32_t i = 0; i < isa->count.passes; i++) {
        const struct pass *pass = isa->passes[i].pass;
        for (const struct pass_option *row = pass->options; row && row->name; row++)
            visit(&(struct long_option){span_of(row->name), *row, pass, NULL}, context);
    }
    for (uint32_t i = 0; i < isa->count.flags; i++) {
        const char *name = isa_string(isa, isa->flags[i].name);
        size_t length = strcspn(name, "=");
        visit(&(struct long_option){.name = {name, length},
                                    .row.value = name[length] ? VALUE_REQUIRED : VALUE_NONE,
                                    .flag = &isa->flags[i]},
              context);
    }
}

/* ---- Words ---- */

/* Takes one word of a response file, where quotes group and a backslash escapes. */
static const char *split_word(struct arena *arena, const char **cursor, const char *end)
{
    struct text word = {0};
    char quote = '\0';
    const char *at = *cursor;
    for (; at < end && (quote || !isspace((unsigned char)*at)); at++) {
        if (*at == '\\' && at + 1 < end)
            vec_push(arena, &word, *++at);
        else if (quote ? *at == quote : *at == '"' || *at == '\'')
            quote = quote ? '\0' : *at;
        else
            vec_push(arena, &word, *at);
    }
    *cursor = at;
    return text_string(arena, &word);
}

/* Returns false if there is no such file; the word then stands for itself, as in GNU's tools. */
static bool expand_response_file(struct parser *parser, const char *path)
{
    if (++parser->response_files > MOST_RESPONSE_FILES)
        diag_fatal(parser->diag, NOWHERE, "more than %d response files; does '%s' name itself?",
                   MOST_RESPONSE_FILES, path);
    const struct source *source = source_open(parser->diag->sources, path, NOWHERE);
    if (!source)
        return false;
    if (source_flaw(source))
        diag_fatal(parser->diag, NOWHERE, "'%s' %s", path, source_flaw(source));
    vec_last(&parser->diag->sources->files)->path = NULL; /* the object does not depend on it */

    VEC(const char *) words = {0};
    for (const char *at = source->text; at < source->end - 1;) {
        if (isspace((unsigned char)*at))
            at++;
        else
            vec_push(parser->arena, &words, split_word(parser->arena, &at, source->end - 1));
    }
    while (words.count)
        vec_push(parser->arena, &parser->waiting, words.items[--words.count]);
    return true;
}

/* NULL after the last. */
static const char *next_word(struct parser *parser)
{
    while (parser->waiting.count) {
        const char *word = parser->waiting.items[--parser->waiting.count];
        if (word[0] != '@' || !expand_response_file(parser, word + 1)) {
            vec_push(parser->arena, &parser->command->words, word);
            return word;
        }
    }
    return NULL;
}

static const char *next_value(struct parser *parser, const char *option)
{
    const char *value = next_word(parser);
    if (!value)
        diag_error(parser->diag, NOWHERE, "option '%s' needs a value", option);
    return value;
}

/* ---- Long options ---- */

struct search {
    struct span written;
    struct long_option found, rival; /* each name is empty until there is one */
    bool exact;
};

static void consider(const struct long_option *option, void *context)
{
    struct search *search = context;
    if (search->exact || option->name.length < search->written.length ||
        memcmp(option->name.text, search->written.text, search->written.length) != 0)
        return;
    search->exact = option->name.length == search->written.length;
    if (!search->exact && !option->pass && common_is_extension(option->row.id))
        return;
    if (search->exact || !search->found.name.length)
        search->found = *option;
    else if (!span_equals(option->name, search->found.name))
        search->rival = *option;
}

struct suggestion {
    struct arena *arena;
    struct spelling spelling;
};

static void suggest(const struct long_option *option, void *context)
{
    struct suggestion *suggestion = context;
    spelling_offer(&suggestion->spelling, arena_copy(suggestion->arena, option->name));
}

static bool refuse_unknown(struct parser *parser, const char *word, struct span name)
{
    diag_error(parser->diag, NOWHERE, "unrecognized option '%s'", word);
    struct suggestion suggestion = {parser->arena, spelling_start(name)};
    command_each_option(parser->isa, suggest, &suggestion);
    if (suggestion.spelling.nearest)
        diag_help(parser->diag, "did you mean '%.*s%s'?", (int)(name.text - word), word,
                  suggestion.spelling.nearest);
    else
        diag_help(parser->diag, "--help lists the options");
    return false;
}

/* The flag NAME=VALUE. Of two whose values differ only in case, the one written wins. */
static const struct isa_flag *find_flag(struct parser *parser, struct span name, const char *value)
{
    const struct isa *isa = parser->isa;
    const struct isa_flag *found = NULL;
    struct text known = {0};
    for (uint32_t i = 0; i < isa->count.flags; i++) {
        const char *spelling = isa_string(isa, isa->flags[i].name);
        if (strncmp(spelling, name.text, name.length) != 0 || spelling[name.length] != '=')
            continue;
        spelling += name.length + 1;
        if (strcmp(spelling, value) == 0)
            return &isa->flags[i];
        if (!found && strcasecmp(spelling, value) == 0)
            found = &isa->flags[i];
        text_append(parser->arena, &known, span_of(known.count ? ", " : ""));
        text_append(parser->arena, &known, span_of(spelling));
    }
    if (!found) {
        diag_error(parser->diag, NOWHERE, "unknown value '%s' for -%.*s", value, TEXT_OF(name));
        diag_help(parser->diag, "choose one of %s", text_string(parser->arena, &known));
    }
    return found;
}

static bool apply_long(struct parser *parser, const struct long_option *option, const char *word,
                       const char *value)
{
    if (value && option->row.value == VALUE_NONE) {
        diag_error(parser->diag, NOWHERE, "option '--%.*s' takes no value", TEXT_OF(option->name));
        return false;
    }
    if (!value && option->row.value == VALUE_REQUIRED) {
        value = next_value(parser, word);
        if (!value)
            return false;
    }
    if (!option->pass && !option->flag)
        return common_apply(parser->command, parser->diag, option->row.id, value);

    struct target_option chosen = {option->flag, option->pass, option->row.id, value};
    if (option->flag && value) {
        chosen.flag = find_flag(parser, option->name, value);
        if (!chosen.flag)
            return false;
    }
    vec_push(parser->arena, &parser->command->target_options, chosen);
    return true;
}

/* ---- Runs of letters ---- */

static bool is_run_of_letters(const char *word)
{
    for (const char *at = word + 1; *at && !strchr(COMMON_LETTERS_WITH_VALUE, *at); at++)
        if (!strchr(COMMON_LETTERS, *at) || (*at == 'g' && at[1]))
            return false;
    return true;
}

static bool apply_letters(struct parser *parser, const char *word)
{
    for (const char *at = word + 1; *at; at++) {
        if (strchr(COMMON_LETTERS_WITH_VALUE, *at)) {
            const char *value = at[1] ? at + 1 : next_value(parser, word);
            return value && common_apply(parser->command, parser->diag, *at, value);
        }
        if (!common_apply(parser->command, parser->diag, *at, NULL))
            return false;
    }
    return true;
}

static bool apply_option(struct parser *parser, const char *word)
{
    if (common_listing(parser->command, word))
        return true;
    bool may_be_letters = is_run_of_letters(word);
    if (may_be_letters && !word[2])
        return apply_letters(parser, word);

    const char *name = word + (word[1] == '-' ? 2 : 1);
    struct search search = {.written = {name, strcspn(name, "=")}};
    if (search.written.length)
        command_each_option(parser->isa, consider, &search);
    if (!search.found.name.length)
        return may_be_letters ? apply_letters(parser, word)
                              : refuse_unknown(parser, word, search.written);
    if (!search.exact && search.rival.name.length) {
        diag_error(parser->diag, NOWHERE,
                   "option '%s' is ambiguous: it may be '--%.*s' or '--%.*s'", word,
                   TEXT_OF(search.found.name), TEXT_OF(search.rival.name));
        return false;
    }
    const char *equals = name + search.written.length;
    return apply_long(parser, &search.found, word, *equals ? equals + 1 : NULL);
}

bool command_parse(struct command *command, const struct isa *isa, struct diagnostics *diag,
                   const char *const *words, size_t count)
{
    struct parser parser = {
        .command = command, .isa = isa, .diag = diag, .arena = diag->sources->arena};
    common_defaults(command);
    while (count)
        vec_push(parser.arena, &parser.waiting, words[--count]);

    bool only_inputs = false;
    for (const char *word; !command->inquiry && (word = next_word(&parser));) {
        if (only_inputs || word[0] != '-' || !word[1])
            vec_push(parser.arena, &command->inputs, word[0] ? word : "-");
        else if (strcmp(word, "--") == 0)
            only_inputs = true;
        else if (!apply_option(&parser, word))
            return false;
    }
    return true;
}

bool command_is_for_program(const struct command *command)
{
    return command->inputs.count || command->output || command->dependencies || command->inquiry ||
           command->options.listing.parts || command->keep_going || command->json ||
           command->verbose || command->statistics;
}
