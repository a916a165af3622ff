/* lookup.c - searches of the indexes that isagen built. */
#include "isa/lookup.h"

/* Walks the rows whose names hash to where a name does; a free slot ends them. */
struct probe {
    const uint16_t *slots;
    uint32_t at, mask;
};

static struct probe probe_start(const struct isa *isa, struct isa_index index, struct name name)
{
    return (struct probe){isa->index_slots + index.first, name_slot(name.hash, index.bits),
                          (1U << index.bits) - 1};
}

/* The next row's index plus one, or 0. */
static unsigned probe_next(struct probe *probe)
{
    return probe->slots[probe->at++ & probe->mask];
}

static bool spelt(const char *word, struct name name, bool heed_case)
{
    for (uint32_t i = 0; i < name.length; i++)
        if (word[i] != name.text[i] &&
            (heed_case || ascii_lower(word[i]) != ascii_lower(name.text[i])))
            return false;
    return word[name.length] == '\0';
}

const struct isa_mnemonic *isa_find_mnemonic(const struct isa *isa, struct name name)
{
    struct probe probe = probe_start(isa, isa->mnemonic_index, name);
    for (unsigned row; (row = probe_next(&probe));)
        if (spelt(isa_string(isa, isa->mnemonics[row - 1].name), name, false))
            return &isa->mnemonics[row - 1];
    return NULL;
}

const struct isa_name *isa_find_suffix(const struct isa *isa, struct name name)
{
    struct probe probe = probe_start(isa, isa->suffix_index, name);
    for (unsigned row; (row = probe_next(&probe));)
        if (spelt(isa_string(isa, isa->suffixes[row - 1].name), name, false))
            return &isa->suffixes[row - 1];
    return NULL;
}

const struct isa_name *isa_find_register(const struct isa *isa, struct name name)
{
    struct probe probe = probe_start(isa, isa->name_index, name);
    for (unsigned index; (index = probe_next(&probe));) {
        const struct isa_name *row = &isa->names[index - 1];
        if (spelt(isa_string(isa, row->name), name, isa->settings.reserved_registers) &&
            isa->name_sets[row->set].holds_registers)
            return row;
    }
    return NULL;
}

const struct isa_name *isa_find_constant(const struct isa *isa, unsigned set, struct name name,
                                         uint64_t features)
{
    struct probe probe = probe_start(isa, isa->name_index, name);
    for (unsigned index; (index = probe_next(&probe));) {
        const struct isa_name *row = &isa->names[index - 1];
        if (row->set == set && spelt(isa_string(isa, row->name), name, false) &&
            isa_gate_open(isa, row->gate, features))
            return row;
    }
    return NULL;
}

unsigned isa_find_modifier(const struct isa *isa, struct name name)
{
    for (unsigned i = 1; i < isa->count.modifiers; i++)
        if (spelt(isa_string(isa, isa->modifiers[i].name), name, isa->settings.reserved_registers))
            return i;
    return 0;
}

unsigned isa_find_reloc(const struct isa *isa, struct span name)
{
    for (unsigned i = 1; i < isa->count.relocs; i++)
        if (span_is(name, isa_string(isa, isa->relocs[i].name)))
            return i;
    return 0;
}

const struct isa_reference *
isa_operand_reference(const struct isa *isa, const struct isa_operand *operand, unsigned modifier)
{
    for (uint32_t i = 0; i < operand->references.count; i++)
        if (isa->references[operand->references.first + i].modifier == modifier)
            return &isa->references[operand->references.first + i];
    return NULL;
}

const struct isa_reference *isa_data_reference(const struct isa *isa, unsigned size,
                                               unsigned modifier)
{
    for (uint32_t i = 0; i < isa->count.data_references; i++) {
        const struct isa_data_reference *row = &isa->data_references[i];
        if (row->size == size && row->reference.modifier == modifier)
            return &row->reference;
    }
    return NULL;
}

const char *isa_register_name(const struct isa *isa, unsigned file, int64_t number)
{
    for (uint32_t i = 0; i < isa->count.names; i++)
        if (isa->names[i].set == file && isa->names[i].value == number)
            return isa_string(isa, isa->names[i].name);
    return "?";
}
