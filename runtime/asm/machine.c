/* machine.c - additions to the instruction set, and look-ups that see them. */
#include "asm/machine.h"

#include "asm/recall.h"
#include "isa/lookup.h"

static void give_role(struct machine *machine, const char *characters, unsigned role)
{
    for (; *characters; characters++)
        machine->signs[(unsigned char)*characters].roles |= role;
}

static void classify_signs(struct machine *machine, const struct isa *isa)
{
    give_role(machine, isa_string(isa, isa->settings.register_prefix), SIGN_BEFORE_REGISTER);
    give_role(machine, isa_string(isa, isa->settings.symbol_prefix), SIGN_BEFORE_SYMBOL);
    give_role(machine, isa_string(isa, isa->settings.modifier_prefix), SIGN_BEFORE_MODIFIER);
    give_role(machine, ",)]}\n", SIGN_AFTER_VALUE);
    for (uint32_t i = 0; i < isa->count.punctuation; i++) {
        const char *text = isa_string(isa, isa->punctuation[i].name);
        struct sign *sign = &machine->signs[(unsigned char)*text];
        sign->roles |= text[1]                        ? SIGN_STARTS_PUNCTUATION
                       : *text == '(' || *text == '-' ? SIGN_JOINT
                       : *text == '+'                 ? SIGN_JOINT | SIGN_AFTER_REGISTER
                                                      : SIGN_PUNCTUATION;
        if (!text[1])
            sign->index = (uint8_t)isa->punctuation[i].value;
    }
}

void machine_start(struct assembler *as)
{
    as->machine = arena_new(&as->arena, struct machine);
    as->machine->mnemonics.ignore_case = true;
    as->machine->constants.ignore_case = true;
    as->machine->suffix_numbers.ignore_case = true;
    as->big_endian = as->isa->settings.big_endian;
    as->elf_machine = as->isa->settings.elf_machine;
    as->elf_flags = as->isa->settings.elf_flags;
    classify_signs(as->machine, as->isa);
}

static void forget_words(struct assembler *as)
{
    if (as->machine->recall)
        arena_drop(&as->arena, as->machine->recall, sizeof(struct recall));
    as->machine->recall = NULL;
}

void machine_select(struct assembler *as, const struct isa_cpu *cpu)
{
    struct machine *machine = as->machine;
    as->features = (as->features & ~(machine->cpu ? machine->cpu->features : 0)) | cpu->features;
    as->elf_machine = cpu->elf_machine;
    as->elf_flags = cpu->elf_flags;
    machine->cpu = cpu;
    forget_words(as);
}

const char *machine_name(const struct assembler *as)
{
    const struct isa_cpu *cpu = as->machine->cpu;
    return isa_string(as->isa, cpu ? cpu->name : as->isa->settings.core);
}

/* A copy of a name that is about to get a new meaning. */
static struct name kept(struct assembler *as, struct name name)
{
    forget_words(as);
    name.text = arena_copy(&as->arena, name_span(name));
    return name;
}

void machine_add_forms(struct assembler *as, struct name name, const struct isa_mnemonic *family,
                       const struct addition *model)
{
    const struct isa *isa = as->isa;
    void **entry = map_entry(&as->arena, &as->machine->mnemonics, kept(as, name));
    if (!*entry) {
        /* A new instruction hides an alias or a fused spelling. */
        const struct isa_mnemonic *row = isa_find_mnemonic(isa, name);
        struct added_mnemonic *added = *entry = arena_new(&as->arena, struct added_mnemonic);
        added->row = row && row->variant_count && !row->suffix ? row : isa->mnemonics;
    }
    struct added_mnemonic *added = *entry;
    for (unsigned i = 0; i < family->variant_count; i++) {
        struct addition *addition = arena_new(&as->arena, struct addition);
        *addition = *model;
        addition->variant = isa->variants[family->first_variant + i];
        addition->variant.bits.half[0] |= model->variant.bits.half[0];
        *(added->last ? &added->last->next : &added->first) = addition;
        added->last = addition;
    }
}

void machine_add_name(struct assembler *as, struct name name, const struct isa_name *model)
{
    struct machine *machine = as->machine;
    struct isa_name *row = arena_new(&as->arena, struct isa_name);
    *row = *model;
    map_put(&as->arena,
            as->isa->name_sets[row->set].holds_registers ? &machine->registers
                                                         : &machine->constants,
            kept(as, name), row);
}

bool machine_add_suffix(struct assembler *as, struct name name, uint32_t value)
{
    struct machine *machine = as->machine;
    uint32_t next = as->isa->count.suffixes + machine->suffixes.count;
    if (next > UINT16_MAX)
        return false;
    uint16_t *number = arena_new(&as->arena, uint16_t);
    *number = (uint16_t)next;
    name = kept(as, name);
    map_put(&as->arena, &machine->suffix_numbers, name, number);
    vec_push(&as->arena, &machine->suffixes, (struct added_suffix){name.text, value});
    return true;
}

const struct isa_name *machine_find_register(const struct assembler *as, struct name name)
{
    const struct isa_name *row = isa_find_register(as->isa, name);
    if (row && isa_gate_open(as->isa, row->gate, as->features))
        return row;
    return as->machine->registers.count ? map_find(&as->machine->registers, name) : NULL;
}

const struct isa_name *machine_find_constant(const struct assembler *as, unsigned set,
                                             struct name name)
{
    const struct isa_name *row = isa_find_constant(as->isa, set, name, as->features);
    if (!row)
        row = map_find(&as->machine->constants, name);
    return row && row->set == set ? row : NULL;
}

unsigned machine_find_suffix(const struct assembler *as, struct name name)
{
    const struct isa_name *row = isa_find_suffix(as->isa, name);
    if (row)
        return (unsigned)row->value;
    const uint16_t *number = map_find(&as->machine->suffix_numbers, name);
    return number ? *number : 0;
}

const char *machine_suffix_name(const struct assembler *as, unsigned suffix)
{
    const struct isa *isa = as->isa;
    return suffix < isa->count.suffixes
               ? isa_string(isa, isa->suffixes[suffix].name)
               : as->machine->suffixes.items[suffix - isa->count.suffixes].name;
}

void machine_note_use(struct assembler *as, const struct isa_name *name)
{
    for (uint32_t i = 0; i < as->machine->extension_names.count; i++)
        if (as->machine->extension_names.items[i] == name)
            return;
    vec_push(&as->arena, &as->machine->extension_names, name);
    as->machine->watches_all = true;
}
