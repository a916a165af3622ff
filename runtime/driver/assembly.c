/* assembly.c - carry out a command. Nothing here prints, exits or writes a file. */
#include "driver/assembly.h"

#include "debug/debug.h"
#include "driver/phases.h"
#include "read/read.h"

void assembly_init(struct assembler *as, const struct isa *isa, const char *program,
                   jmp_buf *escape)
{
    struct arena arena = as->arena;
    arena.exhausted = diag_out_of_memory;
    arena.context = &as->diag;
    memset(as, 0, sizeof *as);
    as->arena = arena;
    as->isa = isa;
    sources_init(&as->sources, &as->arena);
    diag_init(&as->diag, &as->sources, program, escape);
}

bool assembly_configure(struct assembler *as, const struct command *command)
{
    as->options = &command->options;
    as->diag.no_warnings = command->no_warnings;
    as->diag.error_limit = command->error_limit;
    phases_start(as);
    for (uint32_t i = 0; i < command->target_options.count; i++) {
        const struct target_option *option = &command->target_options.items[i];
        if (option->flag)
            passes_flag(as, option->flag);
        else
            passes_option(as, option->pass, option->id, option->value);
    }
    return as->diag.errors == 0;
}

/* GNU as defines them last to first, so of two values for one name the first stays. */
static void define_symbols(struct assembler *as, const struct command *command)
{
    for (uint32_t i = 0; i < command->definitions.count; i++) {
        const struct definition *definition = &command->definitions.items[i];
        struct symbol *symbol = symbol_intern(as, definition->name, NOWHERE);
        struct expression value = expression_constant(definition->value);
        if (symbol->kind == SYMBOL_UNDEFINED)
            symbol_equate(as, symbol, &value);
        symbol->flags |= SYMBOL_VARIABLE;
    }
}

void assembly_run(struct assembler *as, const struct command *command,
                  const struct source *const *sources, size_t count,
                  void (*print)(struct span line))
{
    phases_begin(as);
    define_symbols(as, command);
    read_start(as, print);
    for (size_t i = 0; i < count; i++) {
        debug_input(as, sources[i]->name);
        read_source(as, sources[i]);
    }
    read_finish(as);
    phases_finish(as);
}

bool assembly_succeeded(struct assembler *as, const struct command *command)
{
    uint32_t warnings = as->diag.warnings;
    if (command->fatal_warnings && warnings && !as->diag.errors)
        diag_error(&as->diag, NOWHERE, "%u warning%s, and --fatal-warnings is on", warnings,
                   warnings == 1 ? "" : "s");
    return as->diag.errors == 0;
}
