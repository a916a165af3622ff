/* operand_slips.c - operands that encode, but hardly as their writer meant.
 *
 * Any unknown word is a symbol, so a misspelt register assembles. Such words
 * are remembered, and judged once it is known that nothing defines them.
 */
#include "asm/complain.h"
#include "asm/machine.h"
#include "asm/text.h"
#include "isa/lookup.h"
#include "layout/fixup.h"
#include "layout/pass.h"

#include <inttypes.h>

enum parameter { PLACEHOLDER };
enum { MARK_SUSPECT = 2, LONGEST_REGISTER = 15 };

struct suspect {
    const struct symbol *symbol;
    location where;
    uint8_t names; /* the named constants that could have stood there, or 0 */
};

struct slips {
    const struct isa_argument *arguments;
    VEC(struct suspect) suspects;
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    ((struct slips *)state)->arguments = arguments;
    as->machine->registers_watched |= 1ULL << (arguments[PLACEHOLDER].number & 63);
}

/* The register that has a symbol's name, in any case. */
static const struct isa_name *namesake(const struct assembler *as, const struct symbol *symbol)
{
    char lower[LONGEST_REGISTER];
    if (symbol->length > LONGEST_REGISTER)
        return NULL;
    for (uint32_t i = 0; i < symbol->length; i++)
        lower[i] = ascii_lower(symbol->name[i]);
    return isa_find_register(as->isa, name_from((struct span){lower, symbol->length}));
}

static void check_symbol(struct assembler *as, struct slips *slips,
                         const struct instruction *instruction, const struct argument *argument)
{
    struct symbol *symbol = argument->value.left;
    if (argument->forced || argument->value.op != OP_SYMBOL || argument->value.modifier ||
        symbol->kind != SYMBOL_UNDEFINED || symbol->marks & MARK_SUSPECT ||
        !(instruction->mnemonic->names || namesake(as, symbol)))
        return;
    symbol->marks |= MARK_SUSPECT;
    vec_push(&as->arena, &slips->suspects,
             (struct suspect){symbol, argument->value.where, instruction->mnemonic->names});
}

static void check_register(struct assembler *as, const struct instruction *instruction,
                           unsigned index, int64_t placeholder)
{
    const struct argument *argument = &instruction->arguments[index];
    const struct isa_placement *placement =
        instruction_placement(as->isa, instruction, NULL, index);
    const struct isa_operand *operand = &as->isa->operands[placement->operand];
    if (argument->value.number == placeholder && operand->kind == OPERAND_REGISTER)
        diag_warning(&as->diag, argument->value.where,
                     "%s is no register: its number means a long immediate, or no result",
                     argument_text(as, argument));
    else if (operand->group == 2 && argument->value.number % 2 != 0)
        diag_warning(&as->diag, argument->value.where,
                     "'%.*s' takes a pair here, which starts at an even register, not at %s",
                     TEXT_OF(fixup_written(as, instruction->where)), argument_text(as, argument));
}

static void notable(struct assembler *as, void *state, const struct instruction *instruction)
{
    struct slips *slips = state;
    int64_t placeholder = slips->arguments[PLACEHOLDER].number;
    for (unsigned i = 0; i < instruction->count; i++) {
        const struct argument *argument = &instruction->arguments[i];
        int64_t number = argument->value.number;
        if (argument->class == CLASS_SYMBOLIC)
            check_symbol(as, slips, instruction, argument);
        else if (argument->class == CLASS_REGISTER &&
                 (number == placeholder || instruction->form->has_groups))
            check_register(as, instruction, i, placeholder);
        else if (number < -(int64_t)UINT32_MAX - 1 || number > UINT32_MAX)
            diag_warning(&as->diag, argument->value.where,
                         "%#" PRIx64 " does not fit in 32 bits; it is cut to %#" PRIx32,
                         (uint64_t)number, (uint32_t)number);
    }
}

static void prepare(struct assembler *as, void *state)
{
    struct slips *slips = state;
    vec_each (suspect, &slips->suspects) {
        const struct symbol *symbol = suspect->symbol;
        if (symbol->kind != SYMBOL_UNDEFINED || symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK))
            continue;
        const struct isa_name *meant = namesake(as, symbol);
        const char *nearest =
            meant ? NULL : complain_nearest_name(as, suspect->names, symbol_name(symbol));
        const char *cpus = advice_cpus_with_name(as, suspect->names, symbol_name(symbol));
        if (meant && strcmp(isa_string(as->isa, meant->name), symbol->name) == 0) {
            diag_error(&as->diag, suspect->where,
                       "a register must come first in its operand, so this '%s' is a symbol, and "
                       "none is defined or declared",
                       symbol->name);
            diag_help(&as->diag, "write the register as in %s+1, or %s%s for an outside symbol",
                      symbol->name, isa_string(as->isa, as->isa->settings.symbol_prefix),
                      symbol->name);
        } else if (meant) {
            diag_error(&as->diag, suspect->where,
                       "'%s' is not a register, and no symbol of that name is defined or declared",
                       symbol->name);
            diag_help(&as->diag, "write %s for the register, or %s%s for an outside symbol",
                      isa_string(as->isa, meant->name),
                      isa_string(as->isa, as->isa->settings.symbol_prefix), symbol->name);
        } else if (cpus) {
            diag_warning(&as->diag, suspect->where,
                         "%s has no register '%s', so it is left to the linker", machine_name(as),
                         symbol->name);
            diag_help(&as->diag, "choose one of these cpus: %s", cpus);
        } else if (nearest) {
            diag_warning(&as->diag, suspect->where,
                         "%s has no register '%s', so it is left to the linker; did you mean '%s'?",
                         machine_name(as), symbol->name, nearest);
        }
    }
}

const struct pass pass_operand_slips = {
    .name = "operand_slips",
    .state_size = sizeof(struct slips),
    .parameters =
        (const struct pass_parameter[]){[PLACEHOLDER] = {"placeholder", PARAMETER_NUMBER, false},
                                        {0}},
    .start = start,
    .notable = notable,
    .prepare = prepare,
};
