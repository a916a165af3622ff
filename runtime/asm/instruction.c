/* instruction.c - build, copy, store and emit instructions. */
#include "asm/instruction.h"

#include "asm/machine.h"
#include "debug/debug.h"
#include "isa/lookup.h"
#include "layout/emit.h"
#include "layout/fixup.h"

void instruction_add_value(struct instruction *instruction, const struct expression *value)
{
    instruction->arguments[instruction->count++] = (struct argument){
        .value = *value, .class = value->op == OP_CONSTANT ? CLASS_CONSTANT : CLASS_SYMBOLIC};
}

bool instruction_unpack(const struct assembler *as, const struct isa_mnemonic *mnemonic,
                        const uint8_t *bytes, struct instruction *instruction)
{
    const struct isa *isa = as->isa;
    const struct isa_form *form = &isa->forms[isa->variants[mnemonic->first_variant].forms.first];
    struct isa_word word =
        word_load(isa, bytes, isa->formats[form->format].size, form->trailer, as->big_endian);
    instruction_init(instruction, mnemonic, as->statement);
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        const struct isa_operand *operand = &isa->operands[placement->operand];
        struct expression value = expression_constant(0);
        if (!placement_decode(isa, placement, &word, &value.number))
            return false;
        instruction->arguments[instruction->count++] = (struct argument){
            value, operand->kind == OPERAND_REGISTER ? CLASS_REGISTER : CLASS_CONSTANT,
            .file = operand->file};
        i += placement->continues;
    }
    return instruction_match(as, instruction);
}

struct instruction *instruction_keep(struct assembler *as, const struct instruction *instruction)
{
    size_t size = instruction_bytes_used(instruction);
    return memcpy(arena_alloc(&as->arena, size), instruction, size);
}

const struct isa_encoding *
instruction_encoding(const struct isa *isa, const struct instruction *instruction, unsigned slot)
{
    struct isa_rows rows = instruction->variant->encodings;
    for (uint32_t i = rows.first; i < rows.first + rows.count; i++)
        if (isa->encodings[i].slot == slot)
            return &isa->encodings[i];
    return NULL;
}

const struct isa_placement *instruction_placement(const struct isa *isa,
                                                  const struct instruction *instruction,
                                                  const struct isa_encoding *encoding,
                                                  unsigned argument)
{
    const struct isa_placement *placement =
        &isa->placements[encoding ? encoding->first_placement : instruction->form->first_placement];
    while (placement->argument != argument)
        placement++;
    return placement;
}

void instruction_place(const struct isa *isa, const struct instruction *instruction,
                       const struct isa_encoding *encoding, struct isa_word *bundle)
{
    bundle->half[0] |= encoding->bits.half[0];
    bundle->half[1] |= encoding->bits.half[1];
    for (unsigned i = 0; i < instruction->count; i++)
        if (!(instruction->unknown >> i & 1))
            placement_encode(isa, instruction_placement(isa, instruction, encoding, i),
                             instruction->arguments[i].value.number, bundle);
}

void instruction_store(const struct assembler *as, const struct instruction *instruction,
                       uint8_t *bytes)
{
    unsigned trailer = instruction->form->trailer;
    word_store(as->isa, &instruction->word, instruction->size - trailer, trailer, as->big_endian,
               bytes);
}

static const struct isa_reference *reference_for(const struct isa *isa,
                                                 const struct isa_operand *operand,
                                                 const struct expression *value)
{
    /* A rule may put a symbol where no relocation could reach. */
    static const struct isa_reference must_resolve = {0};
    const struct isa_reference *reference = isa_operand_reference(isa, operand, value->modifier);
    if (!reference)
        return &must_resolve;
    const struct isa_reference *next = reference + 1;
    if (value->modifier && value->op == OP_SYMBOL &&
        next < &isa->references[operand->references.first + operand->references.count] &&
        next->modifier == value->modifier && isa->relocs[next->reloc].flags & RELOC_FOR_DECLARED &&
        strcmp(value->left->name, isa_string(isa, isa->modifiers[value->modifier].declares)) == 0)
        return next;
    return reference;
}

void instruction_fixups(struct assembler *as, const struct instruction *instruction,
                        const struct isa_encoding *encoding, struct piece *piece, uint32_t offset)
{
    const struct isa *isa = as->isa;
    for (unsigned left = instruction->unknown; left; left &= left - 1) {
        unsigned argument = (unsigned)__builtin_ctz(left);
        const struct expression *value = &instruction->arguments[argument].value;
        const struct isa_placement *placement =
            instruction_placement(isa, instruction, encoding, argument);
        fixup_operand(as, piece, offset, placement,
                      reference_for(isa, &isa->operands[placement->operand], value), value);
    }
}

static bool is_notable(const struct assembler *as, const struct instruction *instruction)
{
    const struct machine *machine = as->machine;
    return instruction->variant->records | instruction->variant->extension | instruction->unknown |
           instruction->form->trailer | instruction->form->has_groups | machine->watches_all |
           (instruction->registers & machine->registers_watched) |
           (instruction->suffix_count && as->isa->count.extensions > 1);
}

void instruction_announce(struct assembler *as, const struct instruction *instruction)
{
    struct line_row row;
    as->machine->registers_used |= instruction->registers;
    if (is_notable(as, instruction)) {
        as->features_used |= instruction->variant->records;
        passes_notable(as, instruction);
    }
    passes_emitting(as, instruction);
    if (debug_take_row(as, &row))
        debug_add_row(as, &row);
}

void instruction_emit(struct assembler *as, const struct instruction *instruction)
{
    if (!emit_has_room(as, instruction->size) && !emit_allows_contents(as))
        return;
    instruction_announce(as, instruction);
    instruction_store(as, instruction, emit_space(as, instruction->size));
    if (instruction->unknown)
        instruction_fixups(as, instruction, NULL, as->current->open,
                           subsection_offset(as->current) - instruction->size);
}
