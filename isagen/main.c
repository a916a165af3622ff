/* main.c - choose the command and give it its tool. */
#include "base/spelling.h"
#include "commands.h"
#include "diff/diff.h"
#include "import/import.h"
#include "process.h"

#include <stdio.h>

static int diff_objects(struct tool *tool, int argc, char **argv)
{
    (void)tool;
    return diff_command(argc, argv);
}

static const struct command {
    const char *name;
    tool_command *run;
    const char *summary;
} commands[] = {
    {"build", build_command, "make an assembler from a description"},
    {"check", check_command, "find overlapping encodings and other faults in a description"},
    {"compile", compile_command, "turn a description into C tables"},
    {"diff", diff_objects, "say how two objects differ"},
    {"explain", explain_command, "show the forms of an instruction and the rules that apply to it"},
    {"export", export_command, "print an ARC extension set as directives for GNU as"},
    {"import", import_command, "write a description from a vendor's files"},
    {"vectors", vectors_command, "write assembly that tries every form at its boundaries"},
};

enum { COMMANDS = sizeof commands / sizeof *commands };

static int print_help(struct tool *tool)
{
    struct text text = {0};
    text_format(&tool->arena, &text,
                "Usage: isagen COMMAND [OPTION]... FILE\n"
                "Generate assemblers from .isa descriptions.\n\nCommands:\n");
    for (unsigned i = 0; i < COMMANDS; i++)
        text_format(&tool->arena, &text, "  %-9s %s\n", commands[i].name, commands[i].summary);
    text_format(&tool->arena, &text, "\n'isagen COMMAND --help' lists a command's options.\n");
    return tool_write(tool, NULL, text_span(&text));
}

static int dispatch(struct tool *tool, int argc, char **argv)
{
    if (argc < 2)
        return tool_usage_error(tool, "", "expected a command");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        return print_help(tool);
    if (strcmp(argv[1], "--version") == 0)
        return tool_write(tool, NULL, span_of(PACKAGE_STRING "\n"));
    struct spelling spelling = spelling_start(span_of(argv[1]));
    for (unsigned i = 0; i < COMMANDS; i++) {
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(tool, argc - 1, argv + 1);
        spelling_offer(&spelling, commands[i].name);
    }
    if (spelling.nearest)
        return tool_usage_error(tool, "", "unknown command '%s'; did you mean '%s'?", argv[1],
                                spelling.nearest);
    return tool_usage_error(tool, "", "unknown command '%s'", argv[1]);
}

static int run(struct tool *tool, int argc, char **argv)
{
    if (setjmp(*tool->diag.escape))
        return STATUS_FAILED;
    return dispatch(tool, argc, argv);
}

static void clean_up(struct tool *tool)
{
    if (setjmp(*tool->diag.escape) == 0)
        tool_remove_stale(tool);
}

int main(int argc, char **argv)
{
    struct tool tool = {0};
    arena_init(&tool.arena, diag_out_of_memory, &tool.diag);
    sources_init(&tool.sources, &tool.arena);
    jmp_buf escape;
    diag_init(&tool.diag, &tool.sources, "isagen", &escape);
    int status = run(&tool, argc, argv);
    if (status == STATUS_FAILED)
        clean_up(&tool);
    process_remove_scratch(&tool);
    sources_release(&tool.sources);
    arena_release(&tool.arena);
    return status;
}
