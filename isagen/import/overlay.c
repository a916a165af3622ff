/* overlay.c - unpack an overlay, find its two files and compile them.
 *
 * None of the overlay's code runs here, and all that is made lies in the scratch folder.
 */
#include "import/overlay.h"

#include "import/modules.h"
#include "process.h"

#include <dirent.h>
#include <elf.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#define QUOTED(...) #__VA_ARGS__
#define EXPANDED(...) QUOTED(__VA_ARGS__)

/* What the overlay includes from binutils, and a file that exports its macros as a plugin does. */
static const struct stand_in {
    const char *name, *text;
} stand_ins[] = {
    {"ansidecl.h", "#define ATTRIBUTE_UNUSED\n"},
    {"xtensa-isa.h", ""},
    {"xtensa-isa-internal.h", EXPANDED(MODULE_DECLARATIONS) "\n"},
    {"config.c", "#ifndef XTHAL_ABI_CALL0\n#define XTHAL_ABI_CALL0 1\n#endif\n"
                 "#ifndef XTENSA_MARCH_EARLIEST\n#define XTENSA_MARCH_EARLIEST 0\n#endif\n"
                 "const int xtensa_config_v2[] = {0, 0, XTENSA_MARCH_EARLIEST};\n"
                 "const int xtensa_config_v1[] = {\n"
#define X(macro, index) "    [" #index "] = " #macro ",\n"
     CONFIG_MACROS(X)
#undef X
         "};\n"},
};

/* The folders of xtensa-modules.c and xtensa-config.h. */
static const struct layout {
    const char *modules, *config;
} layouts[] = {
    {"binutils/bfd/", "binutils/include/"},
    {"binutils/", "binutils/"},
    {"bfd/", "include/"},
    {"", ""},
};

/* The one entry of a folder, or NULL. */
static const char *only_entry(struct arena *arena, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return NULL;
    const char *path = NULL;
    unsigned count = 0;
    for (const struct dirent *entry; count < 2 && (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && count++ == 0)
            path = arena_format(arena, "%s/%s", folder, entry->d_name);
    (void)closedir(listing);
    return count == 1 ? path : NULL;
}

static bool find_files(struct arena *arena, const char *folder, struct layout *files)
{
    for (size_t i = 0; folder && i < sizeof layouts / sizeof *layouts; i++) {
        files->modules = arena_format(arena, "%s/%sxtensa-modules.c", folder, layouts[i].modules);
        files->config = arena_format(arena, "%s/%sxtensa-config.h", folder, layouts[i].config);
        if (access(files->modules, F_OK) == 0 && access(files->config, F_OK) == 0)
            return true;
    }
    return false;
}

/* tar gets a copy, since the source may have been a pipe. */
static const char *unpack(struct tool *tool, const char *source, struct span bytes,
                          unsigned seconds)
{
    const char *path = process_scratch(tool, "archive");
    if (tool_write(tool, path, bytes) != STATUS_OK)
        return NULL;
    const char *folder = process_scratch(tool, "overlay");
    struct words words = {0};
    words_add(&tool->arena, &words, "tar", "-x", "-f", path, "-C", folder);
    const char *failure =
        mkdir(folder, 0700) == 0 ? process_run(tool, &words, NULL, seconds) : strerror(errno);
    if (!failure)
        return folder;
    diag_error(&tool->diag, NOWHERE, "cannot unpack '%s': tar %s", source, failure);
    diag_help(&tool->diag, "name an overlay's folder, its whole tarball, a plugin (.so), or a "
                           "file of ARC extension directives");
    return NULL;
}

static bool read_file(struct tool *tool, const char *path, struct span *bytes)
{
    if (source_load_bytes(&tool->sources, path, bytes))
        return true;
    diag_error(&tool->diag, NOWHERE, "cannot read '%s': %s", path, strerror(errno));
    return false;
}

/* The table that gathers all the others comes last, so a file without it was cut short. */
static bool is_whole(struct tool *tool, const char *source, const struct layout *files)
{
    static const char last[] = "xtensa_modules";
    struct span bytes;
    if (!read_file(tool, files->config, &bytes) || !read_file(tool, files->modules, &bytes))
        return false;
    if (bytes.length && memmem(bytes.text, bytes.length, last, strlen(last)))
        return true;
    diag_error(&tool->diag, NOWHERE,
               "xtensa-modules.c in '%s' is truncated: it ends after %zu bytes, before the table "
               "'%s'",
               source, bytes.length, last);
    diag_help(&tool->diag, "get a whole copy of the overlay");
    return false;
}

static const char *compile(struct tool *tool, const char *source, const struct layout *files,
                           unsigned seconds)
{
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++)
        if (tool_write(tool, process_scratch(tool, stand_ins[i].name),
                       span_of(stand_ins[i].text)) != STATUS_OK)
            return NULL;
    const char *plugin = process_scratch(tool, "core.so");
    struct words words = process_compiler(tool);
    words_add(&tool->arena, &words, "-shared", "-fPIC", "-O0", "-w", "-Wfatal-errors", "-I",
              tool->scratch, "-include", files->config, "-o", plugin,
              process_scratch(tool, "config.c"), files->modules);
    const char *failure = process_run(tool, &words, NULL, seconds);
    if (!failure)
        return plugin;
    diag_error(&tool->diag, NOWHERE, "cannot compile the overlay '%s': the C compiler '%s' %s",
               source, words.items[0], failure);
    diag_help(&tool->diag, "importing needs the overlay's files whole, and a C compiler for this "
                           "machine, which CC may name");
    return NULL;
}

const char *overlay_plugin(struct tool *tool, const char *source, unsigned seconds)
{
    /* With a slash in front, no program takes the name for an option or a library. */
    const char *path = *source == '/' ? source : arena_format(&tool->arena, "./%s", source);
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        struct span bytes;
        if (!read_file(tool, *source == '-' ? path : source, &bytes))
            return NULL;
        if (span_starts(bytes, ELFMAG))
            return path;
        path = unpack(tool, source, bytes, seconds);
        if (!path)
            return NULL;
    }
    struct layout files;
    if (find_files(&tool->arena, path, &files) ||
        find_files(&tool->arena, only_entry(&tool->arena, path), &files))
        return is_whole(tool, source, &files) ? compile(tool, source, &files, seconds) : NULL;
    diag_error(&tool->diag, NOWHERE, "'%s' does not hold both xtensa-modules.c and xtensa-config.h",
               source);
    diag_help(&tool->diag,
              "an overlay has them in binutils/bfd/ and binutils/include/, or both in binutils/");
    return NULL;
}
