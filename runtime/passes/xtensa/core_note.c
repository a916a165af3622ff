/* core_note.c - .xtensa.info, by which the linker refuses to mix configurations. */
#include "passes/xtensa/xtensa.h"

#include <elf.h>

enum { NOTE_TYPE = 1 };

struct core_note {
    int abi; /* 0 for windowed, 1 for call0 */
};

static void emit_note(struct assembler *as, void *state)
{
    static const char owner[] = "Xtensa_Info";
    char text[] = "USE_ABSOLUTE_LITERALS=?\nABI=?\n\0"; /* a multiple of four bytes */
    *strchr(text, '?') = xtensa_of(as)->has_absolute_literals ? '1' : '0';
    *strchr(text, '?') = ((const struct core_note *)state)->abi ? '1' : '0';

    if (as->options->flat)
        return;
    struct section_key key = {.name = span_of(".xtensa.info"), .type = SHT_NOTE};
    struct subsection *previous = as->current;
    as->current = section_obtain(as, &key)->zero;
    emit_integer(as, sizeof owner, 4);
    emit_integer(as, sizeof text, 4);
    emit_integer(as, NOTE_TYPE, 4);
    emit_bytes(as, owner, sizeof owner);
    emit_bytes(as, text, sizeof text);
    as->current = previous;
}

/* Espressif's compilers pass the name of a plugin, such as xtensa_esp32.so. */
static void check_configuration(struct assembler *as, const char *path)
{
    const char *core = isa_string(as->isa, as->isa->settings.core);
    const char *slash = strrchr(path, '/');
    struct span name = span_of(slash ? slash + 1 : path);
    size_t prefix = span_starts(name, "xtensa_") || span_starts(name, "xtensa-") ? 7 : 0;
    name = (struct span){name.text + prefix, strcspn(name.text + prefix, ".")};
    if (!span_is(name, core)) {
        diag_error(&as->diag, NOWHERE,
                   "'--dynconfig' names core '%.*s', but this assembler is for %s", TEXT_OF(name),
                   core);
        diag_help(&as->diag, "use 'xtensa-%.*s-as'", TEXT_OF(name));
    }
}

enum { ABI_WINDOWED, ABI_CALL0, CONFIGURATION };

static const struct pass_option options[] = {
    {"abi-windowed", ABI_WINDOWED, VALUE_NONE, NULL, "record the windowed calling convention"},
    {"abi-call0", ABI_CALL0, VALUE_NONE, NULL, "record the call0 calling convention"},
    {"dynconfig", CONFIGURATION, VALUE_REQUIRED, "FILE", "check that FILE names this core"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    if (id == CONFIGURATION)
        check_configuration(as, value);
    else
        ((struct core_note *)state)->abi = id;
}

static const struct pass_parameter parameters[] = {{"call0_abi", PARAMETER_NUMBER, false}, {0}};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)as;
    ((struct core_note *)state)->abi = arguments[0].number != 0;
}

const struct pass pass_core_note = {
    .name = "core_note",
    .rank = RANK_core_note,
    .state_size = sizeof(struct core_note),
    .parameters = parameters,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .prepare = emit_note,
};
