/* arguments.c - registers, expressions and punctuation, before any form is chosen.
 *
 * A comma stands between any two values, wherever the brackets fall. Only a
 * sign that joins two values, as in 4(x2), r13-r16 or [r1+4], takes its place.
 */
#include "asm/arguments.h"

#include "asm/complain.h"
#include "asm/recall.h"
#include "syntax/parse.h"

enum { DEEPEST_PARENTHESES = 64 };

static inline bool sign_is(const struct assembler *as, char c, unsigned roles)
{
    return as->machine->signs[(unsigned char)c].roles & roles;
}

/* Takes a register's name, if one comes next. */
static inline const struct isa_name *take_register(struct assembler *as)
{
    const char *start = as->in.at;
    as->in.at += sign_is(as, *start, SIGN_BEFORE_REGISTER);
    const struct isa_name *row =
        scan_is(as, *as->in.at, CHARACTER_NAME_START) ? recall_register(as, scan_span(as)) : NULL;
    if (!row)
        as->in.at = start;
    return row;
}

/* Whether a register follows the sign at the cursor. */
static bool register_follows(struct assembler *as)
{
    const char *sign = as->in.at++;
    scan_peek(as);
    bool follows = take_register(as);
    as->in.at = sign;
    return follows;
}

static const struct isa_name *take_constant(struct assembler *as, unsigned set)
{
    const char *start = as->in.at;
    as->in.at += sign_is(as, *start, SIGN_BEFORE_SYMBOL);
    (void)scan_peek(as);
    struct name name = scan_word(as);
    const struct isa_name *row = name.length ? machine_find_constant(as, set, name) : NULL;
    char next = scan_peek(as);
    if (!as->isa->settings.reserved_registers && !sign_is(as, next, SIGN_AFTER_VALUE) &&
        !scan_is(as, next, CHARACTER_END))
        row = NULL; /* in an expression it is a symbol */
    const struct symbol *symbol = row ? symbol_find(as, name) : NULL;
    if (row && (as->isa->settings.reserved_names || !symbol || symbol->kind != SYMBOL_CONSTANT))
        return row;
    as->in.at = start;
    return NULL;
}

static void make_punctuation(struct argument *argument, int64_t index)
{
    argument->class = CLASS_PUNCTUATION;
    argument->value.number = index;
}

/* Takes punctuation of several characters, such as `cm:`. */
static bool take_long_punctuation(struct assembler *as, struct argument *argument)
{
    const struct isa *isa = as->isa;
    for (uint32_t i = 0; i < isa->count.punctuation; i++) {
        const char *sign = isa_string(isa, isa->punctuation[i].name);
        if (sign[1] && strncmp(sign, as->in.at, strlen(sign)) == 0) {
            as->in.at += strlen(sign);
            make_punctuation(argument, isa->punctuation[i].value);
            return true;
        }
    }
    return false;
}

/* b0:b1:b2:b3 names a group by all its members. */
static bool read_group(struct assembler *as, struct argument *argument)
{
    for (argument->group = 1; scan_accept(as, ':');) {
        scan_peek(as);
        location where = scan_location(as);
        const struct isa_name *row = take_register(as);
        if (!row || row->set != argument->file || argument->group == UINT8_MAX ||
            row->value != argument->value.number + argument->group) {
            diag_error(&as->diag, where, "the registers of a group must follow one another");
            return false;
        }
        argument->group++;
    }
    return true;
}

/* Where register names are reserved they stand for numbers, and arithmetic may follow: r1+1 is r2,
 * unless the target has + for punctuation. */
static bool read_offset(struct assembler *as, struct argument *argument)
{
    char c = scan_peek(as);
    bool is_register = argument->class == CLASS_REGISTER;
    if (is_register && c == ':')
        return read_group(as, argument);
    if (!as->isa->settings.reserved_registers ||
        (is_register &&
         (sign_is(as, '+', SIGN_AFTER_REGISTER) || (c == '-' ? register_follows(as) : c != '+'))))
        return true;
    location where = argument->value.where;
    parse_expression_after(as, argument->value.number, &argument->value);
    argument->value.where = where;
    if (argument->value.op != OP_CONSTANT && argument->value.op != OP_INVALID)
        diag_error(&as->diag, where, "only a constant can be combined with a register's name");
    return argument->value.op == OP_CONSTANT;
}

/* The name has been taken, inside `open` parentheses. */
static inline bool finish_named(struct assembler *as, const struct isa_name *row, unsigned class,
                                unsigned open, struct argument *argument)
{
    if (row->is_extension)
        machine_note_use(as, row);
    argument->class = (uint8_t) class;
    argument->file = class == CLASS_REGISTER ? row->set : 0;
    argument->barred = row->barred;
    argument->value.number = row->value;
    for (;; open--) {
        if (!sign_is(as, *as->in.at, SIGN_AFTER_VALUE) && !read_offset(as, argument))
            return false;
        if (open == 0)
            return true;
        if (!scan_expect(as, ')', "')'"))
            return false;
    }
}

static void wrap_constant(struct assembler *as, struct expression *value)
{
    int64_t written = value->number;
    value->number = (int32_t)(uint32_t)written;
    if (written != value->number && written != (uint32_t)written)
        diag_warning(&as->diag, value->where, "%#llx does not fit in 32 bits; it is cut to %#x",
                     (unsigned long long)written, (unsigned)written);
}

static inline bool read_expression(struct assembler *as, struct argument *argument)
{
    struct expression *value = &argument->value;
    location where = value->where;
    char c = *as->in.at;
    /* At the start of an operand a prefix is dropped, whatever follows it. */
    argument->forced = sign_is(as, c, SIGN_BEFORE_SYMBOL);
    as->in.at += sign_is(as, c, SIGN_BEFORE_SYMBOL | SIGN_BEFORE_REGISTER) &&
                 !scan_is(as, c, CHARACTER_NAME);
    parse_expression(as, value);
    if (*as->in.at == '@')
        parse_modifier(as, value);
    value->where = where;
    argument->class = value->op == OP_CONSTANT ? CLASS_CONSTANT : CLASS_SYMBOLIC;
    if (value->op == OP_CONSTANT) {
        if (value->number != (int32_t)value->number && as->isa->settings.wrap_constants)
            wrap_constant(as, value);
        return true;
    }
    if (value->op == OP_ABSENT)
        scan_unexpected(as, "an operand");
    else if (value->op == OP_BIG)
        diag_error(&as->diag, where, "this number does not fit in 64 bits");
    return value->op >= OP_SYMBOL;
}

/* Skips a prefix, signs and parentheses that leave a name as it is. Counts the parentheses. */
static unsigned skip_to_name(struct assembler *as)
{
    unsigned open = 0;
    as->in.at +=
        sign_is(as, *as->in.at, SIGN_BEFORE_REGISTER) && !scan_is(as, *as->in.at, CHARACTER_NAME);
    for (char c; ((c = scan_peek(as)) == '(' || c == '+') && open < DEEPEST_PARENTHESES;
         as->in.at++)
        open += c == '(';
    return open;
}

/* A register in parentheses, a named constant, a modifier, a word of punctuation, or else an
 * expression. */
static __attribute__((noinline)) bool read_unusual(struct assembler *as, bool takes_register,
                                                   unsigned names, struct argument *argument)
{
    const char *start = as->in.at;
    unsigned open = as->isa->settings.reserved_registers ? skip_to_name(as) : 0;
    const struct isa_name *row = takes_register && as->in.at != start ? take_register(as) : NULL;
    if (row)
        return finish_named(as, row, CLASS_REGISTER, open, argument);
    if (names && (row = take_constant(as, names)))
        return finish_named(as, row, CLASS_CONSTANT, open, argument);
    as->in.at = start;
    if (sign_is(as, *start, SIGN_BEFORE_MODIFIER)) {
        bool is_read = parse_prefixed_modifier(as, &argument->value);
        argument->class = argument->value.op == OP_CONSTANT ? CLASS_CONSTANT : CLASS_SYMBOLIC;
        return is_read;
    }
    return (sign_is(as, *start, SIGN_STARTS_PUNCTUATION) && take_long_punctuation(as, argument)) ||
           read_expression(as, argument);
}

static inline __attribute__((always_inline)) bool
read_value(struct assembler *as, bool takes_register, unsigned names, struct argument *argument)
{
    char c = *as->in.at;
    const struct isa_name *row = takes_register ? take_register(as) : NULL;
    if (row)
        return finish_named(as, row, CLASS_REGISTER, 0, argument);
    if (names || c == '(' || c == '+' ||
        sign_is(as, c, SIGN_BEFORE_REGISTER | SIGN_BEFORE_MODIFIER | SIGN_STARTS_PUNCTUATION))
        return read_unusual(as, takes_register, names, argument);
    return read_expression(as, argument);
}

bool arguments_read(struct assembler *as, struct instruction *instruction)
{
    const struct isa_mnemonic *mnemonic = instruction->mnemonic;
    unsigned registers = as->isa->settings.reserved_registers ? ~0U : mnemonic->register_arguments;
    bool after_value = false;
    bool after_comma = false;
    unsigned count = 0;
    for (char c; !scan_is(as, c = scan_peek(as), CHARACTER_END);) {
        struct sign sign = as->machine->signs[(unsigned char)c];
        /* Signs that expressions use too are punctuation only beside a register. */
        bool joins = sign.roles & SIGN_JOINT &&
                     (sign.roles & SIGN_AFTER_REGISTER ? after_value : register_follows(as));
        bool is_sign = joins || sign.roles & SIGN_PUNCTUATION;
        if (!is_sign && (after_value || c == '}')) {
            if (c != ',')
                break;
            as->in.at++;
            after_value = false;
            after_comma = true;
            continue;
        }
        if (count == ISA_MAX_ARGUMENTS) {
            diag_error(&as->diag, scan_location(as), "too many operands");
            return false;
        }

        struct argument *argument = &instruction->arguments[count];
        memset(argument, 0, sizeof *argument);
        argument->value.op = OP_CONSTANT;
        argument->value.where = scan_location(as);
        if (is_sign) {
            as->in.at++;
            make_punctuation(argument, sign.index);
            after_value &= !joins;
        } else if (!read_value(as, registers >> count & 1, mnemonic->names, argument)) {
            return false;
        } else if (argument->class != CLASS_PUNCTUATION) {
            after_comma = *as->in.at == ',';
            after_value = !after_comma;
            as->in.at += after_comma;
        }
        count++;
    }
    instruction->count = (uint8_t)count;
    if (!after_comma && (scan_is(as, *as->in.at, CHARACTER_END) || *as->in.at == '}'))
        return true;
    scan_unexpected(as,
                    after_comma ? "an operand after the comma" : "a comma or the end of the line");
    if (*as->in.at == '(')
        complain_show_usage(as, instruction);
    return false;
}
