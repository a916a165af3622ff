/* term.c - a stack machine whose values may be unknown. Arithmetic wraps. */
#include "asm/term.h"

struct slot {
    int64_t value;
    bool known;
};

static bool argument_test(const struct isa *isa, const struct instruction *instruction,
                          const struct isa_term *term)
{
    const struct argument *argument = &instruction->arguments[term->number % ISA_MAX_ARGUMENTS];
    int32_t detail = term->number / ISA_MAX_ARGUMENTS;
    if (term->kind == TERM_IS)
        return argument->class & detail;
    if (term->kind == TERM_MODIFIED)
        return argument->value.modifier == detail;
    const struct isa_operand *operand = &isa->operands[detail];
    uint64_t raw;
    return (operand->kind == OPERAND_REGISTER
                ? argument->class == CLASS_REGISTER && argument->file == operand->file
                : argument->class == CLASS_CONSTANT) &&
           operand_encode(isa, operand, argument->value.number, &raw) == FIT_OK;
}

static struct slot combine(enum isa_term_kind kind, struct slot left, struct slot right)
{
    uint64_t a = (uint64_t)left.value;
    uint64_t b = (uint64_t)right.value;
    bool known = left.known && right.known;
    switch (kind) {
    case TERM_ADD:
        return (struct slot){(int64_t)(a + b), known};
    case TERM_SUBTRACT:
        return (struct slot){(int64_t)(a - b), known};
    case TERM_MULTIPLY:
        return (struct slot){(int64_t)(a * b), known};
    case TERM_DIVIDE:
        return (struct slot){right.value > 0 ? left.value / right.value : 0,
                             known && right.value > 0};
    case TERM_REMAINDER:
        return (struct slot){right.value > 0 ? left.value % right.value : 0,
                             known && right.value > 0};
    case TERM_EQUAL:
        return (struct slot){a == b, known};
    case TERM_UNEQUAL:
        return (struct slot){a != b, known};
    case TERM_LESS:
        return (struct slot){left.value < right.value, known};
    case TERM_AT_MOST:
        return (struct slot){left.value <= right.value, known};
    case TERM_AND:
        return (struct slot){known && a && b, true};
    default:
        return (struct slot){(left.known && a) || (right.known && b), true};
    }
}

bool term_evaluate(const struct assembler *as, const struct instruction *instruction,
                   uint32_t first, int64_t *value)
{
    struct slot below[ISA_MAX_TERMS];
    unsigned depth = 0;
    struct slot top = {0, false};
    for (const struct isa_term *term = &as->isa->terms[first]; term->kind != TERM_END; term++) {
        if (term->kind < TERM_SIGNED)
            below[depth++] = top;
        switch (term->kind) {
        case TERM_NUMBER:
            top = (struct slot){term->number, true};
            break;
        case TERM_ARGUMENT:
            top = (struct slot){instruction->arguments[term->number].value.number,
                                instruction->arguments[term->number].class != CLASS_SYMBOLIC};
            break;
        case TERM_IS:
        case TERM_MODIFIED:
        case TERM_FITS:
            top = (struct slot){argument_test(as->isa, instruction, term), true};
            break;
        case TERM_FEATURE:
            top = (struct slot){(int64_t)(as->features >> term->number & 1), true};
            break;
        case TERM_SIGNED:
            top.value =
                (int64_t)((uint64_t)top.value << (64 - term->number)) >> (64 - term->number);
            break;
        case TERM_NOT:
            top.value = !top.value;
            break;
        default:
            top = depth ? combine(term->kind, below[--depth], top) : top;
        }
    }
    *value = top.value;
    return top.known;
}
