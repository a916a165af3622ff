/* extension_map.c - the section that tells a disassembler about extensions.
 *
 * A record is its length, its kind, a payload, and a name that ends in a NUL.
 */
#include "asm/machine.h"
#include "base/bytes.h"
#include "passes/arc/extensions.h"

#include <elf.h>

static const struct {
    const char *words;
    uint8_t syntax; /* as recorded */
} shapes[SHAPES] = {
    [SHAPE_THREE] = {"SYNTAX_3OP", 0x01},
    [SHAPE_THREE_DISCARDED] = {"SYNTAX_3OP|OP1_MUST_BE_IMM", 0x01},
    [SHAPE_TWO] = {"SYNTAX_2OP", 0x02},
    [SHAPE_TWO_IMPLIED] = {"SYNTAX_2OP|OP1_IMM_IMPLIED", 0x12},
    [SHAPE_ONE] = {"SYNTAX_1OP", 0x04},
    [SHAPE_ZERO] = {"SYNTAX_NOP", 0x08},
};

const char *extension_shape_words(enum extension_shape shape)
{
    return shapes[shape].words;
}

/* A family's mnemonic is its name in parentheses. */
struct span extension_family(const struct isa *isa, const struct isa_argument *arguments,
                             enum extension_shape shape)
{
    struct span name = span_of(isa_string(isa, isa->mnemonics[arguments[shape].number].name));
    return name.length ? (struct span){name.text + 1, name.length - 2} : name;
}

enum extension_shape extension_shape_of(const struct isa *isa, const struct isa_argument *arguments,
                                        const struct isa_extension *extension)
{
    enum extension_shape shape = 0;
    while (shape < SHAPES && !(extension->family && span_is(extension_family(isa, arguments, shape),
                                                            isa_string(isa, extension->family))))
        shape++;
    return shape;
}

static void record(struct assembler *as, struct extensions *extensions, enum record_kind kind,
                   uint32_t payload, unsigned payload_size, struct span name)
{
    if (!extensions->map) {
        struct section_key key = {
            .name = span_of(
                isa_string(as->isa, (uint32_t)extensions->arguments[EXTENSION_SECTION].number)),
            .type = SHT_PROGBITS,
        };
        extensions->map = section_subsection(as, section_obtain(as, &key), 0);
    }
    size_t size = 2 + payload_size + name.length + 1;
    if (size > UINT8_MAX) {
        diag_error(&as->diag, as->statement,
                   "this name has %zu characters, but its record holds at most %u", name.length,
                   UINT8_MAX - 3 - payload_size);
        return;
    }
    vec_push(&as->arena, &extensions->records, extensions->map->used);
    uint8_t *bytes = subsection_append(as, extensions->map, size, 0);
    bytes[0] = (uint8_t)size;
    bytes[1] = (uint8_t)kind;
    bytes_store(bytes + 2, payload, payload_size, true);
    for (size_t i = 0; i < name.length; i++)
        bytes[2 + payload_size + i] =
            (uint8_t)(kind == RECORD_INSTRUCTION ? ascii_lower(name.text[i]) : name.text[i]);
}

void extension_record_instruction(struct assembler *as, struct extensions *extensions,
                                  struct span name, uint32_t major, uint32_t minor,
                                  enum extension_shape shape)
{
    record(as, extensions, RECORD_INSTRUCTION, major << 16 | minor << 8 | shapes[shape].syntax, 3,
           name);
}

void extension_record_name(struct assembler *as, struct extensions *extensions,
                           enum record_kind kind, struct span name, uint32_t value)
{
    record(as, extensions, kind, value, kind == RECORD_AUXILIARY ? 4 : 1, name);
}

static bool first_use(struct assembler *as, struct extensions *extensions, uint32_t index)
{
    if (!extensions->recorded)
        extensions->recorded =
            arena_array(&as->arena, bool, as->isa->count.extensions + as->isa->count.suffixes);
    bool first = !extensions->recorded[index];
    extensions->recorded[index] = true;
    return first;
}

static void record_condition(struct assembler *as, struct extensions *extensions, unsigned suffix)
{
    const struct isa *isa = as->isa;
    const struct isa_suffix_group *group = extension_conditions(isa);
    for (uint32_t i = 0; group && i < group->choices.count; i++) {
        const struct isa_suffix_choice *choice = &isa->suffix_choices[group->choices.first + i];
        if (choice->suffix == suffix && first_use(as, extensions, isa->count.extensions + suffix))
            extension_record_name(as, extensions, RECORD_CONDITION,
                                  span_of(machine_suffix_name(as, suffix)), choice->value);
    }
}

void extension_record_uses(struct assembler *as, struct extensions *extensions,
                           const struct instruction *instruction)
{
    const struct isa *isa = as->isa;
    unsigned row = instruction->variant->extension;
    if (row && first_use(as, extensions, row)) {
        const struct isa_extension *extension = &isa->extensions[row];
        enum extension_shape shape = extension_shape_of(isa, extensions->arguments, extension);
        if (shape != SHAPES)
            extension_record_instruction(as, extensions,
                                         span_of(isa_string(isa, instruction->mnemonic->name)),
                                         extension->arguments[0], extension->arguments[1], shape);
    }
    for (unsigned i = 0; i < instruction->suffix_count; i++)
        if (instruction->suffixes[i] < isa->count.suffixes &&
            isa->suffixes[instruction->suffixes[i]].is_extension)
            record_condition(as, extensions, instruction->suffixes[i]);
    while (extensions->names_recorded < as->machine->extension_names.count) {
        const struct isa_name *name =
            as->machine->extension_names.items[extensions->names_recorded++];
        extension_record_name(as, extensions,
                              isa->name_sets[name->set].holds_registers ? RECORD_REGISTER
                                                                        : RECORD_AUXILIARY,
                              span_of(isa_string(isa, name->name)), (uint32_t)name->value);
    }
}
