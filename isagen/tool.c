/* tool.c - command lines, input and output, as every command has them. */
#include "tool.h"

#include "base/output.h"
#include "home.h"
#include "inspect/check.h"
#include "load.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int tool_usage_error(struct tool *tool, const char *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_error(&tool->diag, NOWHERE, "%s", arena_vformat(&tool->arena, format, arguments));
    va_end(arguments);
    diag_help(&tool->diag, "see 'isagen %s%s--help'", command, *command ? " " : "");
    return STATUS_USAGE;
}

/* Reports what getopt_long() just refused, given an option string that starts with ':'. */
static int option_error(struct tool *tool, char **argv, int refusal)
{
    /* Within a run of letters, getopt_long() has not yet moved on to the next word. */
    const char *word = argv[optind - 1];
    if (optopt && strncmp(word, "--", 2) != 0)
        word = arena_format(&tool->arena, "-%c", optopt);
    return tool_usage_error(
        tool, argv[0], refusal == ':' ? "the option '%s' needs a value" : "unknown option '%s'",
        word);
}

int tool_next_option(struct tool *tool, int argc, char **argv, const char *letters,
                     const struct option *options)
{
    static const struct option only_help[] = {{"help", no_argument, NULL, 'h'}, {0}};
    const char *all = arena_format(&tool->arena, ":hI:%s", letters);
    for (;;) {
        int option = getopt_long(argc, argv, all, options ? options : only_help, NULL);
        if (option == 'I')
            vec_push(&tool->arena, &tool->search, optarg);
        else if (option == 'o')
            tool->output = strcmp(optarg, "-") == 0 ? "/dev/stdout" : optarg;
        else
            return option;
    }
}

int tool_other_option(struct tool *tool, char **argv, int option, const char *usage)
{
    return option == 'h' ? tool_write(tool, NULL, span_of(usage))
                         : option_error(tool, argv, option);
}

const struct description *tool_load_file(struct tool *tool, const char *path)
{
    vec_push(&tool->arena, &tool->search, home_find(&tool->arena).descriptions);
    const struct description *description = description_load(&tool->diag, path, &tool->search);
    tool->search.count--;
    return description;
}

const struct description *tool_load(struct tool *tool, int argc, char **argv, int *status)
{
    if (argc - optind != 1) {
        *status =
            tool_usage_error(tool, argv[0], "expected one .isa file, but got %d", argc - optind);
        return NULL;
    }
    *status = STATUS_FAILED;
    tool->stale = tool->output;
    const struct description *description = tool_load_file(tool, argv[optind]);
    if (!description && access(argv[optind], F_OK) != 0 && tool->sources.all.count == 0)
        diag_help(&tool->diag, "give the path of a .isa file first; the stock ones are under '%s'",
                  home_find(&tool->arena).descriptions);
    return description;
}

const struct description *tool_load_checked(struct tool *tool, int argc, char **argv, int *status)
{
    const struct description *description = tool_load(tool, argc, argv, status);
    return description && check_description(&tool->diag, description) ? description : NULL;
}

/* Whether the file exists and is a description, by its name or by how it starts. */
static bool is_description(struct tool *tool, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    const char *dot = strrchr(path, '.');
    if (dot && strcmp(dot, ".isa") == 0)
        return true;

    /* Read apart from the tool's sources, or it would count as an input. */
    struct sources apart;
    struct span text;
    sources_init(&apart, &tool->arena);
    bool found = source_load_bytes(&apart, path, &text) && !load_wrong_start(text);
    sources_release(&apart);
    return found;
}

bool tool_may_replace(struct tool *tool, const char *path)
{
    if (!path || !is_description(tool, path))
        return true;
    tool_written(tool, path, "it is a description");
    return false;
}

void tool_remove_stale(struct tool *tool)
{
    if (tool->stale && !is_description(tool, tool->stale) && tool->sources.all.count &&
        !source_flaw(tool->sources.all.items[0]))
        output_remove_stale(&tool->sources, tool->stale);
}

int tool_write(struct tool *tool, const char *path, struct span text)
{
    if (path)
        return tool_written(tool, path, output_write_file(&tool->sources, path, text));
    bool failed = fwrite(text.text, 1, text.length, stdout) != text.length || fflush(stdout) != 0;
    return tool_written(tool, "standard output", failed ? strerror(errno) : NULL);
}

int tool_written(struct tool *tool, const char *path, const char *failure)
{
    if (failure)
        diag_error(&tool->diag, NOWHERE, "cannot write '%s': %s", path, failure);
    return failure ? STATUS_FAILED : STATUS_OK;
}
