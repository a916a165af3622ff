/* compile.c - `isagen compile`: a description's tables as a C file. */
#include "commands.h"
#include "driver/depend.h"
#include "emit.h"

static const char usage[] =
    "Usage: isagen compile [OPTION]... FILE.isa\n"
    "Check a description and turn it into C tables.\n\n"
    "  -o FILE   write to FILE instead of standard output\n" TOOL_USAGE_INCLUDE
    "  -MF FILE  also write a make rule that names the files read\n"
    "  --check   write no tables, but fail if those in the file of -o are stale\n";

struct request {
    const char *output;
    const char *rule; /* the file of -MF */
    bool check;
};

static int check_current(struct tool *tool, const char *path, struct span wanted)
{
    struct span found;
    if (source_load_bytes(&tool->sources, path, &found) && span_equals(found, wanted))
        return STATUS_OK;
    diag_error(&tool->diag, NOWHERE, "'%s' is stale or missing", path);
    diag_help(&tool->diag, "regenerate it: run the same command without --check");
    return STATUS_FAILED;
}

/* The rule goes first: tables that are newer than their rule would hide a new include. */
static int write_outputs(struct tool *tool, const struct description *description,
                         const struct request *request)
{
    struct span text = emit_tables(&tool->sources, description);
    if (!tool_may_replace(tool, request->output) || !tool_may_replace(tool, request->rule))
        return STATUS_FAILED;
    if (request->rule &&
        tool_write(tool, request->rule, depend_rule(&tool->sources, request->output)) != STATUS_OK)
        return STATUS_FAILED;
    return request->check ? check_current(tool, request->output, text)
                          : tool_write(tool, request->output, text);
}

int compile_command(struct tool *tool, int argc, char **argv)
{
    static const struct option options[] = {
        {"check", no_argument, NULL, 'c'}, {"help", no_argument, NULL, 'h'}, {0}};
    struct request request = {0};
    for (int option; (option = tool_next_option(tool, argc, argv, "o:M:", options)) != -1;) {
        if (option == 'c')
            request.check = true;
        else if (option != 'M')
            return tool_other_option(tool, argv, option, usage);
        else if (optarg[0] == 'F' && (optarg[1] || optind < argc))
            request.rule = optarg[1] ? optarg + 1 : argv[optind++];
        else
            return tool_usage_error(tool, argv[0], "expected '-MF FILE', but got '-M%s'", optarg);
    }
    request.output = tool->output;
    if (!request.output && (request.check || request.rule))
        return tool_usage_error(tool, argv[0], "%s needs -o FILE, the file of tables",
                                request.check ? "--check" : "-MF");
    if (request.rule && strcmp(request.rule, request.output) == 0)
        return tool_usage_error(tool, argv[0], "-o and -MF both name '%s'; give each its own file",
                                request.rule);

    if (request.check)
        tool->output = NULL;
    int status;
    const struct description *description = tool_load_checked(tool, argc, argv, &status);
    return description ? write_outputs(tool, description, &request) : status;
}
