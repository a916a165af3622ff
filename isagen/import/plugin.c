/* plugin.c - load a configuration plugin, and learn its encodings by calling its functions.
 *
 * Only encoders are asked: many overlays' decoders take unknown bits for opcode 0.
 */
#include "import/plugin.h"

#include <dlfcn.h>

enum { BUFFER_WORDS = 8, FIELD_BITS = 32, SLOT_BITS = 64, EXHAUSTIVE_BITS = 20 };

struct buffer {
    unsigned words[BUFFER_WORDS];
};

static const struct stock_slot {
    const char *name, *format;
    int size;
} stock_slots[] = {{"Inst", "x24", 3}, {"Inst16a", "x16", 2}, {"Inst16b", "x16", 2}};

bool plugin_contradiction(const struct plugin *plugin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_error(plugin->diag, NOWHERE, "'%s' contradicts itself: %s", plugin->source,
               arena_vformat(plugin->arena, format, arguments));
    va_end(arguments);
    return false;
}

/* ---- Encodings ---- */

/* A big-endian instruction lies at the top of a buffer as long as the longest. */
static struct isa_word word_of(const struct plugin *plugin, const xtensa_format_internal *format,
                               const struct buffer *buffer)
{
    int skipped = plugin->tables->big_endian ? plugin->tables->longest - format->size : 0;
    struct isa_word word = {0};
    for (int i = 0; i < format->size; i++) {
        uint64_t byte = buffer->words[(i + skipped) / 4] >> (i + skipped) % 4 * 8 & 0xff;
        word.half[i / 8] |= byte << i % 8 * 8;
    }
    return word;
}

static struct buffer empty_format(const struct plugin *plugin, const xtensa_format_internal *format)
{
    struct buffer instruction = {0};
    format->encode(instruction.words);
    for (int i = 0; i < format->slot_count; i++)
        plugin->tables->slots[format->slots[i]].insert(instruction.words, (struct buffer){0}.words);
    return instruction;
}

struct isa_word plugin_format_bits(const struct plugin *plugin,
                                   const xtensa_format_internal *format)
{
    struct buffer instruction = empty_format(plugin, format);
    return word_of(plugin, format, &instruction);
}

static void set_field(const struct plugin_slot *slot, const xtensa_operand_internal *operand,
                      uint32_t raw, struct buffer *contents)
{
    if (operand->field >= 0 && slot->row->setters[operand->field])
        slot->row->setters[operand->field](contents->words, raw);
}

struct isa_word plugin_encode(const struct plugin *plugin, const struct plugin_opcode *opcode,
                              const struct plugin_slot *slot, const uint32_t *raws)
{
    struct buffer contents = {0};
    opcode->row->encoders[slot->row - plugin->tables->slots](contents.words);
    for (uint32_t i = 0; i < opcode->arguments.count; i++)
        set_field(slot, opcode->arguments.items[i].operand, raws ? raws[i] : 0, &contents);
    struct buffer instruction = empty_format(plugin, slot->format);
    slot->row->insert(instruction.words, contents.words);
    return word_of(plugin, slot->format, &instruction);
}

/* Adds the place of the lowest bit that contents set. Returns false if they set none. */
static bool add_place(const struct plugin *plugin, const struct plugin_slot *slot,
                      struct buffer *contents, struct bits *bits)
{
    struct buffer instruction = {0};
    slot->row->insert(instruction.words, contents->words);
    struct isa_word word = word_of(plugin, slot->format, &instruction);
    if (word_any(word))
        bits->at[bits->width++] = (uint8_t)(word.half[0] ? __builtin_ctzll(word.half[0])
                                                         : 64 + __builtin_ctzll(word.half[1]));
    return word_any(word);
}

struct bits plugin_field(const struct plugin *plugin, const struct plugin_slot *slot,
                         const xtensa_operand_internal *operand)
{
    struct bits bits = {0};
    for (bool found = true; found && bits.width < FIELD_BITS;) {
        struct buffer contents = {0};
        set_field(slot, operand, 1U << bits.width, &contents);
        found = add_place(plugin, slot, &contents, &bits);
    }
    return bits;
}

int plugin_length(const struct plugin *plugin, unsigned first_byte)
{
    unsigned char bytes[sizeof(struct buffer)] = {(unsigned char)first_byte};
    int length = plugin->tables->length_of(bytes);
    return length < 0 ? 0 : length;
}

/* ---- Operands ---- */

const xtensa_regfile_internal *plugin_file(const struct plugin *plugin,
                                           const xtensa_operand_internal *operand)
{
    const xtensa_regfile_internal *files = plugin->tables->files;
    return operand->flags & XTENSA_OPERAND_IS_REGISTER ? &files[files[operand->file].parent] : NULL;
}

/* The direction 's' is an output that shares the field of another operand. */
bool plugin_is_hidden(const struct plugin *plugin, const xtensa_arg_internal *argument)
{
    return argument->direction == 's' ||
           plugin->tables->operands[argument->subject.index].flags & XTENSA_OPERAND_IS_INVISIBLE;
}

bool plugin_implied(const struct plugin *plugin, const struct plugin_opcode *opcode,
                    const xtensa_operand_internal *operand, unsigned *number)
{
    const xtensa_slot_internal *slot = opcode->slots.items[0]->row;
    if (operand->flags & XTENSA_OPERAND_IS_UNKNOWN || operand->field < 0 ||
        !slot->getters[operand->field])
        return false;
    struct buffer contents = {0};
    opcode->row->encoders[slot - plugin->tables->slots](contents.words);
    *number = slot->getters[operand->field](contents.words);
    return !(operand->decode && operand->decode(number));
}

bool plugin_value(const struct plugin *plugin, const xtensa_operand_internal *operand, uint32_t raw,
                  uint32_t pc, int32_t *value)
{
    bool is_relative = operand->flags & XTENSA_OPERAND_IS_PCRELATIVE;
    unsigned number = raw;
    if ((operand->decode && operand->decode(&number)) ||
        (is_relative && operand->to_address(&number, pc)))
        return false;
    *value = (int32_t)number;
    const xtensa_regfile_internal *file = plugin_file(plugin, operand);
    if (file && number >= (unsigned)file->count)
        return false;
    return !(is_relative && operand->from_address(&number, pc)) &&
           !(operand->encode && operand->encode(&number)) && number == raw;
}

uint32_t raw_count(unsigned width)
{
    return 1U << (width < EXHAUSTIVE_BITS ? width : EXHAUSTIVE_BITS);
}

/* The index gives the high bits, and its own low bits repeat below them. */
uint32_t raw_at(unsigned width, uint32_t index)
{
    unsigned extra = width > EXHAUSTIVE_BITS ? width - EXHAUSTIVE_BITS : 0;
    return index << extra | (index & ((1U << extra) - 1));
}

/* ---- Loading ---- */

const struct plugin_opcode *plugin_opcode(const struct plugin *plugin, const char *name)
{
    return map_find(&plugin->opcode_names, name_of(name));
}

static bool past_limit(const struct plugin *plugin, const char *name, int limit, const char *what)
{
    diag_error(plugin->diag, NOWHERE, "'%s' in '%s' is beyond the limit of %d %s", name,
               plugin->source, limit, what);
    return false;
}

static bool add_slot(struct plugin *plugin, const xtensa_format_internal *format, int position)
{
    struct plugin_slot *slot = vec_add(plugin->arena, &plugin->slots);
    *slot = (struct plugin_slot){format, &plugin->tables->slots[format->slots[position]],
                                 .position = (unsigned)position};
    for (size_t i = 0; i < sizeof stock_slots / sizeof *stock_slots; i++)
        if (format->slot_count == 1 && format->size == stock_slots[i].size &&
            strcmp(slot->row->name, stock_slots[i].name) == 0)
            slot->stock = stock_slots[i].format;
    for (int bit = 0; bit < ISA_MAX_BYTES * 8; bit++) {
        struct buffer contents = {0};
        struct bits place = {0};
        contents.words[bit / 32] = 1U << bit % 32;
        if (!add_place(plugin, slot, &contents, &place))
            continue;
        if (slot->bits.width == SLOT_BITS)
            return past_limit(plugin, slot->row->name, SLOT_BITS, "bits in a slot");
        slot->bits.at[slot->bits.width++] = place.at[0];
    }
    return true;
}

static bool add_format(struct plugin *plugin, const xtensa_format_internal *format)
{
    if (format->size < 1 || format->size > plugin->tables->longest)
        return plugin_contradiction(plugin, "the format '%s' has %d bytes, but the longest has %d",
                                    format->name, format->size, plugin->tables->longest);
    for (int i = 0; i < format->slot_count; i++)
        if (!add_slot(plugin, format, i))
            return false;
    return true;
}

static void find_slots(struct plugin *plugin, struct plugin_opcode *opcode, bool stock)
{
    vec_each (slot, &plugin->slots) {
        if ((slot->stock != NULL) != stock ||
            !opcode->row->encoders[slot->row - plugin->tables->slots])
            continue;
        vec_push(plugin->arena, &opcode->slots, slot);
        opcode->has_partners |= slot->format->slot_count > 1;
    }
}

static bool add_opcode(struct plugin *plugin, const xtensa_opcode_internal *row)
{
    const xtensa_isa_internal *tables = plugin->tables;
    if (plugin_opcode(plugin, row->name))
        return plugin_contradiction(plugin, "it has two instructions called '%s'", row->name);
    struct plugin_opcode *opcode = vec_add(plugin->arena, &plugin->opcodes);
    *opcode =
        (struct plugin_opcode){row->name, row, .signature = &tables->signatures[row->signature]};
    map_put(plugin->arena, &plugin->opcode_names, name_of(row->name), opcode);
    for (int i = 0; i < opcode->signature->operand_count; i++) {
        const xtensa_arg_internal *argument = &opcode->signature->operands[i];
        if (!plugin_is_hidden(plugin, argument))
            vec_push(plugin->arena, &opcode->arguments,
                     (struct plugin_argument){&tables->operands[argument->subject.index],
                                              argument->direction != 'o',
                                              argument->direction != 'i'});
    }
    if (opcode->arguments.count > ISA_MAX_ARGUMENTS)
        return past_limit(plugin, row->name, ISA_MAX_ARGUMENTS, "operands");
    find_slots(plugin, opcode, true);
    find_slots(plugin, opcode, false);
    return opcode->slots.count || plugin_contradiction(plugin, "no slot holds '%s'", row->name);
}

static const char *order_name(int big_endian)
{
    return big_endian ? "big-endian" : "little-endian";
}

/* GNU as takes these facts from the header, and we from the tables, so the two must agree. */
static bool header_agrees(const struct plugin *plugin)
{
    static const struct {
        enum config_index index;
        const char *macro, *opcode;
    } witnesses[] = {
        {CONFIG_XCHAL_HAVE_DENSITY, "XCHAL_HAVE_DENSITY", "add.n"},
        {CONFIG_XCHAL_HAVE_CONST16, "XCHAL_HAVE_CONST16", "const16"},
        {CONFIG_XCHAL_HAVE_L32R, "XCHAL_HAVE_L32R", "l32r"},
        {CONFIG_XCHAL_HAVE_LOOPS, "XCHAL_HAVE_LOOPS", "loop"},
    };
    int big_endian = plugin->config[CONFIG_XCHAL_HAVE_BE];
    if (!big_endian != !plugin->tables->big_endian)
        return plugin_contradiction(
            plugin, "xtensa-config.h says %s (XCHAL_HAVE_BE is %d), but the tables are %s",
            order_name(big_endian), big_endian, order_name(!big_endian));
    for (size_t i = 0; i < sizeof witnesses / sizeof *witnesses; i++) {
        int value = plugin->config[witnesses[i].index];
        if (!value != !plugin_opcode(plugin, witnesses[i].opcode))
            return plugin_contradiction(
                plugin, "in xtensa-config.h %s is %d, but the tables %s '%s'", witnesses[i].macro,
                value, value ? "lack" : "have", witnesses[i].opcode);
    }
    return true;
}

static bool find_symbols(struct plugin *plugin, const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        diag_error(plugin->diag, NOWHERE, "cannot load '%s': %s", plugin->source, dlerror());
        diag_help(plugin->diag, "a plugin must be a shared library for this machine; the core's "
                                "overlay serves on any");
        return false;
    }
    plugin->tables = dlsym(library, "xtensa_modules");
    plugin->config = dlsym(library, "xtensa_config_v1");
    const int *versions = dlsym(library, "xtensa_config_v2");
    plugin->earliest = versions ? versions[CONFIG_V2_EARLIEST] : 0;
    if (plugin->tables && plugin->config)
        return true;
    diag_error(plugin->diag, NOWHERE, "'%s' is no Xtensa configuration: it does not define '%s'",
               plugin->source, plugin->tables ? "xtensa_config_v1" : "xtensa_modules");
    return false;
}

bool plugin_load(struct plugin *plugin, const char *path)
{
    if (!find_symbols(plugin, path))
        return false;
    const xtensa_isa_internal *tables = plugin->tables;
    if (tables->longest > ISA_MAX_BYTES)
        return past_limit(plugin, "xtensa_modules", ISA_MAX_BYTES, "bytes in an instruction");
    for (int i = 0; i < tables->format_count; i++)
        if (!add_format(plugin, &tables->formats[i]))
            return false;

    /* The map points into the array, which must not move. */
    plugin->opcode_names.ignore_case = true;
    if (tables->opcode_count > 0)
        vec_reserve(plugin->arena, &plugin->opcodes, (size_t)tables->opcode_count);
    for (int i = 0; i < tables->opcode_count; i++)
        if (!add_opcode(plugin, &tables->opcodes[i]))
            return false;
    if (header_agrees(plugin))
        return true;
    diag_help(plugin->diag, "correct the header, or take both files from the same core");
    return false;
}
