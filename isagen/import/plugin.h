/* plugin.h - a core as its vendor's code describes it.
 *
 * Everything here runs that code, so it belongs in a child process. Words and
 * bit positions are those of the whole instruction, as in the runtime's tables.
 */
#ifndef ISAGEN_IMPORT_PLUGIN_H
#define ISAGEN_IMPORT_PLUGIN_H

#include "import/modules.h"
#include "resolve/field.h"

struct plugin_slot {
    const xtensa_format_internal *format;
    const xtensa_slot_internal *row;
    unsigned position;
    const char *stock; /* the stock format that it is, or NULL in a bundle */
    struct bits bits;
};

/* An operand that the source writes. */
struct plugin_argument {
    const xtensa_operand_internal *operand;
    bool reads, writes;
};

struct plugin_opcode {
    const char *name;
    const xtensa_opcode_internal *row;
    const xtensa_iclass_internal *signature;
    VEC(struct plugin_argument) arguments;
    VEC(const struct plugin_slot *) slots; /* that hold it; a stock one stands first */
    bool has_partners;                     /* some format holds it beside others */
};

struct plugin {
    struct diagnostics *diag;
    struct arena *arena;
    const char *source; /* as the user named it */
    const xtensa_isa_internal *tables;
    const int *config; /* by enum config_index */
    int earliest;      /* the oldest hardware version that it serves, or 0 */
    VEC(struct plugin_slot) slots;
    VEC(struct plugin_opcode) opcodes;
    struct map opcode_names;
};

/* Loads the file and checks that it agrees with itself. Returns false after an error. */
bool plugin_load(struct plugin *plugin, const char *path);

/* Reports that the overlay contradicts itself in this way. Returns false. */
bool plugin_contradiction(const struct plugin *plugin, const char *format, ...) DIAG_FORMAT(2);

const struct plugin_opcode *plugin_opcode(const struct plugin *plugin, const char *name);

/* The format's own bits, with every slot zero. */
struct isa_word plugin_format_bits(const struct plugin *plugin,
                                   const xtensa_format_internal *format);

/* The same with this slot filled in. raws has the field of each argument, or is NULL for zeros. */
struct isa_word plugin_encode(const struct plugin *plugin, const struct plugin_opcode *opcode,
                              const struct plugin_slot *slot, const uint32_t *raws);

/* Where an operand's field lies. A register that is only implied has no bits. */
struct bits plugin_field(const struct plugin *plugin, const struct plugin_slot *slot,
                         const xtensa_operand_internal *operand);

/* Whether raw is how the overlay encodes some value, and which: an address if it is relative. */
bool plugin_value(const struct plugin *plugin, const xtensa_operand_internal *operand, uint32_t raw,
                  uint32_t pc, int32_t *value);

/* The whole register file of which the operand may see a view; NULL for a number. */
const xtensa_regfile_internal *plugin_file(const struct plugin *plugin,
                                           const xtensa_operand_internal *operand);

bool plugin_is_hidden(const struct plugin *plugin, const xtensa_arg_internal *argument);

/* The number of a register that the opcode implies. Returns false if it is not known. */
bool plugin_implied(const struct plugin *plugin, const struct plugin_opcode *opcode,
                    const xtensa_operand_internal *operand, unsigned *number);

/* The length of an instruction that starts with this byte, or 0. */
int plugin_length(const struct plugin *plugin, unsigned first_byte);

/* The raw values of a field to try: every one up to 20 bits, and else a spread with both ends. */
uint32_t raw_count(unsigned width);
uint32_t raw_at(unsigned width, uint32_t index);

#endif
