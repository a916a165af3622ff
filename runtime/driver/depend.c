/* depend.c - write a make rule as GNU as does: each file once, the last one met first. */
#include "driver/depend.h"

#include "base/map.h"

enum { LINE_WIDTH = 72 };

static void put_name(struct arena *arena, struct text *out, const char *name)
{
    size_t backslashes = 0;
    for (; *name; name++) {
        if (*name == ' ' || *name == '\t' || *name == '#')
            for (size_t i = 0; i <= backslashes; i++)
                vec_push(arena, out, '\\');
        else if (*name == '$')
            vec_push(arena, out, '$');
        backslashes = *name == '\\' ? backslashes + 1 : 0;
        vec_push(arena, out, *name);
    }
}

struct span depend_rule(struct sources *sources, const char *target)
{
    struct arena *arena = sources->arena;
    struct map seen = {0};
    VEC(const char *) paths = {0};
    vec_each (file, &sources->files) {
        if (file->path && file->path[0] && !map_find(&seen, name_of(file->path))) {
            map_put(arena, &seen, name_of(file->path), file->path);
            vec_push(arena, &paths, file->path);
        }
    }

    struct text out = {0};
    struct text name = {0};
    put_name(arena, &out, target);
    vec_push(arena, &out, ':');
    size_t column = out.count;
    while (paths.count) {
        name.count = 0;
        put_name(arena, &name, paths.items[--paths.count]);
        bool wraps = column + name.count > LINE_WIDTH - strlen("  \\");
        text_format(arena, &out, "%s %.*s", wraps ? " \\\n" : "", (int)name.count, name.items);
        column = wraps ? name.count : column + 1 + name.count;
    }
    vec_push(arena, &out, '\n');
    return text_span(&out);
}
