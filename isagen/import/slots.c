/* slots.c - write a `bundle` for each format that is not a stock one.
 *
 * Bundles keep the overlay's order, since the first that fits is chosen.
 */
#include "import/slots.h"

#include "import/naming.h"

#include <inttypes.h>

static struct draft_slot *fields_of(const struct draft *draft, const struct plugin_slot *slot)
{
    return &draft->slots[slot - draft->plugin->slots.items];
}

static const struct draft_field *find_field(const struct draft_slot *fields, const char *name)
{
    vec_each (field, fields)
        if (strcmp(field->name, name) == 0)
            return field;
    return NULL;
}

bool slots_claim(struct draft *draft, const struct plugin_opcode *opcode,
                 const xtensa_operand_internal *operand, const char *field)
{
    vec_each (slot, &opcode->slots) {
        const struct draft_field *known = find_field(fields_of(draft, *slot), field);
        struct bits bits = plugin_field(draft->plugin, *slot, operand);
        if (known && memcmp(&known->bits, &bits, sizeof bits) != 0)
            return false;
    }
    vec_each (slot, &opcode->slots)
        if (!(*slot)->stock && !find_field(fields_of(draft, *slot), field))
            vec_push(draft->arena, fields_of(draft, *slot),
                     (struct draft_field){field, plugin_field(draft->plugin, *slot, operand)});
    return true;
}

static int place_within(const struct bits *within, uint8_t bit)
{
    const uint8_t *found = within ? memchr(within->at, bit, within->width) : NULL;
    return found ? (int)(found - within->at) : bit;
}

const char *slots_slices(struct draft *draft, const char *whole, const struct bits *within,
                         const struct bits *bits)
{
    struct text text = {0};
    unsigned parts = 0;
    for (int i = bits->width - 1; i >= 0; i--) {
        int high = place_within(within, bits->at[i]);
        int low = high;
        for (; i > 0 && place_within(within, bits->at[i - 1]) == low - 1; i--)
            low--;
        text_format(draft->arena, &text, "%s%s[%d", parts++ ? ", " : "", whole, high);
        text_format(draft->arena, &text, low < high ? ":%d]" : "]", low);
    }
    return arena_format(draft->arena, parts == 1 ? "%s" : "{%s}", text_string(draft->arena, &text));
}

static bool has_bit(struct isa_word word, unsigned bit)
{
    return word.half[bit / 64] >> bit % 64 & 1;
}

static uint64_t gather(struct isa_word word, const struct bits *bits)
{
    uint64_t value = 0;
    for (unsigned i = 0; i < bits->width; i++)
        value |= (uint64_t)has_bit(word, bits->at[i]) << i;
    return value;
}

/* In a stock format, the bits are those of the whole instruction. */
const char *slots_opcode_bits(struct draft *draft, const struct plugin_opcode *opcode,
                              const struct plugin_slot *slot)
{
    struct isa_word word = plugin_encode(draft->plugin, opcode, slot, NULL);
    return arena_format(draft->arena, "0x%" PRIx64,
                        slot->stock ? word.half[0] : gather(word, &slot->bits));
}

/* first is the format's first slot. */
static void write_fixed(struct draft *draft, const struct plugin_slot *first, const char *bundle)
{
    const xtensa_format_internal *format = first->format;
    struct isa_word value = plugin_format_bits(draft->plugin, format);
    struct isa_word used = {0};
    for (int i = 0; i < format->slot_count; i++)
        used = word_or(used, bits_spread(&first[i].bits, ~0ULL));
    struct listing listing = {.head = "  fixed"};
    for (unsigned end = (unsigned)format->size * 8, low; end > 0; end = low) {
        for (low = end; low > 0 && !has_bit(used, low - 1) && end - low < 64;)
            low--;
        struct bits bits = bits_range(low, end - low);
        if (bits.width)
            listing_add(draft, &listing,
                        arena_format(draft->arena, "%s=0x%" PRIx64,
                                     slots_slices(draft, bundle, NULL, &bits),
                                     gather(value, &bits)));
        else
            low--;
    }
    listing_end(draft, &listing);
}

static void write_slot(struct draft *draft, const struct plugin_slot *slot, const char *bundle)
{
    const char *name = naming_new(draft, slot->row->name);
    draft_print(draft, "  slot %s = %s {\n", name, slots_slices(draft, bundle, NULL, &slot->bits));
    vec_each (field, fields_of(draft, slot))
        draft_print(draft, "    field %s = %s\n", field->name,
                    slots_slices(draft, name, &slot->bits, &field->bits));

    struct listing listing = {.head = "    holds"};
    const struct plugin_opcode *nop =
        slot->row->nop ? plugin_opcode(draft->plugin, slot->row->nop) : NULL;
    bool holds_nop = false;
    vec_each (opcode, &draft->plugin->opcodes) {
        if (!opcode->row->encoders[slot->row - draft->plugin->tables->slots])
            continue;
        holds_nop |= opcode == nop;
        listing_add(draft, &listing,
                    arena_format(draft->arena, "%s(%s)",
                                 description_word(draft->arena, opcode->name),
                                 slots_opcode_bits(draft, opcode, slot)));
    }
    listing_end(draft, &listing);
    if (nop && holds_nop)
        draft_print(draft, "    padding %s\n", description_word(draft->arena, nop->name));
    draft_print(draft, "  }\n");
}

void slots_write(struct draft *draft)
{
    bool any = false;
    vec_each (slot, &draft->plugin->slots) {
        if (slot->stock || slot->position != 0)
            continue;
        if (!any)
            draft_heading(draft, "Bundles, and other formats");
        any = true;
        const char *bundle = description_word(draft->arena, slot->format->name);
        draft_print(draft, "\nbundle %s(%d) {\n", bundle, slot->format->size * 8);
        write_fixed(draft, slot, bundle);
        for (int i = 0; i < slot->format->slot_count; i++)
            write_slot(draft, &slot[i], bundle);
        draft_print(draft, "}\n");
    }
}
