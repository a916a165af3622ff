/* settings.c - what `set` may set. */
#include "columns.h"
#include "resolve/statements.h"
#include "resolve/value.h"

/* A setting is a number or a string, as its column says, unless it is listed here. */
static const struct pass_parameter special[] = {
    {"nop", PARAMETER_NOP, true},
    {"code_fill", PARAMETER_NOP, false},
    {"relative_data", PARAMETER_RELOC, false},
    {"late_relative_data", PARAMETER_RELOC, false},
    {"relative_operand", PARAMETER_RELOC, false},
    {"cfi_registers", PARAMETER_NAMES, false},
    {0},
};

static int64_t setting_value(struct resolver *r, const struct column *column,
                             const struct node *node)
{
    if (strcmp(column->name, "default_cpu") == 0) {
        const struct declared *cpu = declared_need(r, &r->cpus, node, "cpu");
        return cpu ? cpu->index : 0;
    }
    struct pass_parameter parameter = {
        column->name, column->style == STYLE_STRING ? PARAMETER_STRING : PARAMETER_NUMBER, false};
    for (const struct pass_parameter *at = special; at->name; at++)
        if (strcmp(at->name, column->name) == 0)
            parameter = *at;
    return value_resolve(r, &parameter, node, arena_format(r->arena, "'%s'", column->name)).number;
}

static void store(struct isa_settings *settings, const struct column *column, int64_t value)
{
    bool flag = value != 0;
    uint32_t number = (uint32_t)value;
    memcpy((char *)settings + column->offset, column->size == sizeof flag ? (void *)&flag : &number,
           column->size);
}

static location place_of(const struct resolver *r, const char *setting)
{
    const struct declared *constant = declared_find(&r->constants, setting);
    return constant ? constant->value->where : NOWHERE;
}

/* What ends a statement cannot also stand inside one. */
static void check_enders(struct resolver *r, const char *setting, uint32_t value)
{
    const char *enders = r->strings.items + value;
    if (enders[strspn(enders, "!#$%&*/;<>?@\\^`{|}~")])
        resolver_fail(r, place_of(r, setting),
                      "'%s' may hold only signs among !#$%%&*/;<>?@\\^`{|}~", setting);
    vec_each (sign, &r->rows.punctuation)
        if (strpbrk(r->strings.items + sign->name, enders))
            resolver_fail(r, place_of(r, setting),
                          "'%s' would end the statement at the punctuation \"%s\"", setting,
                          r->strings.items + sign->name);
}

static void check_settings(struct resolver *r)
{
    check_enders(r, "comment_characters", r->settings.comment_characters);
    check_enders(r, "separators", r->settings.separators);
    if (r->settings.elf_machine > UINT16_MAX)
        resolver_fail(r, place_of(r, "elf_machine"), "'elf_machine' is at most %d", UINT16_MAX);
    const char *target = r->strings.items + r->settings.target;
    if (!*target) {
        diag_error(r->diag, NOWHERE, "'%s' names no target", r->description->files.items[0]);
        diag_help(r->diag, "add a line such as: set target = \"my-core\"");
    } else if (target[strspn(target,
                             "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")]) {
        resolver_fail(r, place_of(r, "target"),
                      "a target's name has only letters, digits, '_' and '-'");
    }
    uint32_t word = r->settings.word_bytes;
    bool divides = true;
    vec_each (format, &r->rows.formats)
        divides &= !word || format->size % word == 0;
    vec_each (form, &r->rows.forms)
        divides &= !word || form->trailer % word == 0;
    if (!divides || word > 8 || (word & (word - 1)))
        resolver_fail(
            r, place_of(r, "word_bytes"),
            "'word_bytes' is 2, 4 or 8, and divides the size of every format and trailer");
    if (r->settings.code_alignment & (r->settings.code_alignment - 1))
        resolver_fail(r, place_of(r, "code_alignment"),
                      "'code_alignment' counts bytes, and is a power of two");
    if (!r->settings.core)
        r->settings.core = r->settings.target;
}

void resolve_settings(struct resolver *r)
{
    struct directory known = {0};
    for (const struct column *column = settings_columns; column->size; column++)
        declare(r, &known, node_new(r->arena, (struct node){.text = column->name}), "setting");
    vec_each (constant, &r->constants.all) {
        const struct declared *setting =
            (*constant)->index == STATEMENT_SET
                ? declared_need(r, &known, (*constant)->name, "setting")
                : NULL;
        if (setting) {
            const struct column *column = &settings_columns[setting->index];
            store(&r->settings, column, setting_value(r, column, (*constant)->value));
        }
    }
    if (!r->diag->errors)
        check_settings(r);
}
