/* export.c - `isagen export`: an extension set as the directives that GNU as understands. */
#include "commands.h"
#include "passes/arc/extensions.h"

#include <inttypes.h>

static const char usage[] =
    "Usage: isagen export [OPTION]... FILE.isa\n"
    "Print an ARC extension set as directives for GNU as.\n\n"
    "  -o FILE   write to FILE instead of standard output\n" TOOL_USAGE_INCLUDE;

struct exporter {
    struct tool *tool;
    const struct isa *isa;
    const struct isa_argument *arguments; /* of the pass `extensions` */
    struct text text;
};

#define PUT(exporter, ...) text_format(&(exporter)->tool->arena, &(exporter)->text, __VA_ARGS__)

/* Quoted unless it is a plain word, so that it stays one name. */
static const char *spelt(struct exporter *e, uint32_t name)
{
    const char *text = isa_string(e->isa, name);
    struct text quoted = {0};
    if (!text[strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")])
        return text;
    for (; *text; text++)
        text_format(&e->tool->arena, &quoted, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    return arena_format(&e->tool->arena, "\"%s\"", text_string(&e->tool->arena, &quoted));
}

static void export_names(struct exporter *e)
{
    static const char *const modes[] = {
        [0] = "r|w", [ACCESS_READ] = "w", [ACCESS_WRITE] = "r", [ACCESS_READ | ACCESS_WRITE] = "r"};
    for (uint32_t i = 0; i < e->isa->count.names; i++) {
        const struct isa_name *row = &e->isa->names[i];
        if (row->is_extension && row->set == e->arguments[EXTENSION_REGISTERS].number)
            PUT(e, "\t.extCoreRegister %s, %" PRId64 ", %s, cannot_shortcut\n", spelt(e, row->name),
                row->value, modes[row->barred]);
        else if (row->is_extension && row->set == e->arguments[EXTENSION_CONSTANTS].number)
            PUT(e, "\t.extAuxRegister %s, 0x%" PRIx32 ", %s\n", spelt(e, row->name),
                (uint32_t)row->value, modes[row->barred]);
    }
}

static void export_conditions(struct exporter *e)
{
    const struct isa *isa = e->isa;
    const struct isa_suffix_group *group = extension_conditions(isa);
    for (uint32_t i = 0; group && i < group->choices.count; i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[group->choices.first + i];
        if (isa->suffixes[choice->suffix].is_extension)
            PUT(e, "\t.extCondCode %s, 0x%" PRIx32 "\n",
                spelt(e, isa->suffixes[choice->suffix].name), choice->value);
    }
}

static const char *suffix_class(const struct isa *isa, const struct isa_variant *variant)
{
    bool flag = false;
    bool condition = false;
    for (uint32_t i = 0; i < variant->forms.count; i++) {
        const struct isa_form *form = &isa->forms[variant->forms.first + i];
        flag |= form->suffix_group_count == 1;
        condition |= form->suffix_group_count > 1;
    }
    if (flag)
        return condition ? "SUFFIX_FLAG|SUFFIX_COND" : "SUFFIX_FLAG";
    return condition ? "SUFFIX_COND" : "SUFFIX_NONE";
}

static void export_instruction(struct exporter *e, const struct form_origin *origin)
{
    const struct isa *isa = e->isa;
    const struct isa_variant *variant = &isa->variants[origin->variant];
    const struct isa_extension *extension = &isa->extensions[variant->extension];
    const char *name = spelt(e, isa->mnemonics[origin->mnemonic].name);
    enum extension_shape shape = extension_shape_of(isa, e->arguments, extension);
    if (shape == SHAPES)
        diag_warning(&e->tool->diag, origin->instance,
                     "no directive can express '%s', so it is left out", name);
    else
        PUT(e, "\t.extInstruction %s, %" PRIu32 ", 0x%02" PRIx32 ", %s, %s\n", name,
            extension->arguments[0], extension->arguments[1], suffix_class(isa, variant),
            extension_shape_words(shape));
}

int export_command(struct tool *tool, int argc, char **argv)
{
    int option = tool_next_option(tool, argc, argv, "o:", NULL);
    if (option != -1)
        return tool_other_option(tool, argv, option, usage);
    int status;
    const struct description *description = tool_load_checked(tool, argc, argv, &status);
    if (!description || !tool_may_replace(tool, tool->output))
        return status;

    struct exporter e = {tool, &description->isa, extension_arguments(&description->isa), {0}};
    if (e.arguments) {
        export_names(&e);
        export_conditions(&e);
        vec_each (origin, &description->forms) {
            const struct isa_variant *variant = &e.isa->variants[origin->variant];
            if (variant->extension && origin->form == variant->forms.first)
                export_instruction(&e, origin);
        }
    }
    if (e.text.count == 0 && !tool->diag.warnings) {
        diag_error(&tool->diag, NOWHERE, "'%s' has no extension to export",
                   description->files.items[0]);
        diag_help(
            &tool->diag,
            "a set includes \"arc/arc.isa\", and declares its own inside 'extension NAME { ... }'");
        return STATUS_FAILED;
    }
    return tool_write(tool, tool->output, text_span(&e.text));
}
