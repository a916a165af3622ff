/* diff.c - the command line of `isagen diff`. */
#include "diff.h"

#include "base/source.h"
#include "compare.h"

#include <errno.h>
#include <stdlib.h>

enum { IDENTICAL, DIFFERENT, TROUBLE };

static const char usage[] =
    "usage: isagen diff WANT.o GOT.o\n"
    "Says how two ELF32 objects differ in anything that a linker can see.\n"
    "Exit status: 0 if they are identical, 1 if they differ, 2 on trouble.\n";

struct operand {
    Elf *elf;
    struct view view;
};

static void out_of_memory(void *context)
{
    (void)context;
    fputs("isagen diff: error: out of memory\n", stderr);
    _Exit(TROUBLE);
}

static bool load(struct sources *files, const char *path, struct operand *operand)
{
    struct span bytes;
    if (!source_load_bytes(files, path, &bytes)) {
        fprintf(stderr, "isagen diff: error: cannot read '%s': %s\n", path, strerror(errno));
        return false;
    }
    /* libelf writes to the image when it decompresses a section. */
    operand->elf = elf_memory(arena_copy(files->arena, bytes), bytes.length);
    const char *problem =
        operand->elf ? view_read(files->arena, operand->elf, &operand->view) : elf_errmsg(-1);
    if (problem)
        fprintf(stderr, "isagen diff: error: '%s' is not a sound ELF32 object: %s\n", path,
                problem);
    return !problem;
}

static int diff_files(const char *want_path, const char *got_path)
{
    struct arena arena;
    struct sources files;
    struct operand want = {0};
    struct operand got = {0};
    int status = TROUBLE;

    arena_init(&arena, out_of_memory, NULL);
    sources_init(&files, &arena);
    elf_version(EV_CURRENT);
    if (load(&files, want_path, &want) && load(&files, got_path, &got))
        status = compare_views(&arena, &want.view, &got.view, stdout) ? DIFFERENT : IDENTICAL;
    elf_end(want.elf);
    elf_end(got.elf);
    sources_release(&files);
    arena_release(&arena);
    return status;
}

int diff_command(int argc, char **argv)
{
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(usage, stdout);
        return IDENTICAL;
    }
    if (argc != 3) {
        fputs(usage, stderr);
        return TROUBLE;
    }
    return diff_files(argv[1], argv[2]);
}
