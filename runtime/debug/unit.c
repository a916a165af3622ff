/* unit.c - describe hand-written code as a compilation unit.
 *
 * The unit covers every section that has line rows, and has a child for each
 * function whose .type and .size are given.
 */
#include "debug/unit.h"

#include "base/bytes.h"
#include "debug/dwarf.h"
#include "debug/output.h"
#include "debug/state.h"

#include <elf.h>

enum { ABBREVIATION_UNIT = 1, ABBREVIATION_FUNCTION, ABBREVIATION_NO_TYPE };
enum { RANGE_ALIGNMENT = 3 }; /* log2 of the size of two addresses */

struct unit {
    unsigned version;
    const struct code_section *only; /* NULL if the code is in several sections */
    VEC(struct symbol *) functions;
    unsigned external_form; /* of DW_AT_external; 0 if no function is */
    struct subsection *info, *abbreviations, *strings;
    struct symbol *ranges;
};

/* ---- Functions ---- */

/* To GNU as, an alias that waits for its value is still undefined here. */
static bool is_defined(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_EXPRESSION ? symbol->expression->op != OP_SYMBOL
                                             : symbol->kind != SYMBOL_UNDEFINED;
}

static bool is_sized_function(const struct symbol *symbol)
{
    const struct expression *size = symbol_size(symbol);
    return symbol_is_function(symbol) && is_defined(symbol) && size &&
           (size->op != OP_CONSTANT || size->number != 0);
}

static bool is_external(const struct symbol *symbol)
{
    return (symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK)) == SYMBOL_GLOBAL;
}

static void find_functions(struct assembler *as, struct unit *unit)
{
    uint32_t external = 0;
    vec_each (symbol, &as->symbols.named)
        if (is_sized_function(*symbol)) {
            vec_push(&as->arena, &unit->functions, *symbol);
            external += is_external(*symbol);
        }
    if (external == unit->functions.count && unit->version >= 4)
        unit->external_form = DW_FORM_flag_present;
    else if (external > 0)
        unit->external_form = DW_FORM_flag;
}

/* A size with no value is reported when symbols are settled. */
static uint64_t function_size(struct assembler *as, const struct symbol *function)
{
    struct value size;
    return expression_evaluate(as, symbol_size(function), false, &size) ? (uint64_t)size.number : 0;
}

static void write_function(struct assembler *as, const struct unit *unit, struct symbol *function,
                           uint32_t no_type)
{
    output_unsigned(as, ABBREVIATION_FUNCTION);
    output_address(as, output_pooled_string(as, unit->strings, function->name), 0);
    if (unit->external_form == DW_FORM_flag)
        output_byte(as, is_external(function));
    if (unit->version >= 3)
        output_unsigned(as, no_type);
    output_address(as, function, 0);

    const struct expression *size = symbol_size(function);
    if (unit->version >= 4) {
        output_unsigned(as, function_size(as, function));
    } else if (size->op == OP_CONSTANT) {
        output_address(as, function, size->number);
    } else {
        struct expression end = expression_binary(OP_ADD, function, symbol_for(as, size));
        emit_reference(as, &end, DWARF_ADDRESS_SIZE);
    }
}

/* Each function refers to the entry that follows them all, by an offset whose size counts. */
static uint32_t no_type_offset(struct assembler *as, struct unit *unit)
{
    uint32_t others = as->current->used;
    vec_each (function, &unit->functions) {
        others += 1 + DWARF_OFFSET_SIZE + (unit->external_form == DW_FORM_flag);
        others += DWARF_ADDRESS_SIZE;
        others += unit->version >= 4 ? leb128_size((int64_t)function_size(as, *function), false)
                                     : DWARF_ADDRESS_SIZE;
    }
    unsigned size = 1;
    while (leb128_size(others + size * unit->functions.count, false) > size)
        size++;
    return others + size * unit->functions.count;
}

static void write_functions(struct assembler *as, struct unit *unit)
{
    uint32_t no_type = no_type_offset(as, unit);
    vec_each (function, &unit->functions)
        write_function(as, unit, *function, no_type);
    if (unit->version >= 3) {
        if (as->options->keep_locals) /* GNU as names this place, and -L shows the name */
            symbol_define_label(as, name_of(".Ldebug_no_type_tag"), NOWHERE);
        output_unsigned(as, ABBREVIATION_NO_TYPE);
    }
    output_byte(as, 0);
}

/* ---- Address ranges ---- */

static struct symbol *write_ranges_before_5(struct assembler *as)
{
    section_raise_alignment(output_enter(as, ".debug_ranges", 0)->section, RANGE_ALIGNMENT);
    struct symbol *start = symbol_here(as);
    emit_integer(as, UINT32_MAX, DWARF_ADDRESS_SIZE); /* the base address is 0 */
    emit_integer(as, 0, DWARF_ADDRESS_SIZE);
    vec_each (code, &as->debug->rows.sections) {
        output_address(as, code->section->symbol, 0);
        output_address(as, code->end, 0);
    }
    emit_integer(as, 0, 2 * DWARF_ADDRESS_SIZE);
    return start;
}

static struct symbol *write_ranges_5(struct assembler *as)
{
    output_enter(as, ".debug_rnglists", 0);
    uint32_t length = output_begin_length(as);
    emit_integer(as, 5, 2);
    output_byte(as, DWARF_ADDRESS_SIZE);
    output_byte(as, 0);     /* no segment selector */
    emit_integer(as, 0, 4); /* no table of offsets */
    struct symbol *start = symbol_here(as);
    vec_each (code, &as->debug->rows.sections) {
        output_byte(as, DW_RLE_start_length);
        output_address(as, code->section->symbol, 0);
        output_unsigned(as, symbol_address(code->end));
    }
    output_byte(as, DW_RLE_end_of_list);
    output_end_length(as, length);
    return start;
}

static void write_address_index(struct assembler *as, const struct unit *unit)
{
    section_raise_alignment(as->current->section, RANGE_ALIGNMENT);
    uint32_t length = output_begin_length(as);
    emit_integer(as, 2, 2); /* this table's version in every DWARF */
    output_address(as, unit->info->section->symbol, 0);
    output_byte(as, DWARF_ADDRESS_SIZE);
    output_byte(as, 0);     /* no segment selector */
    emit_integer(as, 0, 4); /* up to the size of two pairs */
    vec_each (code, &as->debug->rows.sections) {
        output_address(as, code->section->symbol, 0);
        struct expression size = expression_binary(OP_SUBTRACT, code->end, code->section->symbol);
        emit_last_reference(as, &size, DWARF_ADDRESS_SIZE);
    }
    emit_integer(as, 0, 2 * DWARF_ADDRESS_SIZE);
    output_end_length(as, length);
}

/* ---- The unit ---- */

static void declare_entry(struct assembler *as, unsigned code, unsigned tag, bool has_children)
{
    output_unsigned(as, code);
    output_unsigned(as, tag);
    output_byte(as, has_children);
}

static void declare(struct assembler *as, unsigned attribute, unsigned form)
{
    output_unsigned(as, attribute);
    output_unsigned(as, form);
}

static void declare_extent(struct assembler *as, const struct unit *unit)
{
    declare(as, DW_AT_low_pc, DW_FORM_addr);
    declare(as, DW_AT_high_pc, unit->version >= 4 ? DW_FORM_udata : DW_FORM_addr);
}

static void declare_functions(struct assembler *as, const struct unit *unit)
{
    declare_entry(as, ABBREVIATION_FUNCTION, DW_TAG_subprogram, false);
    declare(as, DW_AT_name, DW_FORM_strp);
    if (unit->external_form)
        declare(as, DW_AT_external, unit->external_form);
    if (unit->version >= 3)
        declare(as, DW_AT_type, DW_FORM_ref_udata);
    declare_extent(as, unit);
    declare(as, 0, 0);
    if (unit->version >= 3) {
        declare_entry(as, ABBREVIATION_NO_TYPE, DW_TAG_unspecified_type, false);
        declare(as, 0, 0);
    }
}

static void write_abbreviations(struct assembler *as, const struct unit *unit)
{
    unsigned offset_form = unit->version >= 4 ? DW_FORM_sec_offset : DW_FORM_data4;
    declare_entry(as, ABBREVIATION_UNIT, DW_TAG_compile_unit, unit->functions.count > 0);
    declare(as, DW_AT_stmt_list, offset_form);
    if (unit->only)
        declare_extent(as, unit);
    else
        declare(as, DW_AT_ranges, offset_form);
    declare(as, DW_AT_name, DW_FORM_strp);
    declare(as, DW_AT_comp_dir, DW_FORM_strp);
    declare(as, DW_AT_producer, DW_FORM_strp);
    declare(as, DW_AT_language, DW_FORM_data2);
    declare(as, 0, 0);
    if (unit->functions.count > 0)
        declare_functions(as, unit);
    output_byte(as, 0);
}

/* The producer's name may differ between identical objects only as the last string. Before the
 * names of functions it has to be that of the assembler whose output we reproduce. */
static const char *producer(const struct unit *unit)
{
    return unit->functions.count > 0 ? "GNU AS 2.40" : "isagen " PACKAGE_VERSION;
}

static void write_unit_entry(struct assembler *as, const struct unit *unit)
{
    output_unsigned(as, ABBREVIATION_UNIT);
    output_address(as, section_find(as, span_of(".debug_line"))->symbol, 0);
    if (!unit->only) {
        output_address(as, unit->ranges, 0);
    } else {
        output_address(as, unit->only->section->symbol, 0);
        if (unit->version >= 4)
            output_unsigned(as, symbol_address(unit->only->end));
        else
            output_address(as, unit->only->end, 0);
    }
    const char *const texts[] = {
        files_main_path(as),
        output_path(as, output_working_directory(as)),
        producer(unit),
    };
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++)
        output_address(as, output_pooled_string(as, unit->strings, texts[i]), 0);
    emit_integer(as, DW_LANG_Mips_Assembler, 2); /* what all assemblers call themselves */
}

static void write_info(struct assembler *as, struct unit *unit)
{
    uint32_t length = output_begin_length(as);
    emit_integer(as, unit->version, 2);
    if (unit->version >= 5) {
        output_byte(as, DW_UT_compile);
        output_byte(as, DWARF_ADDRESS_SIZE);
    }
    output_address(as, unit->abbreviations->section->symbol, 0);
    if (unit->version < 5)
        output_byte(as, DWARF_ADDRESS_SIZE);
    write_unit_entry(as, unit);
    if (unit->functions.count > 0)
        write_functions(as, unit);
    output_end_length(as, length);
}

void unit_write(struct assembler *as)
{
    const struct rows *rows = &as->debug->rows;
    struct unit unit = {.version = as->debug->version};
    if (rows->sections.count == 1)
        unit.only = &rows->sections.items[0];
    find_functions(as, &unit);

    unit.info = output_enter(as, ".debug_info", 0);
    unit.abbreviations = output_enter(as, ".debug_abbrev", 0);
    write_abbreviations(as, &unit);
    output_enter(as, ".debug_aranges", 0);
    write_address_index(as, &unit);
    unit.strings = output_enter_strings(as, ".debug_str");
    if (!unit.only)
        unit.ranges = unit.version >= 5 ? write_ranges_5(as) : write_ranges_before_5(as);
    as->current = unit.info;
    write_info(as, &unit);
}
