/* tool.c - command lines, input and output, as every command has them. */
#include "tool.h"

#include "base/output.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>

int tool_usage_error(struct tool *tool, const char *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_error(&tool->diag, NOWHERE, "%s", arena_vformat(&tool->arena, format, arguments));
    va_end(arguments);
    diag_help(&tool->diag, "see 'isagen %s%s--help'", command, *command ? " " : "");
    return STATUS_USAGE;
}

int tool_option_error(struct tool *tool, char **argv, int refusal)
{
    return tool_usage_error(
        tool, argv[0], refusal == ':' ? "the option '%s' needs a value" : "unknown option '%s'",
        argv[optind - 1]);
}

const struct description *tool_load(struct tool *tool, int argc, char **argv, int *status)
{
    if (argc - optind != 1) {
        *status =
            tool_usage_error(tool, argv[0], "expected one .isa file, but got %d", argc - optind);
        return NULL;
    }
    *status = STATUS_FAILED;
    return description_load(&tool->diag, argv[optind], &tool->search);
}

int tool_write(struct tool *tool, const char *path, struct span text)
{
    const char *failure = NULL;
    if (path)
        failure = output_write_file(&tool->sources, path, text);
    else if (fwrite(text.text, 1, text.length, stdout) != text.length || fflush(stdout) != 0)
        failure = strerror(errno);
    if (failure)
        diag_error(&tool->diag, NOWHERE, "cannot write '%s': %s", path ? path : "standard output",
                   failure);
    return failure ? STATUS_FAILED : STATUS_OK;
}
