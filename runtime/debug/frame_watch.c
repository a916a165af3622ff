/* frame_watch.c - shorten the advances in call frame tables that the source writes as data.
 *
 * A compiler cannot know distances, so it writes each advance in its longest
 * form: a byte 4, then four bytes. GNU as picks those out by following the
 * data directives, without parsing the instructions, and so must we. Its
 * landmarks: a record starts with a length that names a later label, and three
 * values follow before the augmentation data and the instructions.
 */
#include "debug/state.h"

#include "debug/dwarf.h"
#include "layout/emit.h"
#include "layout/layout.h"

enum stage {
    AT_LENGTH,
    AT_CIE_POINTER,
    AT_ADDRESS,
    AT_RANGE,
    AT_AUGMENTATION_SIZE,
    IN_AUGMENTATION,
    IN_INSTRUCTIONS,
    AFTER_ADVANCE,
    LOST, /* until the record ends */
};

enum { LONG_OPERAND = 4, VERSION_OFFSET = 8 };

/* A distance that layout works out. */
struct advance {
    struct expression distance;
    uint8_t code_alignment;
};

static bool is_debug_frame(const struct section *section)
{
    return span_starts(span_of(section->name), ".debug_frame");
}

/* Learns what the section's first CIE says, if it is of a kind that we know. */
static bool read_header(const struct assembler *as, struct frame_watch *watch)
{
    struct section *section = as->current->section;
    const struct subsection *first = as->current;
    vec_each (subsection, &section->subsections)
        if ((*subsection)->number < first->number)
            first = *subsection;

    const char *start =
        is_debug_frame(section) ? "\xff\xff\xff\xff\x01" : "\0\0\0\0\x01"; /* id, version */
    if (first->used <= VERSION_OFFSET + 1 || !first->bytes ||
        memcmp(first->bytes + DWARF_OFFSET_SIZE, start, DWARF_OFFSET_SIZE + 1) != 0)
        return false;
    const char *name = (const char *)first->bytes + VERSION_OFFSET + 1;
    size_t room = first->used - VERSION_OFFSET - 1;
    struct span augmentation = {name, strnlen(name, room)};
    bool has_pointer = span_is(augmentation, "eh");
    size_t factor = augmentation.length + 1 + (has_pointer ? DWARF_ADDRESS_SIZE : 0);
    if (factor >= room || (name[0] != '\0' && name[0] != 'z' && !has_pointer))
        return false;
    watch->has_augmentation = name[0] == 'z';
    watch->code_alignment = name[factor] & 0x80 ? 0 : (uint8_t)name[factor];
    return true;
}

static enum stage after_range(const struct assembler *as, struct frame_watch *watch)
{
    if (!watch->knows_header)
        watch->knows_header = read_header(as, watch);
    if (!watch->knows_header)
        return LOST;
    watch->augmentation_left = 0;
    watch->shift = 0;
    return watch->has_augmentation ? AT_AUGMENTATION_SIZE : IN_INSTRUCTIONS;
}

/* The size comes as one LEB128 value, or byte by byte. */
static enum stage after_augmentation_size(struct frame_watch *watch, const struct expression *value,
                                          unsigned size)
{
    if (value->op != OP_CONSTANT || size > 1 || watch->shift > 28)
        return LOST;
    if (size == 0) {
        watch->augmentation_left = (int32_t)value->number;
    } else {
        watch->augmentation_left |= (value->number & 0x7f) << watch->shift;
        watch->shift += 7;
        if (value->number & 0x80)
            return AT_AUGMENTATION_SIZE;
    }
    return watch->augmentation_left == 0 ? IN_INSTRUCTIONS : IN_AUGMENTATION;
}

static enum stage next_stage(const struct assembler *as, struct frame_watch *watch,
                             const struct expression *value, unsigned size)
{
    switch ((enum stage)watch->stage) {
    case AT_LENGTH:
        if (size != DWARF_OFFSET_SIZE || (value->op != OP_SYMBOL && value->op != OP_SUBTRACT) ||
            value->left->kind != SYMBOL_UNDEFINED)
            return AT_LENGTH;
        watch->end = value->left;
        return AT_CIE_POINTER;
    case AT_CIE_POINTER:
        return AT_ADDRESS;
    case AT_ADDRESS:
        return AT_RANGE;
    case AT_RANGE:
        return after_range(as, watch);
    case AT_AUGMENTATION_SIZE:
        return after_augmentation_size(watch, value, size);
    case IN_AUGMENTATION:
        watch->augmentation_left -= size;
        if (size == 0 || watch->augmentation_left < 0)
            return LOST;
        return watch->augmentation_left == 0 ? IN_INSTRUCTIONS : IN_AUGMENTATION;
    case IN_INSTRUCTIONS:
        return size == 1 && value->op == OP_CONSTANT && value->number == DW_CFA_advance_loc4
                   ? AFTER_ADVANCE
                   : IN_INSTRUCTIONS;
    case AFTER_ADVANCE:
        return IN_INSTRUCTIONS;
    case LOST:
        break;
    }
    return LOST;
}

static unsigned encode_advance(struct assembler *as, const void *context, uint8_t *bytes)
{
    const struct advance *advance = context;
    struct value distance;
    if (!expression_evaluate(as, &advance->distance, false, &distance))
        distance.number = 0;
    return frames_encode_advance(as, (uint32_t)(distance.number / advance->code_alignment), bytes);
}

/* The difference of two labels in value, which must divide it by the code alignment. */
static const struct expression *unscaled(const struct expression *value, unsigned code_alignment)
{
    if (code_alignment == 1)
        return value->op == OP_SUBTRACT ? value : NULL;
    if ((value->op != OP_DIVIDE && value->op != OP_SHIFT_RIGHT) || code_alignment == 0 ||
        value->left->kind != SYMBOL_EXPRESSION || value->right->kind != SYMBOL_CONSTANT)
        return NULL;
    int64_t divisor = value->right->value;
    if (value->op == OP_SHIFT_RIGHT)
        divisor = divisor >= 0 && divisor < 8 ? 1 << divisor : 0;
    const struct expression *difference = value->left->expression;
    return divisor == code_alignment && difference->op == OP_SUBTRACT ? difference : NULL;
}

/* Takes back the opcode, and emits the whole instruction anew. */
static bool shorten(struct assembler *as, const struct frame_watch *watch,
                    const struct expression *value)
{
    struct subsection *current = as->current;
    if (subsection_offset(current) == 0 || !current->bytes ||
        current->bytes[current->used - 1] != DW_CFA_advance_loc4)
        return false;

    if (value->op == OP_CONSTANT && value->number >= 0 && value->number <= UINT32_MAX) {
        uint8_t bytes[FRAME_ADVANCE_MAX];
        unsigned size = frames_encode_advance(as, (uint32_t)value->number, bytes);
        current->used--;
        emit_bytes(as, bytes, size > 0 ? size : 1); /* GNU as keeps an advance by a constant 0 */
        return true;
    }
    const struct expression *distance = unscaled(value, watch->code_alignment);
    if (!distance)
        return false;
    struct advance *advance = arena_new(&as->arena, struct advance);
    *advance = (struct advance){*distance, watch->code_alignment};
    current->used--;
    emit_computed(as, encode_advance, advance);
    return true;
}

bool debug_frame_value(struct assembler *as, const struct expression *value, unsigned size)
{
    /* A linker that moves code can correct only the long form. */
    if (as->options->traditional_format || layout_linker_relaxes(as) || as->in_struct)
        return false;
    struct frame_watch *watch = &as->debug->watches[is_debug_frame(as->current->section)];
    if (watch->stage != AT_LENGTH && watch->end->kind != SYMBOL_UNDEFINED)
        watch->stage = AT_LENGTH;
    bool is_operand = watch->stage == AFTER_ADVANCE && size == LONG_OPERAND;
    watch->stage = (uint8_t)next_stage(as, watch, value, size);
    return is_operand && shorten(as, watch, value);
}
