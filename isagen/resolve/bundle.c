/* bundle.c - formats made of slots, each of which holds instructions in its own way. */
#include "resolve/form.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

struct bundle {
    struct frame frame; /* has no fields: its name starts slices */
    struct isa_word taken;
};

static bool take_bits(struct resolver *r, struct bundle *bundle, const struct node *node,
                      struct bits *bits)
{
    struct attempt attempt = {.r = r, .frame = &bundle->frame};
    if (!field_bits(&attempt, node, bits))
        return attempt.missing &&
               resolver_fail(r, attempt.missing->where,
                             "expected bits of the bundle, as in %s[7:0]", bundle->frame.name);
    struct isa_word mask = bits_spread(bits, ~0ULL);
    if (attempt.trailer || word_any(word_and(mask, bundle->taken)))
        return resolver_fail(r, node->where, "%s of the bundle already have a use",
                             word_describe(r, word_and(mask, bundle->taken)));
    bundle->taken = word_or(bundle->taken, mask);
    return true;
}

static void fix_bits(struct resolver *r, struct bundle *bundle, const struct node *statement)
{
    node_each (field, statement->fields) {
        struct bits bits;
        uint64_t value;
        if (!take_bits(r, bundle, field->left, &bits) || !bits_hold(r, &bits, field->right, &value))
            return;
        struct isa_format *format = &r->rows.formats.items[bundle->frame.format];
        format->bits = word_or(format->bits, bits_spread(&bits, value));
    }
}

static void add_fields(struct resolver *r, struct frame *slot, const struct node *statement)
{
    struct directory fields = {0};
    declare_each(r, &fields, statement, "field");
    vec_each (field, &fields.all) {
        struct attempt attempt = {.r = r, .frame = slot};
        struct bits bits;
        if (field_bits(&attempt, (*field)->value, &bits))
            frame_add_field(r, slot, (*field)->name->text, &bits);
        else
            attempt_fail(&attempt);
    }
}

static struct form *only_form(struct resolver *r, const struct node *name,
                              struct mnemonic **mnemonic)
{
    *mnemonic = mnemonic_need(r, name);
    if (*mnemonic && (*mnemonic)->forms.count != 1)
        resolver_fail(r, name->where,
                      "a slot holds instructions with one form, but here '%s' has %u", name->text,
                      (*mnemonic)->forms.count);
    return *mnemonic && (*mnemonic)->forms.count == 1 ? (*mnemonic)->forms.items[0] : NULL;
}

static const struct encoded *encoding_in(const struct form *form, const struct frame *slot)
{
    const struct encoded *last = form->encodings.count ? vec_last(&form->encodings) : NULL;
    return last && last->slot == slot->slot ? last : NULL;
}

static void hold(struct resolver *r, const struct frame *slot, const struct node *entry)
{
    struct mnemonic *mnemonic;
    struct form *form = only_form(r, entry, &mnemonic);
    if (!form)
        return;
    if (node_count(entry->items) != 1 || encoding_in(form, slot)) {
        resolver_fail(r, entry->where, "expected %s(BITS), once in each slot", entry->text);
        return;
    }
    struct node whole = {NODE_NAME, entry->where, .text = slot->name};
    struct node field = {NODE_ASSIGN, entry->where, .left = &whole, .right = entry->items};
    struct attempt attempt = {.r = r, .frame = slot};
    if (form_encode(&attempt, mnemonic, form, &field))
        vec_last(&form->encodings)->where = entry->where;
    else if (attempt.missing)
        resolver_fail(r, entry->where, "'%s' needs the field '%s', which the slot '%s' lacks",
                      entry->text, attempt.missing->text, slot->name);
}

static void set_padding(struct resolver *r, const struct frame *slot, const struct node *name)
{
    struct mnemonic *mnemonic;
    const struct form *form = only_form(r, name, &mnemonic);
    if (form && (form->word_count || !encoding_in(form, slot))) {
        resolver_fail(r, name->where,
                      "padding is an instruction without operands that the slot holds");
    } else if (form) {
        r->rows.slots.items[slot->slot].padding = encoding_in(form, slot)->bits;
        r->rows.slots.items[slot->slot].padding_mnemonic = mnemonic->index;
    }
}

static void add_slot(struct resolver *r, struct bundle *bundle, const struct node *statement)
{
    struct bits bits;
    if (!resolver_room(r, r->rows.formats.items[bundle->frame.format].slot_count, ISA_MAX_SLOTS,
                       "slots in one bundle") ||
        !take_bits(r, bundle, statement->right, &bits))
        return;
    struct frame *slot = frame_create(r, statement, &bits, bundle->frame.format);
    node_each (part, statement->body) {
        if (part->kind == STATEMENT_FIELD)
            add_fields(r, slot, part);
        else if (part->kind != STATEMENT_HOLDS && part->kind != STATEMENT_PADDING)
            resolver_fail(r, part->where, "a slot has only 'field', 'holds' and 'padding' lines");
    }
    node_each (part, statement->body)
        node_each (entry, part->kind == STATEMENT_HOLDS ? part->items : NULL)
            hold(r, slot, entry);
    node_each (part, statement->body)
        if (part->kind == STATEMENT_PADDING)
            set_padding(r, slot, part->items);
}

void resolve_bundle(struct resolver *r, const struct node *statement)
{
    int64_t width = 0;
    if (node_count(statement->items) != 1 || !constant_known(r, statement->items, &width) ||
        width < 8 || width > (int64_t)ISA_MAX_BYTES * 8 || width % 8 != 0) {
        resolver_fail(r, statement->where, "expected NAME(BITS), with 1 to %d whole bytes",
                      ISA_MAX_BYTES);
        return;
    }
    if (!resolver_room(r, r->rows.formats.count, UINT8_MAX, "formats") ||
        !declare(r, &r->format_names, statement, "format"))
        return;
    struct isa_format row = {.name = rows_string(r, statement->text), .size = (uint8_t)(width / 8)};
    struct bundle bundle = {.frame = {.name = statement->text, .size = row.size}};
    bundle.frame.format = (uint8_t)rows_add(r, formats, row);
    node_each (part, statement->body) {
        if (part->kind == STATEMENT_FIXED)
            fix_bits(r, &bundle, part);
        else if (part->kind == STATEMENT_SLOT)
            add_slot(r, &bundle, part);
        else
            resolver_fail(r, part->where, "a bundle has only 'fixed' and 'slot' lines");
    }
}
