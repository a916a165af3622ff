/* arguments.c - registers, expressions and punctuation, before any form is chosen.
 *
 * A comma stands between any two values, wherever the brackets fall. Only a
 * sign that joins two values, as in 4(x2) or r13-r16, takes its place.
 */
#include "asm/arguments.h"

#include "asm/machine.h"
#include "syntax/parse.h"

enum { DEEPEST_PARENTHESES = 64 };

static bool among(const struct assembler *as, uint32_t characters, char c)
{
    for (const char *at = isa_string(as->isa, characters); *at; at++)
        if (*at == c)
            return true;
    return false;
}

/* Takes a register's name, if one comes next. */
static const struct isa_name *take_register(struct assembler *as)
{
    const char *start = as->in.at;
    as->in.at += among(as, as->isa->settings.register_prefix, *start);
    const struct isa_name *row = scan_is(as, *as->in.at, CHARACTER_NAME_START)
                                     ? machine_find_register(as, scan_word(as))
                                     : NULL;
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
    as->in.at += among(as, as->isa->settings.symbol_prefix, *start);
    struct name name = scan_word(as);
    const struct isa_name *row = name.length ? machine_find_constant(as, set, name) : NULL;
    const struct symbol *symbol = row ? symbol_find(as, name) : NULL;
    if (row && (as->isa->settings.reserved_names || !symbol || symbol->kind != SYMBOL_CONSTANT))
        return row;
    as->in.at = start;
    return NULL;
}

/* The punctuation at the cursor, or NULL. */
static const struct isa_name *find_punctuation(const struct assembler *as)
{
    const struct isa *isa = as->isa;
    for (uint32_t i = 0; i < isa->count.punctuation; i++) {
        const char *sign = isa_string(isa, isa->punctuation[i].name);
        if (*sign == *as->in.at && (!sign[1] || strncmp(sign, as->in.at, strlen(sign)) == 0))
            return &isa->punctuation[i];
    }
    return NULL;
}

/* Signs that expressions use too are punctuation only before a register. */
static bool take_punctuation(struct assembler *as, struct argument *argument)
{
    char c = *as->in.at;
    const struct isa_name *row = find_punctuation(as);
    if (!row || ((c == '(' || c == '-') && !register_follows(as)))
        return false;
    as->in.at += strlen(isa_string(as->isa, row->name));
    argument->class = CLASS_PUNCTUATION;
    argument->value.number = row->value;
    return true;
}

/* b0:b1:b2:b3 names a group by all its members. */
static bool read_group(struct assembler *as, struct argument *argument)
{
    while (scan_accept(as, ':')) {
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

/* A name that stands for a number may have arithmetic after it: r1+1 is r2. */
static bool read_offset(struct assembler *as, struct argument *argument)
{
    char c = scan_peek(as);
    if (c == ',' || c == ')' || c == ']' || scan_is(as, c, CHARACTER_END))
        return true;
    if (argument->class == CLASS_REGISTER && (c == '-' ? register_follows(as) : c != '+'))
        return c != ':' || read_group(as, argument);
    location where = argument->value.where;
    parse_expression_after(as, argument->value.number, &argument->value);
    argument->value.where = where;
    if (argument->value.op != OP_CONSTANT && argument->value.op != OP_INVALID)
        diag_error(&as->diag, where, "only a constant can be combined with a register's name");
    return argument->value.op == OP_CONSTANT;
}

/* A register or a named constant, in any number of parentheses. Leaves class 0 if it is neither. */
static bool read_named(struct assembler *as, bool takes_register, unsigned names,
                       struct argument *argument)
{
    const char *start = as->in.at;
    unsigned open = 0;
    as->in.at += start[1] == '(' && !scan_is(as, *start, CHARACTER_NAME) &&
                 among(as, as->isa->settings.register_prefix, *start);
    for (; *as->in.at == '(' && open < DEEPEST_PARENTHESES; scan_peek(as), open++)
        as->in.at++;
    const struct isa_name *row = takes_register ? take_register(as) : NULL;
    argument->class = row ? CLASS_REGISTER : CLASS_CONSTANT;
    if (!row && !(names && (row = take_constant(as, names)))) {
        as->in.at = start;
        argument->class = 0;
        return true;
    }
    if (row->is_extension)
        machine_note_use(as, row);
    argument->file = row->set;
    argument->group = 1;
    argument->barred = row->barred;
    argument->value.number = row->value;
    for (; read_offset(as, argument); open--) {
        if (open == 0)
            return true;
        if (!scan_expect(as, ')', "')'"))
            break;
    }
    return false;
}

static bool read_expression(struct assembler *as, struct argument *argument)
{
    const struct isa_settings *settings = &as->isa->settings;
    struct expression *value = &argument->value;
    location where = value->where;
    if (!scan_is(as, *as->in.at, CHARACTER_NAME)) {
        /* At the start of an operand a prefix is dropped, whatever follows it. */
        argument->forced = among(as, settings->symbol_prefix, *as->in.at);
        as->in.at += argument->forced || among(as, settings->register_prefix, *as->in.at);
    }
    parse_modified_expression(as, value);
    value->where = where;
    if (value->op == OP_ABSENT)
        scan_unexpected(as, "an operand");
    else if (value->op == OP_BIG)
        diag_error(&as->diag, where, "this number does not fit in 64 bits");
    argument->class = value->op == OP_CONSTANT ? CLASS_CONSTANT : CLASS_SYMBOLIC;
    return value->op == OP_CONSTANT || value->op >= OP_SYMBOL;
}

static void wrap_constant(struct assembler *as, struct expression *value)
{
    int64_t written = value->number;
    value->number = (int32_t)(uint32_t)written;
    if (written != value->number && written != (uint32_t)written)
        diag_warning(&as->diag, value->where, "%#llx does not fit in 32 bits; it is cut to %#x",
                     (unsigned long long)written, (unsigned)written);
}

static bool read_argument(struct assembler *as, const struct instruction *instruction,
                          struct argument *argument)
{
    const struct isa_settings *settings = &as->isa->settings;
    const struct isa_mnemonic *mnemonic = instruction->mnemonic;
    char c = *as->in.at;
    *argument = (struct argument){.value = {.op = OP_CONSTANT, .where = scan_location(as)}};
    if (!scan_is(as, c, CHARACTER_DIGIT)) {
        if (!scan_is(as, c, CHARACTER_NAME) && take_punctuation(as, argument))
            return true;
        bool takes_register = settings->reserved_registers ||
                              (mnemonic->register_arguments >> instruction->count & 1);
        if (!read_named(as, takes_register, mnemonic->names, argument))
            return false;
        if (argument->class || (scan_is(as, c, CHARACTER_NAME) && take_punctuation(as, argument)))
            return true;
    }
    if (!read_expression(as, argument))
        return false;
    if (settings->wrap_constants && argument->class == CLASS_CONSTANT)
        wrap_constant(as, &argument->value);
    return true;
}

static bool at_end(struct assembler *as)
{
    char c = scan_peek(as);
    return scan_is(as, c, CHARACTER_END) || (c == '}' && !find_punctuation(as));
}

bool arguments_read(struct assembler *as, struct instruction *instruction)
{
    bool after_value = false;
    bool after_comma = false;
    while (!at_end(as)) {
        const char *start = as->in.at;
        if (*start == ',' && after_value) {
            as->in.at++;
            after_value = false;
            after_comma = true;
            continue;
        }
        if (instruction->count == ISA_MAX_ARGUMENTS) {
            diag_error(&as->diag, scan_location(as), "too many operands");
            return false;
        }
        if (after_value && !find_punctuation(as))
            break;
        struct argument *argument = &instruction->arguments[instruction->count];
        if (!read_argument(as, instruction, argument))
            return false;
        instruction->count++;
        if (argument->class != CLASS_PUNCTUATION && after_value) {
            as->in.at = start;
            break;
        }
        if (argument->class != CLASS_PUNCTUATION || *start == '(' || *start == '-') {
            after_value = argument->class != CLASS_PUNCTUATION;
            after_comma = false;
        }
    }
    if (!after_comma && at_end(as))
        return true;
    scan_unexpected(as,
                    after_comma ? "an operand after the comma" : "a comma or the end of the line");
    return false;
}
