/* program.c - the assembler as a program: its files and its exit status.
 *
 * Every input is opened before anything else is touched, so that a mistyped
 * command loses nothing. From then on a failure removes any older object.
 */
#include "driver/program.h"

#include "base/output.h"
#include "driver/assembly.h"
#include "driver/depend.h"
#include "driver/inquiry.h"
#include "elf/write.h"
#include "read/listing.h"
#include "read/read.h"

#include <elf.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/stat.h>

/* What has become of the object. */
enum stage { STAGE_UNTOUCHED, STAGE_STALE, STAGE_OPEN, STAGE_WRITTEN };

struct program {
    struct assembler as;
    struct command command;
    struct output output;
    const struct source *suspect; /* the first input, until it has assembled without error */
    enum stage stage;
    jmp_buf escape;
};

static void print_line(struct span line)
{
    (void)fwrite(line.text, 1, line.length, stdout);
    (void)putchar('\n');
}

/* Returns NULL after an error. */
static const struct source **open_inputs(struct assembler *as, struct command *command)
{
    if (command->inputs.count == 0)
        vec_push(&as->arena, &command->inputs, "-");
    const struct source **sources =
        arena_array(&as->arena, const struct source *, command->inputs.count);
    for (uint32_t i = 0; i < command->inputs.count; i++)
        sources[i] = read_open(as, command->inputs.items[i], NOWHERE);
    return as->diag.errors ? NULL : sources;
}

static void report_failure(struct assembler *as, const char *path, const char *reason)
{
    if (reason)
        diag_error(&as->diag, NOWHERE, "cannot write '%s': %s", path, reason);
}

/* Whether the output is a file of text that is named like a source. */
static bool would_lose_source(const char *path)
{
    const char *dot = strrchr(path, '.');
    struct stat status;
    if (!dot || strcasecmp(dot, ".s") != 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    FILE *file = fopen(path, "rb");
    int first = file ? getc(file) : EOF;
    if (file)
        (void)fclose(file);
    return first != EOF && first != ELFMAG0;
}

static void write_object(struct program *program, struct elf_plan *plan)
{
    struct assembler *as = &program->as;
    const char *path = program->command.output;
    const char *reason = would_lose_source(path) && !output_is_input(&as->sources, path)
                             ? "it holds source text; are the arguments swapped?"
                             : output_open(&program->output, &as->sources, path);
    if (!reason) {
        program->stage = STAGE_OPEN;
        reason = elf_write(as, plan, program->output.fd);
        if (reason)
            output_abandon(&program->output);
        else
            reason = output_commit(&program->output);
        program->stage = reason ? STAGE_STALE : STAGE_WRITTEN;
    }
    report_failure(as, path, reason);
}

static void write_listing(struct assembler *as, struct command *command)
{
    const char *path = command->options.listing.path;
    bool has_preface = command->options.listing.parts & LIST_GENERAL;
    struct span text = listing_print(as, has_preface ? inquiry_preface(as, command) : span_of(""));
    if (path)
        report_failure(as, path, output_write_file(&as->sources, path, text));
    else
        (void)fwrite(text.text, 1, text.length, stdout);
}

static void show_statistics(const struct assembler *as)
{
    struct rusage usage;
    (void)getrusage(RUSAGE_SELF, &usage);
    long microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                        usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    (void)fprintf(stderr, "%s: total time in assembly: %ld.%06ld\n%s: peak memory: %ld KiB\n",
                  as->diag.program, microseconds / 1000000, microseconds % 1000000,
                  as->diag.program, usage.ru_maxrss);
}

static void assemble(struct program *program)
{
    struct assembler *as = &program->as;
    struct command *command = &program->command;
    if (!command->output)
        command->output = "a.out";
    if (!assembly_configure(as, command))
        return;
    const struct source **sources = open_inputs(as, command);
    if (!sources)
        return;

    program->stage = STAGE_STALE;
    program->suspect = sources[0];
    assembly_run(as, command, sources, command->inputs.count, print_line);
    struct elf_plan *plan = elf_plan(as);
    if (!as->diag.errors)
        program->suspect = NULL;
    if (assembly_succeeded(as, command) && command->dependencies)
        report_failure(as, command->dependencies,
                       output_write_file(&as->sources, command->dependencies,
                                         depend_rule(&as->sources, command->output)));
    if (command->options.listing.parts)
        write_listing(as, command);
    if (!as->diag.errors || command->keep_going)
        write_object(program, plan);
    if (command->statistics)
        show_statistics(as);
}

static void obey(struct program *program, int argc, char **argv)
{
    struct assembler *as = &program->as;
    struct command *command = &program->command;
    if (!command_parse(command, as->isa, &as->diag, (const char *const *)argv + 1,
                       argc > 0 ? (size_t)argc - 1 : 0))
        return;
    if (command->verbose)
        inquiry_banner(as->isa);
    if (command->inquiry)
        inquiry_answer(as->isa, as->diag.program, command->inquiry);
    else
        assemble(program);
    if (fflush(stdout) != 0 || ferror(stdout))
        report_failure(as, "standard output", strerror(errno));
}

static void obey_until_fatal(struct program *program, int argc, char **argv)
{
    if (setjmp(program->escape) == 0)
        obey(program, argc, argv);
}

int isagen_main(const struct isa *isa, int argc, char **argv)
{
    struct program program = {.stage = STAGE_UNTOUCHED};
    assembly_init(&program.as, isa, argc > 0 ? basename(argv[0]) : "as", &program.escape);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a size limit is an ordinary failure to write */
    obey_until_fatal(&program, argc, argv);

    if (program.stage == STAGE_OPEN)
        output_abandon(&program.output);
    if ((program.stage == STAGE_OPEN || program.stage == STAGE_STALE) &&
        !would_lose_source(program.command.output) && setjmp(program.escape) == 0)
        output_remove_stale(&program.as.sources, program.command.output);
    if (program.suspect && setjmp(program.escape) == 0)
        read_explain_failure(&program.as, program.suspect);
    return program.as.diag.errors ? EXIT_FAILURE : EXIT_SUCCESS;
}
