/* columns.c - the members of the structs in isa/tables.h, which this file must follow. */
#include "columns.h"

#include "isa/tables.h"

#include <string.h>

// clang-format off
#define COLUMN(member, style) {#member, offsetof(ROW, member), sizeof(((ROW *)0)->member), style}
#define U(member) COLUMN(member, STYLE_UNSIGNED)
#define S(member) COLUMN(member, STYLE_SIGNED)
#define H(member) COLUMN(member, STYLE_HEX)
#define T(member) COLUMN(member, STYLE_STRING)
#define ROWS(member) U(member.first), U(member.count)
#define WORD(member) H(member.half[0]), H(member.half[1])
#define COLUMNS(array, ...) static const struct column array##_columns[] = {__VA_ARGS__, {0}}

#define ROW struct isa_run
COLUMNS(runs, U(from), U(to), U(width));
#undef ROW
#define ROW struct isa_format
COLUMNS(formats, T(name), WORD(bits), U(size), U(slot_count), U(first_slot));
#undef ROW
#define ROW struct isa_slot
COLUMNS(slots, T(name), WORD(padding), U(padding_mnemonic), U(format), U(position));
#undef ROW
#define ROW struct isa_gate
COLUMNS(gates, H(any), H(all));
#undef ROW
#define ROW struct isa_feature
COLUMNS(features, T(name), H(allowed_on), H(conflicts), U(attribute_tag), T(attribute_text),
        U(attribute_number));
#undef ROW
#define ROW struct isa_cpu
COLUMNS(cpus, T(name), H(features), U(elf_machine), H(elf_flags), U(stands_for));
#undef ROW
#define ROW struct isa_flag
COLUMNS(flags, T(name), H(features), S(cpu));
#undef ROW
#define ROW struct isa_reloc
COLUMNS(relocs, T(name), U(number), H(flags));
#undef ROW
#define ROW struct isa_modifier
COLUMNS(modifiers, T(name), H(records), T(declares), S(bias), U(shift), U(width), U(is_signed),
        U(no_addend));
#undef ROW
#define ROW struct isa_reference
COLUMNS(references, U(modifier), U(reloc));
#undef ROW
#define ROW struct isa_data_reference
COLUMNS(data_references, U(size), U(reference.modifier), U(reference.reloc));
#undef ROW
#define ROW struct isa_operand
COLUMNS(operands, T(name), U(kind), U(file), S(min), S(max), S(bias), S(scale), H(excluded),
        ROWS(values), ROWS(references), U(base), U(base_alignment), U(group), U(truncates),
        U(symbolic_only));
#undef ROW
#define ROW struct isa_placement
COLUMNS(placements, U(argument), U(operand), U(first_run), U(run_count), U(format), U(position),
        U(offset), U(after_comma), U(continues));
#undef ROW
#define ROW struct isa_name_set
COLUMNS(name_sets, T(name), U(holds_registers));
#undef ROW
#define ROW struct isa_name
COLUMNS(names, T(name), S(value), U(gate), U(set), U(barred), U(is_extension));
#define punctuation_columns names_columns
#define suffixes_columns names_columns
#undef ROW
#define ROW struct isa_suffix_choice
COLUMNS(suffix_choices, U(suffix), U(value), U(gate), COLUMN(traits, STYLE_TRAITS));
#undef ROW
#define ROW struct isa_suffix_group
COLUMNS(suffix_groups, T(name), ROWS(choices), U(first_run), U(run_count), U(required),
        U(extensible));
#undef ROW
#define ROW struct isa_form
COLUMNS(forms, H(accepts), H(bits), U(argument_count), U(first_placement), U(placement_count),
        U(first_suffix_group), U(suffix_group_count), U(needs_suffix), U(has_groups),
        U(condition), U(gate),
        U(format), U(trailer), COLUMN(traits, STYLE_TRAITS));
#undef ROW
#define ROW struct isa_encoding
COLUMNS(encodings, U(slot), WORD(bits), U(first_placement));
#undef ROW
#define ROW struct isa_effect
COLUMNS(effects, U(kind), U(resource), U(number), U(reads), U(writes));
#undef ROW
#define ROW struct isa_resource
COLUMNS(resources, T(name), U(kind), U(number), U(shared), U(is_volatile));
#undef ROW
#define ROW struct isa_variant
COLUMNS(variants, WORD(bits), ROWS(forms), U(gate), H(records), ROWS(encodings), ROWS(effects),
        U(extension));
#undef ROW
#define ROW struct isa_mnemonic
COLUMNS(mnemonics, T(name), T(option), U(first_variant), U(variant_count), U(rule[RULE_ALIAS]),
        U(rule[RULE_CHOOSE]), U(rule[RULE_STRETCH]), U(rule[RULE_RELAX]), U(rule[RULE_HINT]),
        H(register_arguments), U(suffix), U(names));
#undef ROW
#define ROW struct isa_term
COLUMNS(terms, U(kind), S(number));
#undef ROW
#define ROW struct isa_source
COLUMNS(sources, U(kind), U(number), U(detail), U(operand));
#undef ROW
#define ROW struct isa_template
COLUMNS(templates, U(mnemonic), U(suffix), ROWS(sources));
#undef ROW
#define ROW struct isa_step
COLUMNS(steps, ROWS(templates), U(condition), T(text), H(labels), U(marker), U(marker_argument));
#undef ROW
#define ROW struct isa_rule
COLUMNS(rules, ROWS(pattern), ROWS(steps), U(condition), U(suffix), U(next));
#undef ROW
#define ROW struct isa_naming
COLUMNS(namings, T(pattern), T(result), U(in_group));
#undef ROW
#define ROW struct isa_extension
COLUMNS(extensions, T(family), U(arguments[0]), U(arguments[1]));
#undef ROW
#define ROW struct isa_argument
COLUMNS(arguments, S(number), U(count));
#undef ROW
#define ROW struct isa_pass
COLUMNS(passes, {"pass", offsetof(ROW, pass), sizeof(void *), STYLE_PASS}, U(first_argument));
#undef ROW
COLUMNS(values, {NULL, 0, sizeof(int32_t), STYLE_SIGNED});
COLUMNS(index_slots, {NULL, 0, sizeof(uint16_t), STYLE_UNSIGNED});

#define ROW struct isa_settings
const struct column settings_columns[] = {
    T(target), T(core), T(comment_characters), T(separators), T(register_prefix), T(symbol_prefix),
    T(exact_prefix), T(modifier_prefix), T(listing_heading),
    U(elf_machine), H(elf_flags), U(default_cpu), U(nop), U(code_fill), U(code_alignment),
    U(relative_data), U(late_relative_data), U(relative_operand), U(relative_alignment),
    U(word_bytes), U(cfi_registers), U(cfi_return_column), U(cfi_stack_pointer),
    S(cfi_data_alignment), U(big_endian), U(slash_comments), U(reserved_registers), U(reserved_names),
    U(suffixes), U(align_exponents),
    U(pad_sections), U(constant_displacements), U(wrap_constants), {0},
};

const struct table_shape table_shapes[] = {
#define X(type, array) {#array, #type, sizeof(type), array##_columns},
    ISA_ARRAYS(X)
#undef X
};
// clang-format on

uint64_t column_bits(const struct column *column, const void *row)
{
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        int32_t s32;
        uint64_t u64;
    } member;
    memcpy(&member, (const char *)row + column->offset, column->size);
    switch (column->size) {
    case 1:
        return member.u8;
    case 2:
        return member.u16;
    case 4:
        return column->style == STYLE_SIGNED ? (uint64_t)member.s32 : member.u32;
    default:
        return member.u64;
    }
}
