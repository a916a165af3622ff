/* import.c - `isagen import`: a description from a vendor's files.
 *
 * A child process loads the vendor's code, writes the description and verifies
 * it. This process never runs that code, and only it touches the output.
 */
#include "import/import.h"

#include "extension/extension.h"
#include "import/compare.h"
#include "import/custom.h"
#include "import/effects.h"
#include "import/overlay.h"
#include "import/slots.h"
#include "import/standard.h"
#include "inspect/check.h"
#include "process.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char usage[] =
    "Usage: isagen import [OPTION]... SOURCE --name NAME\n"
    "Write a description of a core from its vendor's files. SOURCE is an Xtensa overlay, as a\n"
    "folder or tarball; a GNU configuration plugin (.so); or a file of ARC extension directives.\n"
    "Importing an overlay or plugin runs its code.\n\n"
    "  --name NAME        call the core NAME\n"
    "  -o FILE            write to FILE instead of standard output\n"
    "  --force            replace FILE even if it holds something else\n"
    "  -I DIR             also look in DIR for included files\n"
    "  --timeout SECONDS  give up on a step with the vendor's files after this long (default 60)\n"
    "\nThe variable CC chooses the C compiler for an overlay.\n";

enum { USUAL_SECONDS = 60, MOST_SECONDS = 86400 };

struct job {
    const char *source, *name, *output;
    unsigned seconds;
    bool force;
    const char *plugin; /* its path */
    const char *result; /* where the description is drafted; empty after an error */
};

/* ---- In the child ---- */

static void write_opening(struct draft *draft, const char *name)
{
    draft_print(draft,
                "isagen %d\n# The core %s, as its configuration overlay describes it.\n\n"
                "include \"xtensa/xtensa.isa\"\n\n"
                "set target = \"xtensa-%s\", core = \"%s\"\n",
                LANGUAGE_VERSION, name, name, name);
}

static bool verify(struct draft *draft)
{
    const struct plugin *plugin = draft->plugin;
    const struct description *description = draft_compile(draft, text_span(&draft->text), false);
    if (!description) {
        diag_error(plugin->diag, NOWHERE, "'%s' holds something that a description cannot state",
                   plugin->source);
        return false;
    }
    struct comparison comparison = {.draft = draft, .isa = &description->isa, .whole = true};
    vec_each (opcode, &plugin->opcodes) {
        const char *difference = compare_opcode(&comparison, opcode);
        if (!difference)
            continue;
        diag_error(plugin->diag, NOWHERE, "the description would not match '%s': there '%s' %s",
                   plugin->source, opcode->name, difference);
        return false;
    }
    return check_description(plugin->diag, description) ||
           plugin_contradiction(plugin, "its description fails the checks above");
}

static bool describe(struct draft *draft, const struct job *job)
{
    draft->opcodes = arena_array(draft->arena, struct draft_opcode, draft->plugin->opcodes.count);
    draft->slots = arena_array(draft->arena, struct draft_slot, draft->plugin->slots.count);
    write_opening(draft, job->name);
    if (!standard_write(draft) || !custom_write(draft))
        return false;
    slots_write(draft);
    effects_write(draft);
    return verify(draft);
}

static int run_child(struct tool *tool, void *context)
{
    const struct job *job = context;
    struct plugin plugin = {.diag = &tool->diag, .arena = &tool->arena, .source = job->source};
    struct draft draft = {.tool = tool, .arena = &tool->arena, .plugin = &plugin};
    bool described = plugin_load(&plugin, job->plugin) && describe(&draft, job);
    return tool_write(tool, job->result, described ? text_span(&draft.text) : span_of(""));
}

/* ---- In isagen itself ---- */

static bool import_overlay(struct tool *tool, struct job *job, struct span *text)
{
    job->plugin = overlay_plugin(tool, job->source, job->seconds);
    if (!job->plugin)
        return false;
    const char *failure = process_call(tool, run_child, job, NULL, job->seconds);
    if (!failure && source_load_bytes(&tool->sources, job->result, text))
        return text->length != 0;
    diag_error(&tool->diag, NOWHERE, "the process that ran the code of '%s' %s", job->source,
               failure ? failure : "exited before it had finished");
    diag_help(&tool->diag, "the files are probably damaged; get another copy from the vendor");
    return false;
}

/* The bytes of a regular file; nothing for anything else, since reading a pipe empties it. */
static struct span peek(struct tool *tool, const char *path)
{
    struct stat status;
    struct span bytes;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                   source_load_bytes(&tool->sources, path, &bytes) && bytes.length
               ? bytes
               : span_of("");
}

static bool holds_directives(struct tool *tool, const char *path)
{
    static const char *const endings[] = {".s", ".S", ".inc"};
    static const char *const directives[] = {".extInstruction", ".extCoreRegister",
                                             ".extAuxRegister", ".extCondCode"};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < sizeof endings / sizeof *endings; i++)
        if (strcmp(dot, endings[i]) == 0)
            return true;

    /* The search ends at a zero byte, which comes early in a tarball or a plugin. */
    const char *text = arena_copy(&tool->arena, peek(tool, path));
    for (size_t i = 0; i < sizeof directives / sizeof *directives; i++)
        if (strcasestr(text, directives[i]))
            return true;
    return false;
}

/* A description is there to be edited, so another import must not undo that unasked. */
static bool would_lose_text(const struct job *job, struct span text)
{
    struct stat status;
    if (!job->output || job->force || stat(job->output, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size == 0)
        return false;
    FILE *file = fopen(job->output, "rb");
    if (!file)
        return true;
    size_t same = 0;
    while (same < text.length && getc(file) == (unsigned char)text.text[same])
        same++;
    (void)fclose(file);
    return same != (size_t)status.st_size;
}

static int run_job(struct tool *tool, struct job *job)
{
    struct span text;
    job->result = process_scratch(tool, "result.isa");
    if (holds_directives(tool, job->source)
            ? import_extensions(tool, job->source, job->name, job->result) != STATUS_OK ||
                  !source_load_bytes(&tool->sources, job->result, &text)
            : !import_overlay(tool, job, &text))
        return STATUS_FAILED;
    if (!would_lose_text(job, text))
        return tool_write(tool, job->output, text);
    diag_error(&tool->diag, NOWHERE, "'%s' exists, and differs from what was imported",
               job->output);
    diag_help(&tool->diag, "choose another name with -o, or replace it with --force");
    return STATUS_FAILED;
}

static bool is_core_name(const char *name)
{
    const char *at = name;
    while (isalnum((unsigned char)*at) || *at == '_' || *at == '-')
        at++;
    return at > name && !*at;
}

static bool read_seconds(const char *text, unsigned *seconds)
{
    char *end;
    long number = strtol(text, &end, 10);
    *seconds = (unsigned)number;
    return !*end && number >= 1 && number <= MOST_SECONDS;
}

int import_command(struct tool *tool, int argc, char **argv)
{
    static const struct option options[] = {{"name", required_argument, NULL, 'n'},
                                            {"timeout", required_argument, NULL, 't'},
                                            {"force", no_argument, NULL, 'f'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    struct job job = {.seconds = USUAL_SECONDS};
    for (int option; (option = tool_next_option(tool, argc, argv, "o:", options)) != -1;) {
        if (option == 'n')
            job.name = optarg;
        else if (option == 'f')
            job.force = true;
        else if (option != 't')
            return tool_other_option(tool, argv, option, usage);
        else if (!read_seconds(optarg, &job.seconds))
            return tool_usage_error(tool, argv[0], "--timeout takes 1 to %d seconds, not '%s'",
                                    MOST_SECONDS, optarg);
    }
    if (argc - optind != 1)
        return tool_usage_error(tool, argv[0], "expected one source, but got %d", argc - optind);
    if (!job.name)
        return tool_usage_error(tool, argv[0], "say what to call the core, with --name NAME");
    if (!is_core_name(job.name))
        return tool_usage_error(tool, argv[0],
                                "a core's name has only letters, digits, '_' and '-', unlike '%s'",
                                job.name);
    job.source = argv[optind];
    job.output = tool->output;
    return run_job(tool, &job);
}
