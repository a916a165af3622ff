/* import.c - a file of extension directives as an extension set.
 *
 * The file is assembled with the stock description, so that its macros,
 * conditions and constants mean what they always did. The set is written from
 * the extension map that results.
 */
#include "asm/machine.h"
#include "driver/assembly.h"
#include "extension/extension.h"
#include "home.h"
#include "isa/lookup.h"
#include "passes/arc/extensions.h"
#include "read/read.h"

#include <inttypes.h>

#define STOCK "arc/arc.isa"

struct importer {
    struct tool *tool;
    struct assembler *as;
    const struct isa_argument *arguments; /* of the pass `extensions` */
    struct map additions;                 /* by mnemonic: the next that has no line yet */
    struct text lines[RECORD_CONDITION + 1];
};

#define PUT(importer, kind, ...) \
    text_format(&(importer)->tool->arena, &(importer)->lines[kind], __VA_ARGS__)

static const char *quoted(struct importer *importer, const char *name)
{
    return description_word(&importer->tool->arena, name);
}

/* A mnemonic's additions stand in the order of its records. */
static const struct addition *next_addition(struct importer *importer, const char *name)
{
    void **entry = map_entry(&importer->tool->arena, &importer->additions, name_of(name));
    const struct added_mnemonic *added = map_find(&importer->as->machine->mnemonics, name_of(name));
    *entry = *entry ? ((struct addition *)*entry)->next : added ? added->first : NULL;
    return *entry;
}

static void add_instruction(struct importer *importer, const uint8_t *payload)
{
    static const char *const clauses[] = {[SUFFIXES_NEVER] = "  is unsuffixed",
                                          [SUFFIXES_IF_EXTENSIBLE] =
                                              "  is unsuffixed_unless_conditional",
                                          [SUFFIXES_ALWAYS] = ""};
    const char *name = (const char *)payload + 3;
    const struct addition *addition = next_addition(importer, name);
    if (addition)
        PUT(importer, RECORD_INSTRUCTION, "  %.*s %s(%u, 0x%02x)%s\n",
            TEXT_OF(extension_family(importer->as->isa, importer->arguments, addition->shape)),
            quoted(importer, name), payload[0], payload[1] & 0x3fU, clauses[addition->suffixes]);
}

static void add_register(struct importer *importer, enum record_kind kind, const uint8_t *payload)
{
    static const char *const modes[] = {
        [0] = "", [ACCESS_READ] = "  is write_only", [ACCESS_WRITE] = "  is read_only"};
    const struct assembler *as = importer->as;
    bool is_core = kind == RECORD_REGISTER;
    const char *name = (const char *)payload + (is_core ? 1 : 4);
    const struct isa_name *row =
        map_find(is_core ? &as->machine->registers : &as->machine->constants, name_of(name));
    if (!row || (is_core && isa_find_register(as->isa, name_of(name))))
        return; /* a stock name, restated */
    const char *set = isa_string(as->isa, as->isa->name_sets[row->set].name);
    if (is_core)
        PUT(importer, kind, "  registers %s = %s = %" PRId64, set, quoted(importer, name),
            row->value);
    else
        PUT(importer, kind, "  names %s = %s = %s0x%" PRIx64, set, quoted(importer, name),
            row->value < 0 ? "-" : "", (uint64_t)(row->value < 0 ? -row->value : row->value));
    PUT(importer, kind, "%s\n", modes[row->barred]);
}

static void add_condition(struct importer *importer, const uint8_t *payload)
{
    const struct isa *isa = importer->as->isa;
    PUT(importer, RECORD_CONDITION, "  suffix %s { %s=0x%02x }\n",
        isa_string(isa, extension_conditions(isa)->name),
        quoted(importer, (const char *)payload + 1), payload[0]);
}

static void add_record(void *context, enum record_kind kind, const uint8_t *payload)
{
    if (kind == RECORD_INSTRUCTION)
        add_instruction(context, payload);
    else if (kind == RECORD_CONDITION)
        add_condition(context, payload);
    else
        add_register(context, kind, payload);
}

/* The features that stand for the file's cpu: those of its generation. */
static const char *generation(const struct importer *importer)
{
    const struct isa *isa = importer->as->isa;
    uint64_t wide = (uint64_t)importer->arguments[EXTENSION_WIDE_MAJORS].number;
    uint64_t shared = ~0ULL;
    for (uint32_t i = 0; i < isa->count.cpus; i++)
        if (!(isa->cpus[i].features & wide) == !(importer->as->features & wide))
            shared &= isa->cpus[i].features;
    return isa_string(isa, isa->features[__builtin_ctzll(shared)].name);
}

static int write_set(struct importer *importer, const char *source, const char *name,
                     const char *output)
{
    struct tool *tool = importer->tool;
    const struct extensions *extensions = pass_state(importer->as, &pass_extensions);
    if (!extensions->records.count) {
        diag_error(&tool->diag, NOWHERE,
                   "'%s' has no .extInstruction, .extCoreRegister, .extAuxRegister or .extCondCode",
                   source);
        return STATUS_FAILED;
    }
    vec_each (start, &extensions->records)
        add_record(importer, extensions->map->bytes[*start + 1],
                   extensions->map->bytes + *start + 2);

    struct text text = {0};
    text_format(&tool->arena, &text,
                "isagen %d\n\ninclude \"" STOCK "\"\n\nset target = \"arc-%s\"\n", LANGUAGE_VERSION,
                name);
    const struct isa *isa = importer->as->isa;
    if (importer->as->machine->cpu != &isa->cpus[isa->settings.default_cpu])
        text_format(&tool->arena, &text, "set default_cpu = %s\n", machine_name(importer->as));
    text_format(&tool->arena, &text, "\nextension %s on %s {\n", quoted(importer, name),
                generation(importer));
    for (int kind = RECORD_INSTRUCTION; kind <= RECORD_CONDITION; kind++)
        text_append(&tool->arena, &text, text_span(&importer->lines[kind]));
    text_format(&tool->arena, &text, "}\n");
    return tool_write(tool, output, text_span(&text));
}

static void print_nothing(struct span line)
{
    (void)line;
}

/* To an assembler these lines are comments, so both arms of an #if would go into the set. */
static void warn_of_preprocessor(struct assembler *as, const struct source *source)
{
    static const char *const words[] = {"#if", "#define", "#include"};
    for (const char *line = source->text; line < source->end;
         line = (const char *)rawmemchr(line, '\n') + 1) {
        const char *start = line + strspn(line, " \t");
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            if (strncmp(start, words[i], strlen(words[i])) != 0)
                continue;
            diag_warning(&as->diag, source->start + (location)(start - source->text),
                         "lines for the C preprocessor are taken as comments");
            diag_help(&as->diag, "if they matter, run the file through 'cpp -x assembler-with-cpp' "
                                 "and import the result");
            return;
        }
    }
}

static bool assemble(struct tool *tool, struct assembler *as, const struct isa *isa,
                     const char *path)
{
    jmp_buf escape;
    assembly_init(as, isa, tool->diag.program, &escape);
    if (setjmp(escape))
        return false;
    struct command *command = arena_new(&as->arena, struct command);
    common_defaults(command);
    for (uint32_t i = 0; i < tool->search.count; i++)
        vec_push(&as->arena, &command->options.include_directories, tool->search.items[i]);
    const struct source *source = read_open(as, path, NOWHERE);
    if (!source)
        return false;
    warn_of_preprocessor(as, source);
    assembly_configure(as, command);
    assembly_run(as, command, &source, 1, print_nothing);

    /* The set must not replace a file that went into it. */
    vec_each (file, &as->sources.files)
        vec_push(
            &tool->arena, &tool->sources.files,
            (struct input_file){file->path ? arena_copy(&tool->arena, span_of(file->path)) : NULL,
                                file->device, file->inode, NULL, 0});
    return assembly_succeeded(as, command);
}

int import_extensions(struct tool *tool, const char *source, const char *name, const char *output)
{
    const struct description *stock = tool_load_file(
        tool, arena_format(&tool->arena, "%s/" STOCK, home_find(&tool->arena).descriptions));
    if (!stock)
        return STATUS_FAILED;
    struct importer importer = {.tool = tool,
                                .as = arena_new(&tool->arena, struct assembler),
                                .arguments = extension_arguments(&stock->isa)};
    int status = assemble(tool, importer.as, &stock->isa, source)
                     ? write_set(&importer, source, name, output)
                     : STATUS_FAILED;
    sources_release(&importer.as->sources);
    arena_release(&importer.as->arena);
    return status;
}
