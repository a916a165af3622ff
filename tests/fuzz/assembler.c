/* assembler.c - fuzz the assembler for the target that ISAGEN_TARGET names.
 *
 * An input is a source. Each line `# flags: WORD...` adds to its command line.
 * Beyond crashes, it is a finding if an assembly without errors gives an object
 * that `isagen diff` cannot read.
 */
#include "diff/view.h"
#include "driver/assembly.h"
#include "driver/depend.h"
#include "elf/write.h"
#include "read/listing.h"
#include "read/read.h"
#include "sandbox.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

extern const struct isa ISAGEN_TARGET;

/* One line can ask for gigabytes of padding. Layout sees them, but nobody waits for the bytes. */
enum { LARGEST_IMAGE = 4 << 20 };

void real_build_image(struct assembler *as,
                      struct section *section) __asm__("__real_layout_build_image");
void wrap_build_image(struct assembler *as,
                      struct section *section) __asm__("__wrap_layout_build_image");

void wrap_build_image(struct assembler *as, struct section *section)
{
    if (section->type != SHT_NOBITS &&
        (section->size > LARGEST_IMAGE || 1ULL << section->alignment > LARGEST_IMAGE))
        diag_out_of_memory(&as->diag);
    real_build_image(as, section);
}

static bool parse_flags(struct assembler *as, struct command *command, struct span input)
{
    static const char mark[] = "# flags:";
    VEC(const char *) words = {0};
    char *lines = arena_copy(&as->arena, input);
    for (char *line; (line = strsep(&lines, "\n"));) {
        if (strncmp(line, mark, strlen(mark)) != 0)
            continue;
        line += strlen(mark);
        for (const char *word; (word = strsep(&line, " "));)
            if (*word)
                vec_push(&as->arena, &words, word);
    }
    return command_parse(command, as->isa, &as->diag, words.items, words.count);
}

static void check_object(struct assembler *as, struct elf_plan *plan)
{
    int fd = memfd_create("object", 0);
    const char *problem = elf_write(as, plan, fd);
    if (!problem && !as->diag.errors) {
        struct view view;
        Elf *elf = elf_begin(fd, ELF_C_READ_MMAP_PRIVATE, NULL);
        problem = view_read(&as->arena, elf, &view);
        elf_end(elf);
    }
    close(fd);
    if (problem) {
        diag_error(&as->diag, NOWHERE, "the object is not sound: %s", problem);
        abort();
    }
}

static void assemble(struct assembler *as, struct span input)
{
    struct command command;
    if (!parse_flags(as, &command, input) || !assembly_configure(as, &command))
        return;
    const struct source *source = read_open(as, "input.s", NOWHERE);
    if (!source)
        return;
    assembly_run(as, &command, &source, 1, NULL);
    struct elf_plan *plan = elf_plan(as);
    depend_rule(&as->sources, "input.o");
    if (command.options.listing.parts)
        listing_print(as, span_of(""));
    if (assembly_succeeded(as, &command) || command.keep_going)
        check_object(as, plan);
}

void fuzz_one(struct span input)
{
    static struct assembler as;
    jmp_buf escape;
    sandbox_write("input.s", input);
    assembly_init(&as, &ISAGEN_TARGET, "as", &escape);
    if (setjmp(escape) == 0)
        assemble(&as, input);
    sources_release(&as.sources);
    arena_reset(&as.arena);
}
