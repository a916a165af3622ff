/* tool.c - command lines, input and output, as every command has them. */
#include "tool.h"

#include "base/output.h"
#include "home.h"
#include "inspect/check.h"

#include <errno.h>
#include <stdio.h>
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
    const char *all = arena_format(&tool->arena, ":hI:%s", letters);
    int option;
    while ((option = getopt_long(argc, argv, all, options, NULL)) == 'I')
        vec_push(&tool->arena, &tool->search, optarg);
    if (option == 'o')
        tool->output = optarg;
    return option;
}

int tool_output_option(struct tool *tool, int argc, char **argv, const char **output)
{
    static const struct option options[] = {{"help", no_argument, NULL, 'h'}, {0}};
    int option;
    while ((option = tool_next_option(tool, argc, argv, "o:", options)) == 'o')
        *output = optarg;
    return option;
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
    return tool_load_file(tool, argv[optind]);
}

const struct description *tool_load_checked(struct tool *tool, int argc, char **argv, int *status)
{
    const struct description *description = tool_load(tool, argc, argv, status);
    return description && check_description(&tool->diag, description) ? description : NULL;
}

static bool names_description(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ".isa") == 0;
}

bool tool_may_replace(struct tool *tool, const char *path)
{
    if (!names_description(path) || access(path, F_OK) != 0)
        return true;
    tool_written(tool, path, "it is a description");
    return false;
}

void tool_remove_stale(struct tool *tool)
{
    if (tool->stale && !names_description(tool->stale) && tool->sources.all.count &&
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
