/* modifier.c - `symbol@modifier`, with the words that the description declares. */
#include "isa/lookup.h"
#include "syntax/parse.h"

static void report_unknown(struct assembler *as, struct name word, location where, bool is_apart)
{
    const struct isa *isa = as->isa;
    const char *comments = isa_string(isa, isa->settings.comment_characters);
    struct text known = {0};
    for (uint32_t i = 1; i < isa->count.modifiers; i++)
        text_format(&as->arena, &known, "%s@%s", i > 1 ? ", " : "",
                    isa_string(isa, isa->modifiers[i].name));
    diag_error(&as->diag, where, "unknown relocation modifier '@%.*s'", TEXT_OF(word));
    if (is_apart && *comments)
        diag_help(&as->diag, "a comment starts with '%c' on this target", *comments);
    else if (known.count)
        diag_help(&as->diag, "this target has %s", text_string(&as->arena, &known));
}

/* `symbol@modifier@base` counts from base. */
static bool read_base(struct assembler *as, struct expression *expression)
{
    struct name name;
    if (!scan_symbol_name(as, &name, "the symbol to count from"))
        return false;
    expression->op = OP_SUBTRACT;
    expression->right = symbol_intern(as, name, expression->where);
    expression->right->flags |= SYMBOL_USED;
    return true;
}

static bool read_addend(struct assembler *as, const struct isa_modifier *modifier,
                        struct expression *expression)
{
    int64_t addend = 0;
    char sign = scan_peek(as);
    if ((sign == '+' || sign == '-') && !parse_constant(as, &addend, "the offset after a modifier"))
        return false;
    expression->number = (int64_t)((uint64_t)expression->number + (uint64_t)addend);
    if (modifier->no_addend && (sign == '+' || sign == '-' || expression->number)) {
        diag_error(&as->diag, expression->where, "'@%s' takes a symbol alone, with no offset",
                   isa_string(as->isa, modifier->name));
        diag_help(&as->diag, "add the offset with another instruction");
        return false;
    }
    return true;
}

static bool read_modifier(struct assembler *as, struct expression *expression)
{
    location where = scan_location(as);
    struct name word;
    bool is_apart = scan_is(as, *++as->in.at, CHARACTER_BLANK);
    if (!scan_symbol_name(as, &word, "a relocation modifier after '@'"))
        return false;
    unsigned index = isa_find_modifier(as->isa, word);
    if (!index) {
        report_unknown(as, word, where, is_apart);
        return false;
    }
    const struct isa_modifier *modifier = &as->isa->modifiers[index];
    bool selects_bits = modifier->width && expression->op == OP_CONSTANT;
    if (!selects_bits && expression->op != OP_SYMBOL) {
        diag_error(&as->diag, expression->where, "'@%.*s' must follow a symbol, not %s",
                   TEXT_OF(word), expression->op < OP_SYMBOL ? "a constant" : "an expression");
        return false;
    }
    if ((!selects_bits && scan_accept(as, '@') && !read_base(as, expression)) ||
        !read_addend(as, modifier, expression))
        return false;

    if (selects_bits) {
        expression->number = (int64_t)((uint64_t)expression->number >> modifier->shift &
                                       (UINT64_MAX >> (64 - modifier->width)));
        expression->is_negative = false;
        return true;
    }
    expression->modifier = (uint8_t)index;
    as->features_used |= modifier->records;
    if (modifier->declares)
        (void)symbol_intern(as, name_of(isa_string(as->isa, modifier->declares)), where);
    return true;
}

void parse_modifier(struct assembler *as, struct expression *expression)
{
    if (*as->in.at == '@' && expression->op >= OP_CONSTANT && !read_modifier(as, expression))
        expression->op = OP_INVALID;
}

void parse_modified_expression(struct assembler *as, struct expression *expression)
{
    parse_expression(as, expression);
    parse_modifier(as, expression);
}
