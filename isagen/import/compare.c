/* compare.c - run the runtime's encoder and the overlay's side by side.
 *
 * The same comparison recognises the standard instructions and verifies the
 * finished description. An encoding is the fixed bits with each operand's field
 * laid over them, so each bit of each field is tried in every slot, and each
 * value of each operand once.
 */
#include "import/compare.h"

#include "import/effects.h"
#include "isa/encode.h"
#include "isa/lookup.h"

#include <inttypes.h>

enum { SOME_PC = 0x40000000, PC_PHASES = 8 };

/* The manual leaves a shift by 32 undefined, so this stock operand refuses it. */
static const char narrower_operand[] = "left";

#define differ(c, ...) arena_format((c)->draft->arena, __VA_ARGS__)

static unsigned width_of(const struct isa *isa, const struct isa_placement *placement)
{
    unsigned width = 0;
    for (unsigned i = 0; i < placement->run_count; i++)
        width += isa->runs[placement->first_run + i].width;
    return width;
}

static uint32_t low_bits(uint64_t value, unsigned width)
{
    return (uint32_t)(value & ((1ULL << width) - 1));
}

/* Whether raw is how the tables encode some value, and which. */
static bool our_value(const struct isa *isa, const struct isa_placement *placement, uint32_t raw,
                      int64_t *value)
{
    struct isa_word word = {0};
    uint64_t again;
    placement_put(isa, placement, raw, &word);
    return placement_decode(isa, placement, &word, value) &&
           operand_encode(isa, &isa->operands[placement->operand], *value, &again) == FIT_OK &&
           low_bits(again, width_of(isa, placement)) == raw;
}

static const char *compare_values(struct comparison *c, const struct isa_placement *placement,
                                  const xtensa_operand_internal *theirs)
{
    const struct isa_operand *ours = &c->isa->operands[placement->operand];
    bool may_refuse = strcmp(isa_string(c->isa, ours->name), narrower_operand) == 0;
    unsigned width = width_of(c->isa, placement);
    for (uint32_t i = 0; i < raw_count(width); i++) {
        uint32_t raw = raw_at(width, i);
        uint32_t pc = SOME_PC + i % PC_PHASES;
        int32_t expected = 0;
        int64_t value = 0;
        bool valid = plugin_value(c->draft->plugin, theirs, raw, pc, &expected);
        bool accepted = our_value(c->isa, placement, raw, &value);
        int64_t wanted = expected - operand_base(ours, pc);
        if (valid && (accepted ? value != wanted : !may_refuse))
            return differ(c, "encodes %" PRId64 " as %" PRIu32, wanted, raw);
        if (accepted && !valid)
            return differ(c, "encodes no value as %" PRIu32, raw);
    }
    return NULL;
}

static bool same_kind(struct comparison *c, const struct isa_operand *ours,
                      const xtensa_operand_internal *theirs)
{
    const xtensa_regfile_internal *file = plugin_file(c->draft->plugin, theirs);
    if (!file)
        return ours->kind == OPERAND_IMMEDIATE &&
               (ours->base != BASE_NONE) == ((theirs->flags & XTENSA_OPERAND_IS_PCRELATIVE) != 0);
    return ours->kind == OPERAND_REGISTER && ours->group == theirs->register_count &&
           strcmp(isa_register_name(c->isa, ours->file, 0), differ(c, "%s0", file->prefix)) == 0;
}

static const char *compare_operand(struct comparison *c, const struct isa_placement *placement,
                                   const xtensa_operand_internal *theirs)
{
    struct name key =
        name_of(differ(c, "%u %u %td", placement->operand, width_of(c->isa, placement),
                       theirs - c->draft->plugin->tables->operands));
    if (map_find(&c->agreed, key))
        return NULL;
    const char *difference = same_kind(c, &c->isa->operands[placement->operand], theirs)
                                 ? compare_values(c, placement, theirs)
                                 : "is of another kind";
    if (difference)
        return differ(c, "has an operand '%s' that %s", theirs->name, difference);
    map_put(c->draft->arena, &c->agreed, key, c);
    return NULL;
}

/* One instruction in one slot, on both sides. */
struct trial {
    const struct plugin_opcode *opcode;
    const struct plugin_slot *slot;
    struct isa_word bits;
    const struct isa_placement *placements;
    uint32_t raws[ISA_MAX_ARGUMENTS];
};

static const char *word_text(struct comparison *c, struct isa_word word)
{
    return word.half[1] ? differ(c, "0x%" PRIx64 "%016" PRIx64, word.half[1], word.half[0])
                        : differ(c, "0x%" PRIx64, word.half[0]);
}

static const char *compare_word(struct comparison *c, const struct trial *trial)
{
    struct isa_word theirs =
        plugin_encode(c->draft->plugin, trial->opcode, trial->slot, trial->raws);
    struct isa_word ours = trial->bits;
    for (uint32_t i = 0; i < trial->opcode->arguments.count; i++)
        placement_put(c->isa, &trial->placements[i], trial->raws[i], &ours);
    if (memcmp(&ours, &theirs, sizeof ours) == 0)
        return NULL;
    return differ(c, "is %s in the slot '%s', not %s", word_text(c, theirs), trial->slot->row->name,
                  word_text(c, ours));
}

/* No bit of any field, then each bit alone and one beyond, then mixtures in all fields at once. */
static const char *compare_bits(struct comparison *c, struct trial *trial)
{
    static const uint32_t mixtures[] = {0xffffffff, 0x9e3779b9, 0x61c88646};
    uint32_t count = trial->opcode->arguments.count;
    const char *difference = compare_word(c, trial);
    for (uint32_t i = 0; i < count && !difference; i++) {
        for (unsigned bit = 0; bit <= width_of(c->isa, &trial->placements[i]) && !difference;
             bit++) {
            trial->raws[i] = (uint32_t)(1ULL << bit);
            difference = compare_word(c, trial);
        }
        trial->raws[i] = 0;
    }
    for (size_t m = 0; m < sizeof mixtures / sizeof *mixtures && !difference; m++) {
        for (uint32_t i = 0; i < count; i++)
            trial->raws[i] = low_bits(mixtures[m] >> i, width_of(c->isa, &trial->placements[i]));
        difference = compare_word(c, trial);
    }
    return difference;
}

static bool is_slot(const struct isa *isa, unsigned index, const struct plugin_slot *theirs)
{
    const struct isa_slot *slot = &isa->slots[index];
    const struct isa_format *format = &isa->formats[slot->format];
    return slot->position == theirs->position && format->size == theirs->format->size &&
           format->slot_count == theirs->format->slot_count &&
           strcmp(isa_string(isa, format->name),
                  theirs->stock ? theirs->stock : theirs->format->name) == 0;
}

/* A target without bundles lists no encodings: the form is the only one. */
static bool find_encoding(const struct isa *isa, const struct isa_variant *variant,
                          struct trial *trial)
{
    const struct isa_form *form = &isa->forms[variant->forms.first];
    struct isa_encoding only = {word_or(variant->bits, (struct isa_word){{form->bits}}),
                                form->first_placement, isa->formats[form->format].first_slot};
    for (uint32_t i = 0; i == 0 || i < variant->encodings.count; i++) {
        const struct isa_encoding *encoding =
            variant->encodings.count ? &isa->encodings[variant->encodings.first + i] : &only;
        if (!is_slot(isa, encoding->slot, trial->slot))
            continue;
        trial->bits = word_or(encoding->bits, isa->formats[isa->slots[encoding->slot].format].bits);
        trial->placements = &isa->placements[encoding->first_placement];
        return true;
    }
    return false;
}

static const char *compare_length(struct comparison *c, const struct trial *trial)
{
    const struct plugin *plugin = c->draft->plugin;
    int size = trial->slot->format->size;
    uint8_t bytes[ISA_MAX_BYTES];
    word_store(c->isa, &trial->bits, (unsigned)size, 0, plugin->tables->big_endian, bytes);
    int length = plugin_length(plugin, bytes[0]);
    return length == size ? NULL : differ(c, "has %d bytes, but is decoded as %d", size, length);
}

static const char *compare_slot(struct comparison *c, const struct isa_variant *variant,
                                const struct plugin_opcode *opcode, const struct plugin_slot *slot)
{
    struct trial trial = {.opcode = opcode, .slot = slot};
    if (!find_encoding(c->isa, variant, &trial))
        return differ(c, "is in the format '%s'", slot->format->name);
    const char *difference = compare_bits(c, &trial);
    for (uint32_t i = 0; i < opcode->arguments.count && !difference; i++)
        difference = compare_operand(c, &trial.placements[i], opcode->arguments.items[i].operand);
    return difference ? difference : compare_length(c, &trial);
}

const char *compare_opcode(struct comparison *c, const struct plugin_opcode *opcode)
{
    const struct isa *isa = c->isa;
    const struct isa_mnemonic *mnemonic = isa_find_mnemonic(isa, name_of(opcode->name));
    if (!mnemonic || mnemonic->variant_count != 1)
        return "has a name that a description cannot give it";
    const struct isa_variant *variant = &isa->variants[mnemonic->first_variant];
    const struct isa_form *form = &isa->forms[variant->forms.first];
    if (form->placement_count != opcode->arguments.count)
        return differ(c, "has %" PRIu32 " operands, not %u", opcode->arguments.count,
                      form->placement_count);
    if (c->whole && variant->encodings.count > opcode->slots.count)
        return "is in fewer slots";
    const char *difference = NULL;
    for (uint32_t i = 0; i < (c->whole ? opcode->slots.count : 1) && !difference; i++)
        difference = compare_slot(c, variant, opcode, opcode->slots.items[i]);
    return difference ? difference : effects_compare(c->draft, isa, variant, opcode, c->whole);
}
