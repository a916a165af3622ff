/* modifier.c - `symbol@modifier` and `%modifier(symbol)`, with the words that the description
 * declares. */
#include "isa/describe.h"
#include "isa/encode.h"
#include "isa/lookup.h"
#include "syntax/parse.h"

/* Reads the sign and the word after it. Returns 0 after an error. */
static unsigned read_word(struct assembler *as)
{
    const struct isa *isa = as->isa;
    location where = scan_location(as);
    char sign = *as->in.at++;
    bool is_apart = scan_is(as, *as->in.at, CHARACTER_BLANK);
    const char *comments = isa_string(isa, isa->settings.comment_characters);
    struct name word;
    if (!scan_symbol_name(
            as, &word, sign == '@' ? "a relocation modifier after '@'" : "a relocation modifier"))
        return 0;
    unsigned index = isa_find_modifier(isa, word);
    if (index)
        return index;
    struct text known = {0};
    for (uint32_t i = 1; i < isa->count.modifiers; i++)
        text_format(&as->arena, &known, "%s%s", i > 1 ? ", " : "",
                    describe_modified(&as->arena, isa, i, ""));
    diag_error(&as->diag, where, "unknown relocation modifier '%c%.*s'", sign, TEXT_OF(word));
    if (is_apart && *comments)
        diag_help(&as->diag, "a comment starts with '%c' on this target", *comments);
    else if (known.count)
        diag_help(&as->diag, "this target has %s", text_string(&as->arena, &known));
    return 0;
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

static bool suits(struct assembler *as, unsigned index, const struct expression *expression)
{
    if (expression->op == OP_SYMBOL ||
        (as->isa->modifiers[index].width && expression->op == OP_CONSTANT))
        return true;
    diag_error(&as->diag, expression->where, "'%s' must %s a symbol, not %s",
               describe_modified(&as->arena, as->isa, index, ""),
               as->isa->settings.modifier_prefix ? "be given" : "follow",
               expression->op < OP_SYMBOL ? "a constant" : "an expression");
    return false;
}

static bool apply(struct assembler *as, unsigned index, bool has_addend, location where,
                  struct expression *expression)
{
    const struct isa_modifier *modifier = &as->isa->modifiers[index];
    if (modifier->no_addend && (has_addend || expression->number)) {
        diag_error(&as->diag, expression->where, "'%s' takes a symbol alone, with no offset",
                   describe_modified(&as->arena, as->isa, index, ""));
        diag_help(&as->diag, "add the offset with another instruction");
        return false;
    }
    if (expression->op == OP_CONSTANT) {
        expression->number = modifier_select(modifier, expression->number);
        expression->is_negative = expression->number < 0;
        return true;
    }
    expression->modifier = (uint8_t)index;
    as->features_used |= modifier->records;
    if (modifier->declares)
        (void)symbol_intern(as, name_of(isa_string(as->isa, modifier->declares)), where);
    return true;
}

static bool read_modifier(struct assembler *as, struct expression *expression)
{
    location where = scan_location(as);
    unsigned index = read_word(as);
    if (!index || !suits(as, index, expression) ||
        (expression->op == OP_SYMBOL && scan_accept(as, '@') && !read_base(as, expression)))
        return false;
    int64_t addend = 0;
    char sign = scan_peek(as);
    bool has_addend = sign == '+' || sign == '-';
    if (has_addend && !parse_constant(as, &addend, "the offset after a modifier"))
        return false;
    expression->number = (int64_t)((uint64_t)expression->number + (uint64_t)addend);
    return apply(as, index, has_addend, where, expression);
}

bool parse_prefixed_modifier(struct assembler *as, struct expression *expression)
{
    location where = scan_location(as);
    unsigned index = read_word(as);
    if (!index || !scan_expect(as, '(', "'(' after the modifier"))
        return false;
    parse_expression(as, expression);
    if (expression->op == OP_ABSENT)
        scan_unexpected(as, "a symbol or a number");
    expression->where = where;
    return expression->op >= OP_CONSTANT && scan_expect(as, ')', "')'") &&
           suits(as, index, expression) && apply(as, index, false, where, expression);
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
