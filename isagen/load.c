/* load.c - find, read and parse the files of a description. */
#include "load.h"

#include "base/map.h"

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

static void check_version(struct loader *loader, const struct node *first, location start)
{
    if (!first || first->kind != STATEMENT_VERSION) {
        diag_error(loader->diag, first ? first->where : start,
                   "a description starts with the language's version: 'isagen %d'",
                   LANGUAGE_VERSION);
    } else if (first->number != LANGUAGE_VERSION) {
        diag_error(loader->diag, first->where,
                   "this file is in version %" PRId64
                   " of the language; this isagen reads version %d",
                   first->number, LANGUAGE_VERSION);
    }
}

static void load_file(struct loader *loader, const char *path, location parent, unsigned depth)
{
    if (!is_new(loader, path))
        return;
    uint32_t errors = loader->diag->errors;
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
    vec_push(loader->arena, &loader->description->files, path);

    struct node *statement = ast_parse(loader->diag, source);
    if (loader->diag->errors == errors)
        check_version(loader, statement, source->start);
    if (statement && statement->kind == STATEMENT_VERSION)
        statement = statement->next;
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
