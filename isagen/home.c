/* home.c - work out the other paths from that of the running program.
 *
 * All are relative to it, so a build tree or an installation may be moved.
 */
#include "home.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const char *own_folder(struct arena *arena)
{
    char path[PATH_MAX];
    if (!realpath("/proc/self/exe", path))
        return CONFIGURED_BINDIR;
    return arena_copy(arena, (struct span){path, (size_t)(strrchr(path, '/') - path)});
}

/* Takes the next name from a path; it is empty at the end. */
static struct span next_name(const char **path)
{
    const char *start = *path + strspn(*path, "/");
    *path = start + strcspn(start, "/");
    return (struct span){start, (size_t)(*path - start)};
}

/* The path without dots and links; as it stands if there is no such file. */
static const char *tidied(struct arena *arena, const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) ? arena_copy(arena, span_of(real)) : path;
}

/* What lies from `folder` as `configured` does from the configured folder of programs. If
 * nothing does, that folder was a link to elsewhere. */
static const char *installed(struct arena *arena, const char *folder, const char *configured)
{
    const char *from = CONFIGURED_BINDIR;
    const char *to = configured;
    struct span left;
    struct span right;
    do {
        left = next_name(&from);
        right = next_name(&to);
    } while (left.length && span_equals(left, right));
    for (; left.length; left = next_name(&from))
        folder = arena_format(arena, "%s/..", folder);
    const char *path = arena_format(arena, "%s/%s", folder, right.text);
    return access(path, F_OK) == 0 ? tidied(arena, path) : configured;
}

struct home home_find(struct arena *arena)
{
    const char *folder = own_folder(arena);
    const char *built = tidied(arena, arena_format(arena, "%s/../libisagen.a", folder));
    if (access(built, F_OK) != 0)
        return (struct home){installed(arena, folder, CONFIGURED_DATADIR),
                             installed(arena, folder, CONFIGURED_INCLUDEDIR),
                             installed(arena, folder, CONFIGURED_LIBDIR "/libisagen.a")};
    const char *top = CONFIGURED_SRCDIR;
    if (*top != '/')
        top = tidied(arena, arena_format(arena, "%s/../%s", folder, top));
    return (struct home){arena_format(arena, "%s/descriptions", top),
                         arena_format(arena, "%s/runtime", top), built};
}
