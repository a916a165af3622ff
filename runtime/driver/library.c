/* library.c - the interface of isagen.h.
 *
 * A context holds two assemblers. One only owns the parsed options; the other
 * is emptied for each call and keeps its first block of memory, so a short
 * call makes no system call. Every fatal error lands in the call that met it.
 */
#include "isagen.h"

#include "driver/assembly.h"
#include "driver/flat.h"
#include "elf/write.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct isagen {
    struct assembler as;
    struct assembler keeper;
    struct command command;
    struct isagen_callbacks callbacks;
    struct flat flat;
    int image;       /* the file in memory that libelf writes to, or -1 */
    bool has_labels; /* the last call made flat bytes */
    jmp_buf escape;
};

static void deliver(struct diagnostics *diag, const struct diagnostic *diagnostic)
{
    const struct isagen_callbacks *callbacks = diag->context;
    const struct position *position = &diagnostic->position;
    if (callbacks->message)
        callbacks->message(callbacks->user,
                           &(struct isagen_message){(enum isagen_severity)diagnostic->severity,
                                                    diagnostic->message, position->file,
                                                    position->line, position->column});
}

static void start_afresh(struct isagen *context, struct assembler *as, const struct isa *isa)
{
    sources_release(&as->sources);
    arena_reset(&as->arena);
    assembly_init(as, isa, "isagen", &context->escape);
    as->diag.deliver = deliver;
    as->diag.context = &context->callbacks;
}

static bool parse_options(struct isagen *context, const char *const *options)
{
    struct assembler *keeper = &context->keeper;
    struct command *command = &context->command;
    VEC(const char *) words = {0};
    for (; options && *options; options++)
        vec_push(&keeper->arena, &words, arena_copy(&keeper->arena, span_of(*options)));
    if (!command_parse(command, keeper->isa, &keeper->diag, words.items, words.count))
        return false;
    if (command_is_for_program(command)) {
        diag_error(&keeper->diag, NOWHERE,
                   "the library takes no input or output files, and no option that prints");
        return false;
    }
    return assembly_configure(&context->as, command);
}

static bool try_to_open(struct isagen *context, const char *const *options)
{
    if (setjmp(context->escape) != 0)
        return false;
    return parse_options(context, options);
}

struct isagen *isagen_open(const struct isa *target, const char *const *options,
                           const struct isagen_callbacks *callbacks)
{
    struct isagen *context = calloc(1, sizeof *context);
    if (!context) {
        if (callbacks && callbacks->message)
            callbacks->message(callbacks->user, &(struct isagen_message){.text = "out of memory"});
        return NULL;
    }
    if (callbacks)
        context->callbacks = *callbacks;
    context->image = -1;
    start_afresh(context, &context->keeper, target);
    start_afresh(context, &context->as, target);
    if (try_to_open(context, options))
        return context;
    isagen_close(context);
    return NULL;
}

void isagen_close(struct isagen *context)
{
    if (!context)
        return;
    sources_release(&context->as.sources);
    arena_release(&context->as.arena);
    sources_release(&context->keeper.sources);
    arena_release(&context->keeper.arena);
    if (context->image >= 0)
        (void)close(context->image);
    free(context);
}

static bool assemble(struct isagen *context, struct span text)
{
    struct assembler *as = &context->as;
    if (!assembly_configure(as, &context->command))
        return false;
    const struct source *source = source_add(&as->sources, "<input>", text, NOWHERE, NOWHERE);
    if (!source)
        diag_fatal(&as->diag, NOWHERE, "the input has reached 4 GiB, which is the limit");
    assembly_run(as, &context->command, &source, 1, NULL);
    return as->diag.errors == 0;
}

/* Returns NULL, or why it failed. */
static const char *write_image(struct isagen *context, struct elf_plan *plan,
                               struct isagen_result *result)
{
    if (context->image < 0)
        context->image = memfd_create("isagen", MFD_CLOEXEC);
    if (context->image < 0 || ftruncate(context->image, 0) != 0 ||
        lseek(context->image, 0, SEEK_SET) != 0)
        return strerror(errno);
    const char *reason = elf_write(&context->as, plan, context->image);
    if (reason)
        return reason;
    struct span bytes;
    if (lseek(context->image, 0, SEEK_SET) != 0 ||
        !source_load_descriptor(&context->as.sources, context->image, &bytes))
        return strerror(errno);
    *result = (struct isagen_result){(const uint8_t *)bytes.text, bytes.length, 0};
    return NULL;
}

static bool finish_object(struct isagen *context, struct isagen_result *result)
{
    struct assembler *as = &context->as;
    struct elf_plan *plan = elf_plan(as);
    if (!assembly_succeeded(as, &context->command))
        return false;
    const char *reason = write_image(context, plan, result);
    if (reason)
        diag_error(&as->diag, NOWHERE, "cannot build the object: %s", reason);
    return !reason;
}

static bool finish_flat(struct isagen *context, struct isagen_result *result)
{
    if (!assembly_succeeded(&context->as, &context->command))
        return false;
    flat_finish(&context->as, &context->flat, result);
    context->has_labels = true;
    return true;
}

static bool run(struct isagen *context, struct span text, const struct flat_link *flat,
                struct isagen_result *result)
{
    *result = (struct isagen_result){0};
    context->has_labels = false;
    context->command.options.flat = flat;
    start_afresh(context, &context->as, context->keeper.isa);
    if (setjmp(context->escape) != 0)
        return false;
    return assemble(context, text) && (flat ? finish_flat : finish_object)(context, result);
}

bool isagen_assemble_object(struct isagen *context, const char *text, size_t length,
                            struct isagen_result *result)
{
    return run(context, (struct span){text, length}, NULL, result);
}

bool isagen_assemble_flat(struct isagen *context, const char *text, size_t length, uint32_t address,
                          struct isagen_result *result)
{
    flat_init(&context->flat, &context->callbacks, address);
    return run(context, (struct span){text, length}, &context->flat.link, result);
}

bool isagen_find_symbol(struct isagen *context, const char *name, uint32_t *value)
{
    const struct symbol *symbol =
        context->has_labels ? symbol_find(&context->as, name_of(name)) : NULL;
    return symbol && flat_value(&context->flat, symbol, value);
}
