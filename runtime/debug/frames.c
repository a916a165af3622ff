/* frames.c - the .cfi_ directives.
 *
 * Each subsection may have one frame open. A directive adds steps to it, after
 * an advance if the position has changed since the last step.
 */
#include "debug/state.h"

#include "debug/dwarf.h"
#include "isa/lookup.h"
#include "syntax/parse.h"

#include <inttypes.h>

/* Variants of directives that have no opcode of their own. */
enum {
    CFI_RELATIVE_OFFSET = 0x200,
    CFI_ADJUST_OFFSET,
    CFI_RETURN_COLUMN,
    CFI_SIGNAL_FRAME,
    CFI_PERSONALITY,
    CFI_LANGUAGE_DATA,
};

/* ---- The open frame ---- */

static bool is_supported(struct assembler *as)
{
    const struct isa *isa = as->isa;
    if (isa->settings.cfi_registers)
        return true;
    diag_error(&as->diag, as->statement, "CFI directives are not supported for %s",
               isa_string(isa, isa->settings.target));
    diag_help(&as->diag, "remove them, or write the unwind table as data in '.eh_frame'");
    return false;
}

/* NULL after an error. */
static struct frame *open_frame(struct assembler *as)
{
    if (!is_supported(as))
        return NULL;
    struct frame *frame = debug_here(as)->frame;
    if (!frame) {
        diag_error(&as->diag, as->statement, "this CFI directive is outside any frame of '%s'",
                   as->current->section->name);
        diag_help(&as->diag, "put '.cfi_startproc' before it, in the same section");
    }
    return frame;
}

static struct frame_step *add_step(struct assembler *as, struct frame *frame, unsigned kind,
                                   uint32_t number, int64_t operand)
{
    struct frame_step *step = arena_new(&as->arena, struct frame_step);
    *step = (struct frame_step){.kind = kind, .number = number, .operand = operand};
    *frame->last = step;
    frame->last = &step->next;
    return step;
}

/* The open frame, brought up to the current position. */
static struct frame *advanced_frame(struct assembler *as)
{
    struct frame *frame = open_frame(as);
    struct piece *piece = as->current->open;
    uint32_t offset = subsection_offset(as->current);
    if (frame && (frame->reached_piece != piece || frame->reached_offset != offset)) {
        add_step(as, frame, DW_CFA_advance_loc, offset, 0)->piece = piece;
        frame->reached_piece = piece;
        frame->reached_offset = offset;
    }
    return frame;
}

static void read_start(struct assembler *as, int variant)
{
    (void)variant;
    if (!is_supported(as))
        return;
    if (as->in_struct) {
        diag_error(&as->diag, as->statement, "a frame cannot start under '.struct'");
        diag_help(&as->diag, "go back to a section first, as with '.text'");
        return;
    }
    struct debug_subsection *here = debug_here(as);
    if (here->frame) {
        diag_error(&as->diag, as->statement, "'.cfi_startproc' inside another frame");
        diag_note(&as->diag, here->frame->where, "that frame starts here");
        diag_help(&as->diag, "close it first with '.cfi_endproc'");
        return;
    }

    const struct isa_settings *settings = &as->isa->settings;
    struct frames *frames = &as->debug->frames;
    struct frame *frame = arena_new(&as->arena, struct frame);
    frames->tables |= frames->chosen;
    *frame = (struct frame){
        .start = symbol_at(as, as->current->open, subsection_offset(as->current)),
        .last = &frame->first,
        .return_column = settings->cfi_return_column,
        .where = as->statement,
        .tables = frames->tables,
        .reached_piece = as->current->open,
        .reached_offset = subsection_offset(as->current),
    };
    *(frames->last ? &frames->last->next : &frames->first) = frame;
    frames->last = here->frame = frame;

    scan_peek(as);
    const char *operand = as->in.at;
    if (!span_is(scan_span(as), "simple")) {
        as->in.at = operand;
        add_step(as, frame, DW_CFA_def_cfa, settings->cfi_stack_pointer, 0);
    }
}

static void read_end(struct assembler *as, int variant)
{
    (void)variant;
    struct frame *frame = open_frame(as);
    if (frame) {
        frame->end = symbol_at(as, as->current->open, subsection_offset(as->current));
        debug_here(as)->frame = NULL;
    }
}

void frames_prepare(struct assembler *as)
{
    for (struct frame *frame = as->debug->frames.first; frame; frame = frame->next)
        if (!frame->end && frame->tables) {
            diag_error(&as->diag, frame->where, "this '.cfi_startproc' has no '.cfi_endproc'");
            frame->tables = 0;
        }
}

/* ---- Operands ---- */

void debug_use_registers(struct assembler *as, register_finder *find)
{
    as->debug->frames.find_register = find;
}

static bool read_register_name(struct assembler *as, int64_t *number)
{
    location where = scan_location(as);
    struct name name = scan_word(as);
    const struct isa_name *found = as->debug->frames.find_register(as, name);
    unsigned file = as->isa->settings.cfi_registers;
    if (found && found->set == file) {
        *number = found->value;
        return true;
    }
    diag_error(&as->diag, where, "'%.*s' is not a register that CFI can describe", TEXT_OF(name));
    diag_help(&as->diag, "write a name such as '%s', or a DWARF register number",
              isa_register_name(as->isa, file, 0));
    return false;
}

static bool read_register(struct assembler *as, uint32_t *result)
{
    int64_t number;
    scan_accept(as, '%');
    bool is_name = scan_is(as, scan_peek(as), CHARACTER_NAME_START);
    location where = scan_location(as);
    if (!(is_name ? read_register_name(as, &number) : parse_constant(as, &number, "the register")))
        return false;
    if ((int32_t)number < 0) {
        diag_error(&as->diag, where, "register number %" PRId64 " is outside the range 0 to %d",
                   number, INT32_MAX);
        return false;
    }
    *result = (uint32_t)number;
    return true;
}

static bool read_register_and_offset(struct assembler *as, uint32_t *number, int64_t *offset)
{
    return read_register(as, number) && scan_expect(as, ',', "',' and an offset") &&
           debug_read_constant(as, offset, "the offset");
}

unsigned frames_pointer_size(int64_t encoding)
{
    int64_t base = encoding & DWARF_EH_BASE_BITS;
    if (encoding < 0 || encoding > UINT8_MAX || (base != 0 && base != DW_EH_PE_pcrel))
        return 0;
    switch (encoding & DWARF_EH_WIDTH_BITS) {
    case DW_EH_PE_absptr:
        return DWARF_ADDRESS_SIZE;
    case DW_EH_PE_udata2:
        return 2;
    case DW_EH_PE_udata4:
        return 4;
    case DW_EH_PE_udata8:
        return 8;
    default:
        return 0;
    }
}

/* Reads `encoding, address`. Gives NULL after an error, and for a bare "omit" if it may. */
static struct frame_pointer *read_pointer(struct assembler *as, bool may_omit)
{
    int64_t encoding;
    scan_peek(as);
    location where = scan_location(as);
    if (!debug_read_constant(as, &encoding, "the encoding") ||
        (may_omit && encoding == DW_EH_PE_omit))
        return NULL;
    if (frames_pointer_size(encoding) == 0) {
        diag_error(&as->diag, where, "pointer encoding %#" PRIx64 " is not supported", encoding);
        diag_help(&as->diag, "use a fixed width, absolute or pc-relative, such as 0 or 0x1b");
        return NULL;
    }
    if (!scan_expect(as, ',', "',' and a symbol"))
        return NULL;

    struct frame_pointer *pointer = arena_new(&as->arena, struct frame_pointer);
    struct expression *value = &pointer->value;
    pointer->encoding = (uint8_t)encoding;
    scan_peek(as);
    where = scan_location(as);
    parse_expression(as, value);
    expression_fold(as, value);
    value->where = where;
    bool is_relative = encoding & DW_EH_PE_pcrel;
    if (value->op == OP_SYMBOL || (value->op == OP_CONSTANT && !is_relative))
        return pointer;
    if (value->op != OP_INVALID)
        diag_error(&as->diag, where, "a pointer of encoding %#" PRIx64 " must be a symbol%s",
                   encoding, is_relative ? "" : " or a constant");
    return NULL;
}

/* ---- Rules for the frame's address and for registers ---- */

static void read_frame_address(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number = 0;
    int64_t offset;
    if (!frame || !(variant == DW_CFA_def_cfa ? read_register_and_offset(as, &number, &offset)
                                              : debug_read_constant(as, &offset, "the offset")))
        return;
    if (variant == CFI_ADJUST_OFFSET) {
        offset = (int64_t)((uint64_t)offset + (uint64_t)frame->cfa_offset);
        variant = DW_CFA_def_cfa_offset;
    }
    frame->cfa_offset = offset;
    add_step(as, frame, (unsigned)variant, number, offset);
}

static void read_saved_register(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number;
    int64_t offset;
    if (!frame || !read_register_and_offset(as, &number, &offset))
        return;
    if (variant == CFI_RELATIVE_OFFSET) {
        offset = (int64_t)((uint64_t)offset - (uint64_t)frame->cfa_offset);
        variant = DW_CFA_offset;
    }
    int32_t alignment = as->isa->settings.cfi_data_alignment;
    alignment = alignment < 0 ? -alignment : alignment;
    if (offset % alignment != 0)
        diag_error(&as->diag, as->statement,
                   "the register's offset from the frame is %" PRId64 ", not a multiple of %d",
                   offset, alignment);
    add_step(as, frame, (unsigned)variant, number, offset);
}

static void read_moved_register(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number, holder;
    if (frame && read_register(as, &number) && scan_expect(as, ',', "',' and a register") &&
        read_register(as, &holder))
        add_step(as, frame, (unsigned)variant, number, holder);
}

static void read_one_register(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number;
    if (!frame || !read_register(as, &number))
        return;
    if (variant == CFI_RETURN_COLUMN)
        frame->return_column = number;
    else
        add_step(as, frame, (unsigned)variant, number, 0);
}

static void read_registers(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number;
    while (frame && read_register(as, &number)) {
        add_step(as, frame, (unsigned)variant, number, 0);
        if (!scan_accept(as, ','))
            break;
    }
}

static void read_register_value(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    uint32_t number;
    if (!frame || !read_register(as, &number) || !scan_expect(as, ',', "',' and an encoding"))
        return;
    struct frame_pointer *pointer = read_pointer(as, false);
    if (pointer)
        add_step(as, frame, (unsigned)variant, number, 0)->pointer = pointer;
}

/* ---- The rest ---- */

static void read_no_operand(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    if (!frame)
        return;
    if (variant == CFI_SIGNAL_FRAME) {
        frame->is_signal = true;
        return;
    }
    if (variant == DW_CFA_remember_state) {
        struct remembered_offset *top = arena_new(&as->arena, struct remembered_offset);
        *top = (struct remembered_offset){frame->remembered, frame->cfa_offset};
        frame->remembered = top;
    } else if (variant == DW_CFA_restore_state && frame->remembered) {
        frame->cfa_offset = frame->remembered->offset;
        frame->remembered = frame->remembered->below;
    } else if (variant == DW_CFA_restore_state) {
        diag_error(&as->diag, as->statement,
                   "'.cfi_restore_state' has no '.cfi_remember_state' before it in this frame");
    }
    add_step(as, frame, (unsigned)variant, 0, 0);
}

static void read_escape(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    if (!frame)
        return;
    do {
        struct expression *byte = arena_new(&as->arena, struct expression);
        parse_expression(as, byte);
        if (byte->op == OP_INVALID)
            return;
        if (byte->op == OP_ABSENT) {
            diag_warning(&as->diag, scan_location(as), "a byte is missing here, and counts as 0");
            *byte = expression_constant(0);
        }
        add_step(as, frame, (unsigned)variant, 0, 0)->byte = byte;
    } while (scan_accept(as, ','));
}

static void read_label(struct assembler *as, int variant)
{
    struct frame *frame = advanced_frame(as);
    struct name name;
    if (frame && scan_symbol_name(as, &name, "a name for the label"))
        add_step(as, frame, (unsigned)variant, as->statement, 0)->name =
            arena_copy(&as->arena, name_span(name));
}

static void read_handler(struct assembler *as, int variant)
{
    struct frame *frame = open_frame(as);
    if (frame)
        *(variant == CFI_PERSONALITY ? &frame->personality : &frame->language_data) =
            read_pointer(as, true);
}

/* Returns 0 after an error. As in GNU as, only the start of the name counts. */
static unsigned read_table_name(struct assembler *as)
{
    struct name name;
    scan_peek(as);
    location where = scan_location(as);
    if (!scan_symbol_name(as, &name, "'.eh_frame' or '.debug_frame'"))
        return 0;
    struct span text = name_span(name);
    if (span_starts(text, ".eh_frame") && !span_starts(text, ".eh_frame_"))
        return FRAMES_EH;
    if (span_starts(text, ".debug_frame"))
        return FRAMES_DEBUG;
    diag_error(&as->diag, where, "frames go to '.eh_frame' or '.debug_frame', not to '%.*s'",
               TEXT_OF(name));
    return 0;
}

static void read_sections(struct assembler *as, int variant)
{
    (void)variant;
    struct frames *frames = &as->debug->frames;
    unsigned chosen = 0;
    if (!is_supported(as))
        return;
    for (bool more = !scan_at_end(as); more; more = scan_accept(as, ',')) {
        unsigned table = read_table_name(as);
        if (!table)
            return;
        chosen |= table;
    }
    if (frames->first && (chosen & ~frames->chosen & FRAMES_EH)) {
        diag_error(&as->diag, as->statement, "'.eh_frame' cannot be added once frames have begun");
        diag_help(&as->diag, "put '.cfi_sections' before the first '.cfi_startproc'");
    }
    frames->chosen = (uint8_t)chosen;
}

static void refuse_compact(struct assembler *as, int variant)
{
    (void)variant;
    if (is_supported(as))
        diag_error(&as->diag, as->statement,
                   "this directive is for compact unwind tables, which are not supported");
}

const struct directive frames_directives[] = {
    {"cfi_startproc", read_start, 0},
    {"cfi_endproc", read_end, 0},
    {"cfi_sections", read_sections, 0},
    {"cfi_def_cfa", read_frame_address, DW_CFA_def_cfa},
    {"cfi_def_cfa_offset", read_frame_address, DW_CFA_def_cfa_offset},
    {"cfi_adjust_cfa_offset", read_frame_address, CFI_ADJUST_OFFSET},
    {"cfi_def_cfa_register", read_one_register, DW_CFA_def_cfa_register},
    {"cfi_offset", read_saved_register, DW_CFA_offset},
    {"cfi_rel_offset", read_saved_register, CFI_RELATIVE_OFFSET},
    {"cfi_val_offset", read_saved_register, DW_CFA_val_offset},
    {"cfi_register", read_moved_register, DW_CFA_register},
    {"cfi_restore", read_registers, DW_CFA_restore},
    {"cfi_undefined", read_registers, DW_CFA_undefined},
    {"cfi_same_value", read_one_register, DW_CFA_same_value},
    {"cfi_return_column", read_one_register, CFI_RETURN_COLUMN},
    {"cfi_val_encoded_addr", read_register_value, DW_CFA_val_expression},
    {"cfi_remember_state", read_no_operand, DW_CFA_remember_state},
    {"cfi_restore_state", read_no_operand, DW_CFA_restore_state},
    {"cfi_window_save", read_no_operand, DW_CFA_GNU_window_save},
    {"cfi_negate_ra_state", read_no_operand, DW_CFA_GNU_window_save},
    {"cfi_signal_frame", read_no_operand, CFI_SIGNAL_FRAME},
    {"cfi_escape", read_escape, STEP_ESCAPE},
    {"cfi_label", read_label, STEP_LABEL},
    {"cfi_personality", read_handler, CFI_PERSONALITY},
    {"cfi_lsda", read_handler, CFI_LANGUAGE_DATA},
    {"cfi_personality_id", refuse_compact, 0},
    {"cfi_fde_data", refuse_compact, 0},
    {"cfi_inline_lsda", refuse_compact, 0},
    {0},
};
