/* extensions.c - instructions, registers and conditions that the source or an extension set adds.
 */
#include "passes/arc/extensions.h"

#include "asm/machine.h"
#include "asm/text.h"
#include "layout/fixup.h"

const struct isa_argument *extension_arguments(const struct isa *isa)
{
    for (uint32_t i = 0; i < isa->count.passes; i++)
        if (isa->passes[i].pass == &pass_extensions)
            return &isa->arguments[isa->passes[i].first_argument];
    return NULL;
}

const struct isa_suffix_group *extension_conditions(const struct isa *isa)
{
    for (uint32_t i = 0; i < isa->count.suffix_groups; i++)
        if (isa->suffix_groups[i].extensible)
            return &isa->suffix_groups[i];
    return NULL;
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)as;
    ((struct extensions *)state)->arguments = arguments;
}

static bool listed(const struct isa *isa, const struct isa_argument *list,
                   const struct isa_mnemonic *mnemonic)
{
    /* A fused spelling has the variants of its stem. */
    for (uint32_t i = 0; i < list->count && mnemonic->variant_count; i++)
        if (isa->mnemonics[isa->values[list->number + i]].first_variant == mnemonic->first_variant)
            return true;
    return false;
}

static bool first_is_result(const struct isa *isa, const struct isa_argument *arguments,
                            const struct instruction *instruction)
{
    enum extension_shape shape =
        instruction->additions
            ? instruction->additions->shape
            : extension_shape_of(isa, arguments, &isa->extensions[instruction->variant->extension]);
    if (shape != SHAPES)
        return shape == SHAPE_THREE || shape == SHAPE_TWO;
    return !(instruction->traits & TRAIT_TRANSFER) &&
           !listed(isa, &arguments[EXTENSION_ONLY_READING], instruction->mnemonic);
}

/* An auxiliary register is written by an instruction that only reads its core register. */
static void check_access(struct assembler *as, const struct extensions *extensions,
                         const struct instruction *instruction)
{
    bool has_result = first_is_result(as->isa, extensions->arguments, instruction);
    for (unsigned i = 0; i < instruction->count; i++) {
        const struct argument *argument = &instruction->arguments[i];
        bool written = argument->class == CLASS_REGISTER ? i == 0 && has_result : !has_result;
        if (argument->barred & (written ? ACCESS_WRITE : ACCESS_READ))
            diag_warning(&as->diag, argument->value.where, "'%.*s' %s '%.*s', which is declared %s",
                         TEXT_OF(fixup_written(as, instruction->where)),
                         written ? "writes" : "reads", TEXT_OF(argument_word(as, argument)),
                         written ? "read-only" : "write-only");
    }
}

static void notable(struct assembler *as, void *state, const struct instruction *instruction)
{
    struct extensions *extensions = state;
    if (as->machine->watches_all)
        check_access(as, extensions, instruction);
    if (instruction->variant->extension || instruction->suffix_count ||
        as->machine->extension_names.count)
        extension_record_uses(as, extensions, instruction);
}

const struct pass pass_extensions = {
    .name = "extensions",
    .state_size = sizeof(struct extensions),
    .parameters =
        (const struct pass_parameter[]){
            [SHAPE_THREE] = {"three", PARAMETER_FAMILY, false},
            [SHAPE_THREE_DISCARDED] = {"three_discarded", PARAMETER_FAMILY, false},
            [SHAPE_TWO] = {"two", PARAMETER_FAMILY, false},
            [SHAPE_TWO_IMPLIED] = {"two_implied", PARAMETER_FAMILY, false},
            [SHAPE_ONE] = {"one", PARAMETER_FAMILY, false},
            [SHAPE_ZERO] = {"zero", PARAMETER_FAMILY, false},
            [EXTENSION_SECTION] = {"section", PARAMETER_STRING, false},
            [EXTENSION_REGISTERS] = {"registers", PARAMETER_NAMES, false},
            [EXTENSION_CONSTANTS] = {"constants", PARAMETER_NAMES, false},
            [EXTENSION_MAJOR] = {"major", PARAMETER_FIELD, false},
            [EXTENSION_MINOR] = {"minor", PARAMETER_FIELD, false},
            [EXTENSION_UNARY_MINOR] = {"unary_minor", PARAMETER_FIELD, false},
            [EXTENSION_NULLARY_MINOR] = {"nullary_minor", PARAMETER_FIELD, false},
            [EXTENSION_WIDE_MAJORS] = {"wide_majors", PARAMETER_FEATURES, false},
            [EXTENSION_ONLY_READING] = {"only_reading", PARAMETER_MNEMONICS, false},
            {0},
        },
    .directives =
        (const struct directive[]){
            {"extinstruction", extension_read_instruction, 0},
            {"extcoreregister", extension_read_name, RECORD_REGISTER},
            {"extauxregister", extension_read_name, RECORD_AUXILIARY},
            {"extcondcode", extension_read_name, RECORD_CONDITION},
            {0},
        },
    .start = start,
    .notable = notable,
};
