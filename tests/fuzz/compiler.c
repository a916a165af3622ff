/* compiler.c - fuzz `isagen compile`, with the checks that it makes. An input is a description. */
#include "commands.h"
#include "sandbox.h"

void fuzz_one(struct span input)
{
    static struct tool tool = {.arena = {.exhausted = diag_out_of_memory, .context = &tool.diag},
                               .sources = {.arena = &tool.arena}};
    jmp_buf escape;
    sandbox_write("input.isa", input);
    diag_init(&tool.diag, &tool.sources, "isagen", &escape);
    tool.search = (struct search_path){0};
    optind = 0;
    if (setjmp(escape) == 0)
        compile_command(&tool, 3, (char *[]){"compile", "-Idescriptions", "input.isa", NULL});
    sources_release(&tool.sources);
    arena_reset(&tool.arena);
}
