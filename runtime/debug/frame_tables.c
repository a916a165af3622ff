/* frame_tables.c - write .eh_frame and .debug_frame.
 *
 * Each frame is an FDE record, which names a CIE record holding its header and
 * first steps. A frame shares any CIE whose steps its own begin with, and
 * otherwise gets a new one with every step that comes before its first advance.
 * CIEs are found through a tree that has a node for each prefix.
 */
#include "debug/state.h"

#include "base/bytes.h"
#include "debug/dwarf.h"
#include "debug/output.h"

#include <elf.h>

enum { RECORD_ALIGNMENT = 2 }; /* log2 */
enum { ADDRESS_ENCODING = DW_EH_PE_pcrel | DW_EH_PE_sdata4 };

/* A CIE's header and some of its steps. */
struct prefix {
    struct prefix_key {
        const void *base; /* the shorter prefix; for a header alone, its personality's symbol */
        int64_t operand;
        uint32_t kind, number;
    } key;
    struct symbol *cie; /* NULL unless a CIE holds just this much */
    uint32_t position;  /* of that CIE */
};

struct table {
    struct assembler *as;
    bool is_eh;
    uint32_t bias; /* added to the subsection's count of bytes, gives the address */
    struct map prefixes;
};

unsigned frames_encode_advance(const struct assembler *as, uint32_t distance, uint8_t *bytes)
{
    if (distance <= DWARF_CFA_INLINE_MAX) {
        bytes[0] = (uint8_t)(DW_CFA_advance_loc | distance);
        return distance > 0;
    }
    unsigned size = distance <= UINT8_MAX ? 1 : distance <= UINT16_MAX ? 2 : 4;
    bytes[0] = (uint8_t)(DW_CFA_advance_loc1 + size / 2);
    bytes_store(bytes + 1, distance, size, as->big_endian);
    return 1 + size;
}

static unsigned encoding_of(const struct table *table, const struct frame_pointer *pointer)
{
    return table->is_eh && pointer ? pointer->encoding : DW_EH_PE_omit;
}

static void write_pointer(struct assembler *as, const struct frame_pointer *pointer)
{
    struct expression value = pointer->value;
    if (pointer->encoding & DW_EH_PE_pcrel) {
        value.op = OP_SUBTRACT;
        value.right = symbol_here(as);
    }
    output_value(as, &value, frames_pointer_size(pointer->encoding));
}

/* ---- Steps ---- */

static void write_register_rule(struct assembler *as, unsigned opcode, uint32_t number)
{
    bool has_short_form = opcode == DW_CFA_offset || opcode == DW_CFA_restore;
    if (has_short_form && number <= DWARF_CFA_INLINE_MAX) {
        output_byte(as, opcode | number);
        return;
    }
    if (has_short_form)
        opcode = opcode == DW_CFA_offset ? DW_CFA_offset_extended : DW_CFA_restore_extended;
    output_byte(as, opcode);
    output_unsigned(as, number);
}

/* Each rule with an offset has a twin for negative ones. Those of the twin are always divided by
 * the data alignment; those of a register's place are divided first. */
static void write_offset_rule(struct assembler *as, const struct frame_step *step, unsigned twin)
{
    int64_t alignment = as->isa->settings.cfi_data_alignment;
    int64_t factored =
        alignment == -1 ? (int64_t) - (uint64_t)step->operand : step->operand / alignment;
    bool places_register = step->kind == DW_CFA_offset || step->kind == DW_CFA_val_offset;
    int64_t offset = places_register ? factored : step->operand;
    unsigned opcode = offset < 0 ? twin : step->kind;
    if (step->kind == DW_CFA_def_cfa_offset)
        output_byte(as, opcode);
    else
        write_register_rule(as, opcode, step->number);
    if (offset < 0)
        output_signed(as, factored);
    else
        output_unsigned(as, (uint64_t)offset);
}

static void write_value_rule(struct assembler *as, const struct frame_step *step)
{
    unsigned encoding = step->pointer->encoding;
    bool is_plain = encoding == DW_EH_PE_absptr;
    write_register_rule(as, step->kind, step->number);
    output_unsigned(as, (is_plain ? 1 : 2) + frames_pointer_size(encoding));
    output_byte(as, is_plain ? DW_OP_addr : DW_OP_GNU_encoded_addr);
    if (!is_plain)
        output_byte(as, encoding);
    write_pointer(as, step->pointer);
}

/* Any step but an advance. */
static void write_step(struct assembler *as, const struct frame_step *step)
{
    switch (step->kind) {
    case DW_CFA_def_cfa:
        write_offset_rule(as, step, DW_CFA_def_cfa_sf);
        break;
    case DW_CFA_def_cfa_offset:
        write_offset_rule(as, step, DW_CFA_def_cfa_offset_sf);
        break;
    case DW_CFA_offset:
        write_offset_rule(as, step, DW_CFA_offset_extended_sf);
        break;
    case DW_CFA_val_offset:
        write_offset_rule(as, step, DW_CFA_val_offset_sf);
        break;
    case DW_CFA_register:
        write_register_rule(as, step->kind, step->number);
        output_unsigned(as, (uint64_t)step->operand);
        break;
    case DW_CFA_val_expression:
        write_value_rule(as, step);
        break;
    case DW_CFA_remember_state:
    case DW_CFA_restore_state:
    case DW_CFA_GNU_window_save:
        output_byte(as, step->kind);
        break;
    case STEP_ESCAPE:
        output_value(as, step->byte, 1);
        break;
    case STEP_LABEL:
        symbol_define_label(as, name_of(step->name), step->number);
        break;
    default:
        write_register_rule(as, step->kind, step->number);
    }
}

static bool suits_cie(const struct frame_step *step)
{
    switch (step->kind) {
    case DW_CFA_def_cfa:
    case DW_CFA_def_cfa_offset:
    case DW_CFA_def_cfa_register:
    case DW_CFA_offset:
    case DW_CFA_val_offset:
    case DW_CFA_register:
    case DW_CFA_restore:
    case DW_CFA_undefined:
    case DW_CFA_same_value:
        return true;
    default:
        return false;
    }
}

/* ---- Records ---- */

static void end_record(const struct table *table, uint32_t length)
{
    struct assembler *as = table->as;
    unsigned padding = -(table->bias + as->current->used) % (1U << RECORD_ALIGNMENT);
    if (padding > 0)
        emit_integer(as, DW_CFA_nop, padding);
    output_end_length(as, length);
}

static void write_augmentation_name(const struct table *table, const struct frame *frame)
{
    const char *name = "";
    if (table->is_eh)
        name = arena_format(&table->as->arena, "z%s%sR", frame->personality ? "P" : "",
                            frame->language_data ? "L" : "");
    emit_bytes(table->as, name, strlen(name));
    output_string(table->as, frame->is_signal ? "S" : "");
}

static void write_augmentation_data(struct assembler *as, const struct frame *frame)
{
    const struct frame_pointer *personality = frame->personality;
    output_unsigned(as, (personality ? 1 + frames_pointer_size(personality->encoding) : 0) +
                            (frame->language_data ? 1 : 0) + 1);
    if (personality) {
        output_byte(as, personality->encoding);
        write_pointer(as, personality);
    }
    if (frame->language_data)
        output_byte(as, frame->language_data->encoding);
    output_byte(as, ADDRESS_ENCODING);
}

static void write_return_column(struct assembler *as, const struct frame *frame, unsigned version)
{
    if (version > 1) {
        output_unsigned(as, frame->return_column);
        return;
    }
    if (frame->return_column > UINT8_MAX) {
        diag_error(&as->diag, frame->where, "this frame's return column, %u, is above 255",
                   frame->return_column);
        diag_help(&as->diag, "pass --gdwarf-cie-version=3, which allows any");
    }
    output_byte(as, frame->return_column);
}

static void write_cie(const struct table *table, const struct frame *frame,
                      const struct frame_step *end)
{
    struct assembler *as = table->as;
    unsigned version = as->options->cie_version ? as->options->cie_version : 1;
    uint32_t length = output_begin_length(as);
    emit_integer(as, table->is_eh ? 0 : UINT32_MAX, DWARF_OFFSET_SIZE);
    output_byte(as, version);
    write_augmentation_name(table, frame);
    if (version >= 4) {
        output_byte(as, 8); /* the size of an address, as GNU as gives it on every target */
        output_byte(as, 0); /* no segment selector */
    }
    output_unsigned(as, 1); /* advances count bytes */
    output_signed(as, as->isa->settings.cfi_data_alignment);
    write_return_column(as, frame, version);
    if (table->is_eh)
        write_augmentation_data(as, frame);
    for (const struct frame_step *step = frame->first; step != end; step = step->next)
        write_step(as, step);
    end_record(table, length);
}

static struct prefix *obtain_prefix(struct table *table, struct prefix_key key)
{
    struct arena *arena = &table->as->arena;
    struct prefix *prefix = map_find(&table->prefixes, debug_key(&key, sizeof key));
    if (!prefix) {
        prefix = arena_new(arena, struct prefix);
        prefix->key = key;
        map_put(arena, &table->prefixes, debug_key(&prefix->key, sizeof key), prefix);
    }
    return prefix;
}

static struct prefix *header_prefix(struct table *table, const struct frame *frame)
{
    /* The top bit keeps a header's kind apart from any step's. */
    struct prefix_key key = {
        .kind = 1U << 31 | (unsigned)frame->is_signal << 16 |
                encoding_of(table, frame->personality) << 8 |
                encoding_of(table, frame->language_data),
        .number = frame->return_column,
    };
    if (table->is_eh && frame->personality) {
        const struct expression *routine = &frame->personality->value;
        key.base = routine->op == OP_SYMBOL ? routine->left : NULL;
        key.operand = routine->number;
    }
    return obtain_prefix(table, key);
}

/* Finds or writes the frame's CIE, and gives the first step that it leaves to the FDE. */
static const struct prefix *obtain_cie(struct table *table, const struct frame *frame,
                                       const struct frame_step **rest)
{
    struct prefix *prefix = header_prefix(table, frame);
    const struct frame_step *step = frame->first;
    for (; !prefix->cie && step && suits_cie(step); step = step->next)
        prefix = obtain_prefix(
            table, (struct prefix_key){prefix, step->operand, step->kind, step->number});
    if (!prefix->cie) {
        prefix->cie = symbol_here(table->as);
        prefix->position = table->as->current->used;
        write_cie(table, frame, step);
    }
    *rest = step;
    return prefix;
}

static void write_frame(struct table *table, const struct frame *frame)
{
    struct assembler *as = table->as;
    const struct frame_step *step;
    const struct prefix *prefix = obtain_cie(table, frame, &step);
    uint32_t address = symbol_address(frame->start);

    uint32_t length = output_begin_length(as);
    if (table->is_eh)
        emit_integer(as, as->current->used - prefix->position, DWARF_OFFSET_SIZE);
    else
        output_address(as, prefix->cie, 0);
    write_pointer(as, &(struct frame_pointer){expression_symbol(frame->start, 0),
                                              table->is_eh ? ADDRESS_ENCODING : DW_EH_PE_absptr});
    emit_integer(as, symbol_address(frame->end) - address, DWARF_ADDRESS_SIZE);
    if (table->is_eh) {
        output_unsigned(as, frames_pointer_size(encoding_of(table, frame->language_data)));
        if (frame->language_data)
            write_pointer(as, frame->language_data);
    }

    for (; step; step = step->next) {
        if (step->kind != DW_CFA_advance_loc) {
            write_step(as, step);
            continue;
        }
        uint8_t bytes[FRAME_ADVANCE_MAX];
        uint32_t next = step->piece->address + step->number;
        emit_bytes(as, bytes, frames_encode_advance(as, next - address, bytes));
        address = next;
    }
    end_record(table, length);
}

static void write_table(struct assembler *as, enum frame_table which)
{
    if (!(as->debug->frames.tables & which))
        return;
    struct table table = {.as = as, .is_eh = which == FRAMES_EH};
    const struct subsection *output = table.is_eh ? output_enter(as, ".eh_frame", SHF_ALLOC)
                                                  : output_enter(as, ".debug_frame", 0);
    section_raise_alignment(output->section, RECORD_ALIGNMENT);
    table.bias = output->open->address - output->open->start;
    for (const struct frame *frame = as->debug->frames.first; frame; frame = frame->next)
        if (frame->tables & which)
            write_frame(&table, frame);
}

void frames_write(struct assembler *as)
{
    write_table(as, FRAMES_EH);
    write_table(as, FRAMES_DEBUG);
}
