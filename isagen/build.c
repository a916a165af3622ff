/* build.c - `isagen build`: a description's tables, linked with the runtime into an assembler.
 *
 * The compiler works in the scratch folder and never sees the output's name.
 */
#include "base/output.h"
#include "commands.h"
#include "emit.h"
#include "home.h"
#include "process.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char usage[] =
    "Usage: isagen build [OPTION]... FILE.isa\n"
    "Check a description and make an assembler of it.\n\n"
    "  -o FILE   name the assembler FILE instead of TARGET-as\n" TOOL_USAGE_INCLUDE
    "\nThe variables CC, CFLAGS and LDFLAGS choose the C compiler and add to its options.\n";

/* Reading a part also keeps the output from replacing it. */
static bool has_part(struct tool *tool, const char *path)
{
    struct span bytes;
    if (source_load_bytes(&tool->sources, path, &bytes))
        return true;
    diag_error(&tool->diag, NOWHERE, "cannot read '%s', which is part of isagen: %s", path,
               strerror(errno));
    diag_help(&tool->diag, "run isagen where it was built or installed, or through a link to it");
    return false;
}

static bool link_program(struct tool *tool, const struct isa *isa, const char *tables,
                         const char *program)
{
    struct arena *arena = &tool->arena;
    struct home home = home_find(arena);
    const char *main_file = arena_format(arena, "%s/driver/main.c", home.headers);
    if (!has_part(tool, home.library) || !has_part(tool, main_file))
        return false;

    struct words words = process_compiler(tool);
    words_split(arena, &words, CONFIGURED_FLAGS);
    words_add(arena, &words, "-I", home.headers,
              arena_format(arena, "-DISAGEN_TARGET=%s", emit_symbol(arena, isa)));
    words_split(arena, &words, getenv("CFLAGS"));
    words_split(arena, &words, getenv("LDFLAGS"));
    words_add(arena, &words, "-o", program, main_file, tables, home.library);
    words_split(arena, &words, CONFIGURED_LIBS);
    const char *failure = process_run(tool, &words, NULL, 0);
    if (!failure && access(program, R_OK) != 0)
        failure = "made no program";
    if (failure) {
        diag_error(&tool->diag, NOWHERE, "the C compiler '%s' %s", words.items[0], failure);
        diag_help(&tool->diag,
                  "building needs a C compiler for this machine, which CC may name, and what it "
                  "takes to link with '%s'",
                  CONFIGURED_LIBS);
    }
    return !failure;
}

static const char *copy_program(struct tool *tool, const char *program, const char *path)
{
    struct span bytes;
    struct output output;
    if (!source_load_bytes(&tool->sources, program, &bytes))
        return strerror(errno);
    const char *failure = output_open(&output, &tool->sources, path);
    if (failure)
        return failure;
    mode_t mask = umask(0);
    (void)umask(mask);
    /* A file in a read-only folder is written in place. Only its owner can change its mode. */
    struct stat status;
    if (output.device >= 0 && fstat(output.device, &status) == 0 && S_ISREG(status.st_mode))
        (void)fchmod(output.device, status.st_mode | (0111 & ~mask));
    failure = fchmod(output.fd, 0777 & ~mask) ? strerror(errno) : output_append(&output, bytes);
    if (!failure)
        return output_commit(&output);
    output_abandon(&output);
    return failure;
}

int build_command(struct tool *tool, int argc, char **argv)
{
    int option = tool_next_option(tool, argc, argv, "o:", NULL);
    if (option != -1)
        return tool_other_option(tool, argv, option, usage);
    int status;
    const struct description *description = tool_load_checked(tool, argc, argv, &status);
    if (!description)
        return status;
    const struct isa *isa = &description->isa;
    if (!tool->output)
        tool->stale = tool->output =
            arena_format(&tool->arena, "%s-as", isa_string(isa, isa->settings.target));
    if (!tool_may_replace(tool, tool->output))
        return STATUS_FAILED;

    const char *tables = process_scratch(tool, "tables.c");
    const char *program = process_scratch(tool, "as");
    if (tool_write(tool, tables, emit_tables(&tool->sources, description)) != STATUS_OK ||
        !link_program(tool, isa, tables, program))
        return STATUS_FAILED;
    return tool_written(tool, tool->output, copy_program(tool, program, tool->output));
}
