/* value.c - one reader for each kind of parameter. */
#include "resolve/value.h"

#include "resolve/feature.h"
#include "resolve/field.h"
#include "resolve/mnemonic.h"
#include "resolve/names.h"
#include "resolve/reloc.h"
#include "resolve/rows.h"

static struct isa_argument single(int64_t number)
{
    return (struct isa_argument){number, 0};
}

static struct isa_argument several(struct isa_rows rows)
{
    return (struct isa_argument){rows.first, rows.count};
}

static uint16_t mnemonic_value(struct resolver *r, const struct node *name, bool optional,
                               const char *owner)
{
    const struct mnemonic *mnemonic = mnemonic_need(r, name);
    if (mnemonic && !mnemonic_present(mnemonic) && !optional)
        resolver_fail(r, name->where, "%s needs the instruction '%s', which the option '%s' brings",
                      owner, name->text, r->strings.items + mnemonic->row.option);
    return mnemonic && mnemonic_present(mnemonic) ? mnemonic->index : 0;
}

static bool takes_an_address(const struct resolver *r, const struct form *form)
{
    if (form->word_count != 1)
        return false;
    uint32_t placement = form->encodings.items->row.first_placement;
    return r->rows.operands.items[r->rows.placements.items[placement].operand].base;
}

/* The runtime makes such an instruction itself, from the mnemonic's first form. */
static uint16_t role_value(struct resolver *r, const struct pass_parameter *parameter,
                           const struct node *name, const char *owner)
{
    uint16_t index = mnemonic_value(r, name, parameter->optional, owner);
    if (!index)
        return 0;
    const struct mnemonic *mnemonic = r->mnemonics.items[index];
    const struct form *form = mnemonic->forms.count ? mnemonic->forms.items[0] : NULL;
    bool is_jump = parameter->kind == PARAMETER_JUMP;
    if (!form || !(is_jump ? takes_an_address(r, form) : form->word_count == 0))
        resolver_fail(r, name->where, "%s needs an instruction %s, which '%s' is not%s", owner,
                      is_jump ? "whose one operand is an address" : "without operands", name->text,
                      form ? "" : "; declare it with 'insn', perhaps 'is synonym'");
    return index;
}

static struct isa_argument list_value(struct resolver *r, enum parameter_kind kind,
                                      const struct node *list)
{
    VEC(int32_t) values = {0};
    if (!resolver_expect(r, list, NODE_LIST, "a list in square brackets"))
        return single(0);
    node_each (item, list->items) {
        const struct isa_name *fixed = names_register(r, item);
        int64_t value = fixed ? fixed->value : 0;
        if (kind == PARAMETER_RELOCS)
            value = reloc_index(r, item);
        else if (kind == PARAMETER_MNEMONICS)
            value = mnemonic_value(r, item, true, NULL);
        else if (!fixed)
            constant_within(r, item, INT32_MIN, INT32_MAX, &value);
        if (value || kind != PARAMETER_MNEMONICS)
            vec_push(r->arena, &values, (int32_t)value);
    }
    return several(rows_share(r, values, values.items, values.count));
}

static uint64_t features_value(struct resolver *r, const struct node *node)
{
    if (node->kind != NODE_LIST)
        return feature_bit(r, node);
    uint64_t mask = 0;
    node_each (name, node->items)
        mask |= feature_bit(r, name);
    return mask;
}

static struct isa_argument naming_value(struct resolver *r, const struct node *name)
{
    const struct declared *naming = declared_need(r, &r->namings, name, "naming");
    return naming ? (struct isa_argument){naming->index, node_count(naming->name->body)}
                  : single(0);
}

struct field_search {
    const struct node *node;
    struct bits bits;
};

static bool try_field(struct attempt *attempt, void *context)
{
    struct field_search *search = context;
    return field_bits(attempt, search->node, &search->bits);
}

static uint16_t family_value(struct resolver *r, const struct node *call)
{
    if (!resolver_expect(r, call, NODE_CALL, "a family with its arguments, FAMILY(0, 0)") ||
        !declared_need(r, &r->families, call, "family"))
        return 0;
    struct node name = {NODE_NAME, call->where, .text = expand_family_mnemonic(r, call->text)};
    return mnemonic_value(r, &name, true, NULL);
}

struct isa_argument value_resolve(struct resolver *r, const struct pass_parameter *parameter,
                                  const struct node *written, const char *owner)
{
    const struct node *node = constant_meaning(r, written);
    const struct isa_name *fixed = names_register(r, node);
    struct field_search search = {.node = written};
    int64_t number = fixed ? fixed->value : 0;
    switch (parameter->kind) {
    case PARAMETER_NUMBER:
        if (!fixed)
            constant_within(r, written, INT32_MIN, UINT32_MAX, &number);
        return single(number);
    case PARAMETER_STRING:
        return single(resolver_expect(r, node, NODE_STRING, "text in quotes")
                          ? rows_string(r, node->text)
                          : 0);
    case PARAMETER_NUMBERS:
    case PARAMETER_MNEMONICS:
    case PARAMETER_RELOCS:
        return list_value(r, parameter->kind, node);
    case PARAMETER_NOP:
    case PARAMETER_JUMP:
        return single(role_value(r, parameter,
                                 written->text && mnemonic_find(r, written->text) ? written : node,
                                 owner));
    case PARAMETER_RELOC:
        return single(reloc_index(r, node));
    case PARAMETER_FEATURES:
        return single((int64_t)features_value(r, node));
    case PARAMETER_NAMES:
        return single(names_set(r, node));
    case PARAMETER_NAMING:
        return naming_value(r, node);
    case PARAMETER_FIELD:
        return field_try_formats(r, try_field, &search) ? several(bits_runs(r, &search.bits))
                                                        : single(0);
    case PARAMETER_FAMILY:
        return single(family_value(r, node));
    }
    return single(0);
}
