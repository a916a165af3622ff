/* macro.c - define, call and remove macros.
 *
 * A macro's name ignores case, and hides a mnemonic but not a directive. Its
 * parameters hold the values of the call being expanded; an expansion is
 * complete before any of it is read, so calls may nest freely.
 */
#include "read/substitute.h"

#include "base/spelling.h"

enum {
    MOST_NAMES_OFFERED = 4096,
    MOST_FREE_PARAMETERS = 256, /* beyond this, each call's walk over them counts as expansion */
};

static void read_qualifier(struct assembler *as, struct split *header, struct parameter *parameter)
{
    split_skip_blanks(header);
    struct name qualifier = split_take_name(as, header);
    parameter->required = span_is(name_span(qualifier), "req");
    parameter->takes_rest = span_is(name_span(qualifier), "vararg");
    if (!parameter->required && !parameter->takes_rest)
        diag_error(&as->diag, as->statement,
                   "parameter '%.*s' has the qualifier '%.*s'; expected 'req' or 'vararg'",
                   TEXT_OF(parameter->name), TEXT_OF(qualifier));
    split_skip_blanks(header);
}

static void read_default(struct assembler *as, struct split *header, struct parameter *parameter)
{
    as->reader->values.count = 0;
    split_take_value(as, header, parameter);
    split_skip_blanks(header);
    if (parameter->required)
        diag_warning(&as->diag, as->statement,
                     "parameter '%.*s' is required, so its default is never used",
                     TEXT_OF(parameter->name));
    else
        parameter->fallback = (struct span){arena_copy(&as->arena, text_span(&as->reader->values)),
                                            parameter->length};
}

/* Stops at whatever does not belong in the list. */
static void read_parameters(struct assembler *as, struct split *header, struct template *macro)
{
    struct parameter **link = &macro->parameters;
    split_skip_blanks(header);
    while (scan_is(as, *header->at, WORD_START)) {
        struct parameter *parameter = arena_new(&as->arena, struct parameter);
        parameter->name = split_take_name(as, header);
        split_skip_blanks(header);
        if (*header->at == ':') {
            header->at++;
            read_qualifier(as, header, parameter);
        }
        if (*header->at == '=') {
            header->at++;
            read_default(as, header, parameter);
        }

        void **entry = map_entry(&as->arena, &macro->by_name, parameter->name);
        if (*entry)
            diag_error(&as->diag, as->statement, "macro '%s' has two parameters named '%.*s'",
                       macro->name, TEXT_OF(parameter->name));
        else
            *entry = parameter;
        *link = parameter;
        link = &parameter->next;

        struct split next = *header;
        split_skip_comma(&next);
        if (parameter->takes_rest || !scan_is(as, *next.at, WORD_START))
            return;
        *header = next;
    }
}

/* The label of `name: .macro parameters`, or NULL. */
static struct symbol *naming_label(struct assembler *as)
{
    struct reader *reader = as->reader;
    const char *at = as->in.at - strlen(".macro");
    const char *line = vec_last(&reader->frames)->start;
    while (at > line && scan_is(as, at[-1], CHARACTER_BLANK))
        at--;
    return at == reader->after_label ? reader->label : NULL;
}

/* Returns false after an error. */
static bool read_header(struct assembler *as, struct split header, struct symbol *label,
                        struct template *macro)
{
    split_skip_blanks(&header);
    struct span name = label ? symbol_name(label) : name_span(split_take_name(as, &header));
    if (name.length == 0) {
        diag_error(&as->diag, as->statement, "expected the macro's name after .macro");
        return false;
    }
    macro->name = arena_copy(&as->arena, name);

    struct split next = header;
    split_skip_comma(&next);
    if (!label && next.at < next.end)
        header = next;
    read_parameters(as, &header, macro);
    split_skip_blanks(&header);
    if (header.at < header.end)
        diag_error(&as->diag, as->statement,
                   "cannot read '%s' among the parameters of macro '%s'; "
                   "each is NAME, NAME=DEFAULT, NAME:req or, last, NAME:vararg",
                   header.at, macro->name);
    return header.at == header.end;
}

static void read_macro(struct assembler *as, int unused)
{
    (void)unused;
    struct symbol *label = naming_label(as);
    struct span header = scrub_operands(as);
    header.text = arena_copy(&as->arena, header);
    struct body body;
    struct template *macro = arena_new(&as->arena, struct template);
    if (!body_collect(as, FRAME_MACRO, ".macro", &body) ||
        !read_header(as, split_of(header), label, macro))
        return;

    struct name name = name_of(macro->name);
    void **entry = map_entry(&as->arena, &as->reader->macros, name);
    if (*entry) {
        diag_error(&as->diag, as->statement, "macro '%s' is already defined", macro->name);
        diag_note(&as->diag, ((struct template *)*entry)->defined, "it was defined here");
        diag_help(&as->diag, "to replace it, write '.purgem %s' first", macro->name);
        return;
    }
    *entry = macro;
    if (as->reader->macro_names.count < MOST_NAMES_OFFERED)
        vec_push(&as->arena, &as->reader->macro_names, macro->name);
    if (map_find(&as->reader->unknown_words, name)) {
        diag_remark(&as->diag, as->statement, "'%s' is defined here, after a line that calls it",
                    macro->name);
        map_put(&as->arena, &as->reader->unknown_words, name, NULL);
    }
    macro->body = scrub_body(as, body_span(&body), false);
    macro->origin = body_location(&body);
    macro->defined = as->statement;
    macro->is_macro = true;
    frame_count_kept(as, macro->body.length + sizeof *macro);
    if (label) {
        label->kind = SYMBOL_CONSTANT;
        label->value = 0;
    }
    if (name.text[0] == '.' && dispatch_search(as, name_span(name)))
        diag_warning(&as->diag, as->statement, "'%s' is a directive, so this macro is never used",
                     macro->name);
}

static bool at_keyword(const struct assembler *as, const struct split *arguments)
{
    return !as->reader->alternate && arguments->at[strcspn(arguments->at, " \t,\";()=")] == '=';
}

static void complain_of_keyword(struct assembler *as, const struct template *macro,
                                struct name name)
{
    diag_error(&as->diag, as->statement, "macro '%s' has no parameter named '%.*s'", macro->name,
               TEXT_OF(name));
    struct spelling spelling = spelling_start(name_span(name));
    for (const struct parameter *known = macro->parameters; known; known = known->next)
        spelling_offer(&spelling, arena_copy(&as->arena, name_span(known->name)));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
}

static bool take_keyword(struct assembler *as, struct split *arguments, struct template *macro)
{
    struct name name = split_take_name(as, arguments);
    if (*arguments->at != '=') {
        diag_error(&as->diag, as->statement,
                   "the argument '%s' of macro '%s' has '=' but does not start with a "
                   "parameter's name; put it in quotes or parentheses",
                   name.text, macro->name);
        return false;
    }
    struct parameter *parameter = map_find(&macro->by_name, name);
    if (!parameter) {
        complain_of_keyword(as, macro, name);
        return false;
    }
    if (parameter->length)
        diag_warning(&as->diag, as->statement,
                     "parameter '%.*s' of macro '%s' is given twice; the later value is used",
                     TEXT_OF(name), macro->name);
    arguments->at++;
    split_take_value(as, arguments, parameter);
    return true;
}

static void complain_of_surplus(struct assembler *as, const struct template *macro,
                                const char *surplus)
{
    unsigned count = 0;
    for (const struct parameter *known = macro->parameters; known; known = known->next)
        count++;
    diag_error(&as->diag, as->statement,
               "too many arguments: macro '%s' takes %u, which leaves '%s'", macro->name, count,
               surplus);
    diag_note(&as->diag, macro->defined, "it is defined here");
}

/* Returns false after an error. */
static bool take_arguments(struct assembler *as, struct split arguments, struct template *macro)
{
    struct parameter *next = macro->parameters;
    bool by_keyword = false;
    for (split_skip_blanks(&arguments); arguments.at < arguments.end;
         split_skip_comma(&arguments)) {
        if (at_keyword(as, &arguments)) {
            by_keyword = true;
            if (!take_keyword(as, &arguments, macro))
                return false;
        } else if (by_keyword) {
            diag_error(
                &as->diag, as->statement,
                "the argument '%s' of macro '%s' follows a named one, so it needs a name too",
                arguments.at, macro->name);
            return false;
        } else if (!next) {
            complain_of_surplus(as, macro, arguments.at);
            return false;
        } else if (next->takes_rest) {
            parameter_set(as, next,
                          (struct span){arguments.at, (size_t)(arguments.end - arguments.at)});
            return true;
        } else {
            split_take_value(as, &arguments, next);
            next = next->next;
        }
    }
    return true;
}

bool macro_call(struct assembler *as, struct name word)
{
    struct template *macro = map_find(&as->reader->macros, word);
    if (!macro)
        return false;

    as->reader->values.count = 0;
    if (macro->by_name.count > MOST_FREE_PARAMETERS)
        frame_count_kept(as, macro->by_name.count * sizeof(struct parameter));
    for (struct parameter *parameter = macro->parameters; parameter; parameter = parameter->next)
        parameter->length = 0;
    if (!take_arguments(as, split_of(scrub_operands(as)), macro))
        return true;
    for (struct parameter *parameter = macro->parameters; parameter; parameter = parameter->next)
        if (parameter->required && parameter->length == 0)
            diag_error(&as->diag, as->statement,
                       "macro '%s' needs a value for its parameter '%.*s'", macro->name,
                       TEXT_OF(parameter->name));

    substitute(as, macro);
    as->reader->macro_calls++;
    frame_enter_expansion(as, FRAME_MACRO, 1);
    return true;
}

static void read_purge(struct assembler *as, int unused)
{
    (void)unused;
    if (scan_at_end(as))
        return;
    do {
        struct name name;
        if (!scan_symbol_name(as, &name, "the name of a macro"))
            return;
        if (map_find(&as->reader->macros, name))
            map_put(&as->arena, &as->reader->macros, name, NULL);
        else
            diag_warning(&as->diag, as->statement, "there is no macro '%.*s' to remove",
                         TEXT_OF(name));
    } while (scan_accept(as, ','));
}

static void read_exit(struct assembler *as, int unused)
{
    (void)unused;
    if (as->reader->expansion_depth == 0) {
        diag_warning(&as->diag, as->statement, ".exitm outside a macro or loop does nothing");
        return;
    }
    scan_skip_statement(as);
    frame_request(as, REQUEST_EXIT);
}

static void read_stray_end(struct assembler *as, int unused)
{
    (void)unused;
    diag_warning(&as->diag, as->statement, "this .endm has no .macro before it");
}

static void read_mode(struct assembler *as, int alternate)
{
    as->reader->alternate = alternate;
}

const struct directive macro_directives[] = {
    {"altmacro", read_mode, true}, {"endm", read_stray_end, 0},
    {"exitm", read_exit, 0},       {"macro", read_macro, 0},
    {"mexit", read_exit, 0},       {"noaltmacro", read_mode, false},
    {"purgem", read_purge, 0},     {0},
};
