/* compile.c - `isagen compile`: a description's tables as a C file. */
#include "commands.h"
#include "emit.h"

#include <getopt.h>

static const char usage[] =
    "Usage: isagen compile [OPTION]... FILE.isa\n"
    "Turn a description into C tables.\n\n"
    "  -o FILE   write to FILE instead of standard output\n"
    "  -I DIR    also look in DIR for included files\n"
    "  --check   write nothing, but fail if FILE is not what would be written\n";

static int check_current(struct tool *tool, const char *path, struct span wanted)
{
    struct span found;
    if (source_load_bytes(&tool->sources, path, &found) && span_equals(found, wanted))
        return STATUS_OK;
    diag_error(&tool->diag, NOWHERE, "'%s' is stale or missing", path);
    diag_help(&tool->diag, "regenerate it: run the same command without --check");
    return STATUS_FAILED;
}

int compile_command(struct tool *tool, int argc, char **argv)
{
    static const struct option options[] = {
        {"check", no_argument, NULL, 'c'}, {"help", no_argument, NULL, 'h'}, {0}};
    const char *output = NULL;
    bool check = false;
    for (int option; (option = getopt_long(argc, argv, ":o:I:h", options, NULL)) != -1;) {
        if (option == 'o')
            output = optarg;
        else if (option == 'I')
            vec_push(&tool->arena, &tool->search, optarg);
        else if (option == 'c')
            check = true;
        else if (option == 'h')
            return tool_write(tool, NULL, span_of(usage));
        else
            return tool_option_error(tool, argv, option);
    }
    if (check && !output)
        return tool_usage_error(tool, argv[0], "--check needs -o FILE, the file to check");

    int status;
    const struct description *description = tool_load(tool, argc, argv, &status);
    if (!description)
        return status;
    struct span text = emit_tables(&tool->sources, description);
    return check ? check_current(tool, output, text) : tool_write(tool, output, text);
}
