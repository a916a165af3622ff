/* load.c - find, read and parse the files of a description. */
#include "load.h"

#include "base/map.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

enum { DEEPEST_INCLUDE = 100, LARGEST_FILE = 64 << 20 };

struct loader {
    struct diagnostics *diag;
    struct arena *arena;
    const struct search_path *search;
    struct description *description;
    struct map seen; /* by device and inode */
    struct node_list statements;
};

static void load_file(struct loader *loader, const char *path, location parent, unsigned depth);

static const char *find_file(struct loader *loader, const char *name, const char *includer)
{
    if (name[0] == '/')
        return name;
    const char *slash = strrchr(includer, '/');
    const char *path = arena_format(loader->arena, "%.*s%s",
                                    slash ? (int)(slash + 1 - includer) : 0, includer, name);
    struct stat status;
    for (uint32_t i = 0; stat(path, &status) != 0; i++) {
        if (i == loader->search->count)
            return NULL;
        path = arena_format(loader->arena, "%s/%s", loader->search->items[i], name);
    }
    return path;
}

static void include(struct loader *loader, const struct node *statement, const char *includer,
                    unsigned depth)
{
    const char *path = find_file(loader, statement->text, includer);
    if (!path) {
        diag_error(loader->diag, statement->where,
                   "cannot find '%s' beside this file or among the stock descriptions",
                   statement->text);
        diag_help(loader->diag, "name its folder with -I");
    } else if (depth == DEEPEST_INCLUDE) {
        diag_error(loader->diag, statement->where, "includes may nest at most %d deep",
                   DEEPEST_INCLUDE);
    } else {
        load_file(loader, path, statement->where, depth + 1);
    }
}

static bool is_new(struct loader *loader, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    const char *key =
        arena_format(loader->arena, "%jx %jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    if (map_find(&loader->seen, name_of(key)))
        return false;
    map_put(loader->arena, &loader->seen, name_of(key), key);
    return true;
}

/* Bytes beyond ASCII count, so that it is the lexer that names a pasted space. */
static bool is_blank(char c)
{
    return isspace((unsigned char)c) || (unsigned char)c >= 0x80;
}

const char *load_wrong_start(struct span text)
{
    static const char keyword[] = "isagen";
    size_t at = 0;
    for (bool in_comment = false; at < text.length; at++) {
        in_comment = text.text[at] == '#' || (in_comment && text.text[at] != '\n');
        if (!in_comment && !is_blank(text.text[at]))
            break;
    }
    if (at == text.length)
        return text.length ? text.text : "";
    struct span rest = {text.text + at, text.length - at};
    bool opens = rest.length > strlen(keyword) && span_starts(rest, keyword) &&
                 is_blank(rest.text[strlen(keyword)]);
    return opens ? NULL : rest.text;
}

/* Any other kind of file gets this one error, rather than one for each line. */
static bool check_start(struct loader *loader, const struct source *source)
{
    const char *wrong =
        load_wrong_start((struct span){source->text, (size_t)(source->end - source->text)});
    if (!wrong)
        return true;
    diag_error(loader->diag, source->start + (location)(wrong - source->text),
               "a description starts with the language's version: 'isagen %d'", LANGUAGE_VERSION);
    diag_help(loader->diag, "is this the right file? Only comments, which start with '#', may "
                            "come before that line");
    return false;
}

static void load_file(struct loader *loader, const char *path, location parent, unsigned depth)
{
    if (!is_new(loader, path))
        return;
    const struct source *source = source_open(loader->diag->sources, path, NOWHERE);
    if (!source || source->end - source->text > LARGEST_FILE) {
        diag_error(loader->diag, parent, "cannot read '%s': %s", path,
                   source ? "a description may be at most 64 MiB" : strerror(errno));
        return;
    }
    if (source_flaw(source)) {
        diag_error(loader->diag, parent, "'%s' %s", path, source_flaw(source));
        return;
    }
    if (!check_start(loader, source))
        return;
    vec_push(loader->arena, &loader->description->files, path);

    struct node *statement = ast_parse(loader->diag, source);
    if (statement && statement->kind == STATEMENT_VERSION) {
        if (statement->number != LANGUAGE_VERSION)
            diag_error(loader->diag, statement->where,
                       "this file is in version %" PRId64
                       " of the language; this isagen reads version %d",
                       statement->number, LANGUAGE_VERSION);
        statement = statement->next;
    }
    for (struct node *next; statement; statement = next) {
        next = statement->next;
        statement->next = NULL;
        if (statement->kind == STATEMENT_INCLUDE)
            include(loader, statement, path, depth);
        else
            loader->statements = node_append(loader->statements, statement);
    }
}

struct node *load_statements(struct diagnostics *diag, const char *path,
                             const struct search_path *search, struct description *description)
{
    struct loader loader = {diag, diag->sources->arena, search, description, {0}, {0}};
    load_file(&loader, path, NOWHERE, 0);
    return loader.statements.first;
}
