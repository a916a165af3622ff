/* lines.c - write .debug_line: a header, then a program that rebuilds the rows.
 *
 * Each code section is one sequence. Steps are as short as DWARF allows,
 * unless the linker may move code: then each is a field that it can correct.
 */
#include "debug/lines.h"

#include "base/bytes.h"
#include "debug/dwarf.h"
#include "debug/output.h"
#include "debug/state.h"
#include "layout/layout.h"

#include <elf.h>

/* A special opcode is OPCODE_BASE + (line step - LINE_BASE) + LINE_RANGE * address step. */
enum {
    OPCODE_BASE = 13,
    LINE_BASE = -5,
    LINE_RANGE = 14,
    OPCODE_MAX = 255,
    CONST_ADD_STEP = (OPCODE_MAX - OPCODE_BASE) / LINE_RANGE,
    FIXED_STEP_MAX = 50000, /* leaves the linker room to grow a 16-bit step */
    ROW_BYTES_MAX = 64,
};

struct program {
    struct assembler *as;
    struct section *code;
    bool relocatable_steps;
    uint8_t *next;
    uint8_t bytes[1024]; /* not yet emitted */
};

static void flush(struct program *program)
{
    emit_bytes(program->as, program->bytes, (size_t)(program->next - program->bytes));
    program->next = program->bytes;
}

static void put(struct program *program, unsigned byte)
{
    *program->next++ = (uint8_t)byte;
}

static void put_with_operand(struct program *program, unsigned opcode, int64_t operand)
{
    put(program, opcode);
    program->next += leb128_store(program->next, operand, opcode == DW_LNS_advance_line);
}

static void put_extended(struct program *program, unsigned operand_size)
{
    put(program, DW_LNS_extended);
    put(program, 1 + operand_size);
}

/* ---- Steps ---- */

static void put_short_step(struct program *program, int32_t lines, uint32_t bytes)
{
    bool far_line = lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE;
    if (far_line) {
        put_with_operand(program, DW_LNS_advance_line, lines);
        lines = 0;
    }
    unsigned special = (unsigned)(OPCODE_BASE + lines - LINE_BASE);
    uint32_t reach = (OPCODE_MAX - special) / LINE_RANGE;
    if (lines == 0 && bytes == 0) {
        put(program, DW_LNS_copy);
    } else if (bytes <= reach) {
        put(program, special + bytes * LINE_RANGE);
    } else if (bytes <= reach + CONST_ADD_STEP) {
        put(program, DW_LNS_const_add_pc);
        put(program, special + (bytes - CONST_ADD_STEP) * LINE_RANGE);
    } else {
        put_with_operand(program, DW_LNS_advance_pc, bytes);
        put(program, far_line ? DW_LNS_copy : special);
    }
}

/* Returns the operand, which the caller emits. */
static struct expression put_set_address(struct program *program, const struct row *row)
{
    put_extended(program, DWARF_ADDRESS_SIZE);
    put(program, DW_LNE_set_address);
    flush(program);
    if (row->says.flags & ROW_HAS_LABEL)
        return expression_symbol(row->label, 0);
    return expression_symbol(program->code->symbol, row_address(row));
}

static struct symbol *label_of(struct assembler *as, const struct row *row)
{
    return row->says.flags & ROW_HAS_LABEL ? row->label : symbol_at(as, row->piece, row->offset);
}

static void put_relocatable_step(struct program *program, const struct row *from,
                                 const struct row *to)
{
    struct assembler *as = program->as;
    uint32_t start = row_address(from);
    uint32_t end = row_address(to);
    if (end - start > FIXED_STEP_MAX) {
        struct expression address = put_set_address(program, to);
        emit_last_reference(as, &address, DWARF_ADDRESS_SIZE);
        return;
    }
    put(program, DW_LNS_fixed_advance_pc);
    flush(program);
    if ((from->says.flags | to->says.flags) & ROW_HAS_LABEL) {
        struct expression step =
            expression_binary(OP_SUBTRACT, label_of(as, to), label_of(as, from));
        emit_last_reference(as, &step, 2);
    } else {
        emit_distance(as, program->code, start, end, 2);
    }
}

/* ---- Sequences ---- */

static void put_changes(struct program *program, const struct line_row *was,
                        const struct line_row *now)
{
    if (now->file != was->file)
        put_with_operand(program, DW_LNS_set_file, now->file);
    if (now->column != was->column)
        put_with_operand(program, DW_LNS_set_column, now->column);
    if (now->discriminator != 0) {
        put_extended(program, leb128_size(now->discriminator, false));
        put_with_operand(program, DW_LNE_set_discriminator, now->discriminator);
    }
    if (now->isa != was->isa)
        put_with_operand(program, DW_LNS_set_isa, now->isa);
    if ((now->flags ^ was->flags) & ROW_STATEMENT)
        put(program, DW_LNS_negate_stmt);
    if (now->flags & ROW_BASIC_BLOCK)
        put(program, DW_LNS_set_basic_block);
    if (now->flags & ROW_PROLOGUE_END)
        put(program, DW_LNS_set_prologue_end);
    if (now->flags & ROW_EPILOGUE_BEGIN)
        put(program, DW_LNS_set_epilogue_begin);
}

/* Setting the address resets the view. GNU as decides whether that is needed before layout, so
 * it goes by pieces, and does it wherever the address might not have moved. */
static bool must_reset_view(const struct row *before, const struct row *row)
{
    if (!(row->says.flags & ROW_RESETS_VIEW))
        return false;
    if (row_piece(before) == row_piece(row))
        return row_offset(before) == row_offset(row);
    return row_offset(row) == 0 && row_offset(before) >= row_piece(before)->size;
}

static void put_row(struct program *program, const struct row *before, const struct row *row)
{
    static const struct line_row initial = {.file = 1, .line = 1, .flags = ROW_STATEMENT};
    const struct line_row *was = before ? &before->says : &initial;
    int32_t lines = (int32_t)(row->says.line - was->line);
    put_changes(program, was, &row->says);
    if (!before || must_reset_view(before, row)) {
        struct expression address = put_set_address(program, row);
        emit_reference(program->as, &address, DWARF_ADDRESS_SIZE);
        put_short_step(program, lines, 0);
    } else if (program->relocatable_steps) {
        put_with_operand(program, DW_LNS_advance_line, lines);
        put_relocatable_step(program, before, row);
        put(program, DW_LNS_copy);
    } else {
        put_short_step(program, lines, row_address(row) - row_address(before));
    }
}

static void put_end(struct program *program, const struct row *last, struct symbol *end)
{
    uint32_t bytes = symbol_address(end) - row_address(last);
    if (program->relocatable_steps)
        put_relocatable_step(program, last,
                             &(struct row){.piece = end->piece, .offset = (uint32_t)end->value});
    else if (bytes == CONST_ADD_STEP)
        put(program, DW_LNS_const_add_pc);
    else if (bytes > 0)
        put_with_operand(program, DW_LNS_advance_pc, bytes);
    put_extended(program, 0);
    put(program, DW_LNE_end_sequence);
}

/* Under --gdwarf-sections the linker can drop a sequence with its code. GNU as gives these
 * sections no attributes at all, which for ELF means that they are writable. */
static void enter_fragment(struct assembler *as, const char *suffix)
{
    output_enter(as, arena_format(&as->arena, ".debug_line%s", suffix), *suffix ? SHF_WRITE : 0);
}

static void write_sequence(struct assembler *as, const struct code_section *code)
{
    struct row_walk walk = rows_walk(as, code->section);
    const struct row *row = rows_next(&walk);
    if (!row)
        return;
    if (as->options->dwarf_sections)
        enter_fragment(as, strcmp(code->section->name, ".text") == 0 ? "" : code->section->name);

    struct program program;
    program.as = as;
    program.code = code->section;
    program.relocatable_steps = layout_linker_relaxes(as);
    program.next = program.bytes;
    const struct row *before = NULL;
    for (; row; before = row, row = rows_next(&walk)) {
        put_row(&program, before, row);
        if (program.next > program.bytes + sizeof program.bytes - ROW_BYTES_MAX)
            flush(&program);
    }
    put_end(&program, before, code->end);
    flush(&program);
}

/* ---- The table ---- */

static void write_header(struct assembler *as)
{
    static const uint8_t opcodes[] = {
        1, /* rows start as statements */
        (uint8_t)LINE_BASE,
        LINE_RANGE,
        OPCODE_BASE,
    };
    static const uint8_t operand_counts[OPCODE_BASE - 1] = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

    /* These opcodes are those of DWARF 3, even if the unit is older. */
    unsigned version = as->debug->version < 3 ? 3 : as->debug->version;
    emit_integer(as, version, 2);
    if (version >= 5) {
        output_byte(as, DWARF_ADDRESS_SIZE);
        output_byte(as, 0); /* no segment selector */
    }
    uint32_t length = output_begin_length(as);
    output_byte(as, 1); /* the shortest instruction, in bytes */
    if (version >= 4)
        output_byte(as, 1); /* operations in an instruction */
    emit_bytes(as, opcodes, sizeof opcodes);
    emit_bytes(as, operand_counts, sizeof operand_counts);
    files_write(as);
    output_end_length(as, length);
}

static void write_contents(struct assembler *as)
{
    write_header(as);
    vec_each (code, &as->debug->rows.sections)
        write_sequence(as, code);
}

/* The linker script gathers the fragments, with .debug_line_end last; only then is the table's
 * length known. */
static void write_in_fragments(struct assembler *as)
{
    struct subsection *head = as->current;
    struct symbol *start = symbol_here(as);
    struct symbol *end = symbol_at(as, start->piece, 0);
    struct expression length = expression_binary(OP_SUBTRACT, end, start);
    length.number = -DWARF_OFFSET_SIZE;
    length.where = head->section->where;
    emit_reference(as, &length, DWARF_OFFSET_SIZE);
    write_contents(as);
    enter_fragment(as, "_end");
    end->piece = as->current->open;
    end->value = subsection_offset(as->current);
}

void lines_write(struct assembler *as)
{
    output_enter(as, ".debug_line", 0);
    if (as->options->dwarf_sections) {
        write_in_fragments(as);
        return;
    }
    uint32_t length = output_begin_length(as);
    write_contents(as);
    output_end_length(as, length);
}
