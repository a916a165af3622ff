/* mnemonic.c - pack each mnemonic's forms into variants.
 *
 * The bits that all the forms of a variant share are taken out of them. What
 * is left is the same for every member of a family, so those share their rows.
 */
#include "resolve/mnemonic.h"

#include "resolve/feature.h"
#include "resolve/field.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

struct mnemonic *mnemonic_find(const struct resolver *r, const char *name)
{
    return map_find(&r->mnemonic_map, name_of(name));
}

struct mnemonic *mnemonic_obtain(struct resolver *r, const char *name)
{
    r->mnemonic_map.ignore_case = true;
    void **entry = map_entry(r->arena, &r->mnemonic_map, name_of(name));
    if (!*entry) {
        char *lower = arena_copy(r->arena, span_of(name));
        for (char *at = lower; *at; at++)
            *at = ascii_lower(*at);
        struct mnemonic *mnemonic = arena_new(r->arena, struct mnemonic);
        *mnemonic = (struct mnemonic){lower, (uint16_t)r->mnemonics.count,
                                      .row.name = rows_string(r, lower)};
        vec_push(r->arena, &r->mnemonics, mnemonic);
        *entry = mnemonic;
    }
    return *entry;
}

struct mnemonic *mnemonic_define(struct resolver *r, const struct node *name)
{
    if (!resolver_expect(r, name, NODE_NAME, "a mnemonic"))
        return NULL;
    struct mnemonic *mnemonic = mnemonic_obtain(r, name->text);
    if (!mnemonic_present(mnemonic) && (!mnemonic->row.option || !r->item->scope.absent))
        mnemonic->row.option = rows_string(r, r->item->scope.option);
    return mnemonic;
}

struct mnemonic *mnemonic_need(struct resolver *r, const struct node *name)
{
    struct mnemonic *mnemonic = name->text ? mnemonic_find(r, name->text) : NULL;
    if (mnemonic)
        return mnemonic;
    struct spelling spelling = spelling_start(span_of(name->text ? name->text : ""));
    for (uint32_t i = 1; i < r->mnemonics.count; i++)
        spelling_offer(&spelling, r->mnemonics.items[i]->name);
    resolver_unknown(r, name, "instruction", &spelling);
    return NULL;
}

static const struct isa_format *format_of(const struct resolver *r, const struct encoded *encoded)
{
    return &r->rows.formats.items[encoded->row.format];
}

/* The whole instruction when the form stands alone, or false if its bundle cannot be filled. */
static bool bits_alone(const struct resolver *r, const struct encoded *encoded,
                       struct isa_word *bits)
{
    const struct isa_format *format = format_of(r, encoded);
    *bits = word_or(format->bits, encoded->bits);
    for (unsigned slot = format->first_slot; slot < format->first_slot + format->slot_count;
         slot++) {
        if (slot == encoded->slot)
            continue;
        if (!r->rows.slots.items[slot].padding_mnemonic)
            return false;
        *bits = word_or(*bits, r->rows.slots.items[slot].padding);
    }
    return true;
}

/* The shortest format, then the one with fewest slots, then the first. */
static const struct encoded *encoding_alone(struct resolver *r, const struct form *form)
{
    const struct encoded *best = NULL;
    struct isa_word bits;
    vec_each (encoded, &form->encodings) {
        const struct isa_format *format = format_of(r, encoded);
        if (bits_alone(r, encoded, &bits) &&
            (!best || format->size < format_of(r, best)->size ||
             (format->size == format_of(r, best)->size &&
              format->slot_count < format_of(r, best)->slot_count)))
            best = encoded;
    }
    if (!best)
        resolver_fail(r, form->item->node->where,
                      form->encodings.count
                          ? "this instruction cannot stand alone: each bundle that holds it has "
                            "another slot without 'padding'"
                          : "this instruction has no encoding: give its bits after ':', or let a "
                            "slot hold it");
    return best;
}

static unsigned trailer_uses(const struct form *form)
{
    return form->encodings.count ? form->encodings.items[0].trailer_uses : 0;
}

/* Within a family's instance, forms that use a trailer less often are tried first. */
static void sort_forms(struct mnemonic *mnemonic)
{
    struct form **forms = mnemonic->forms.items;
    for (uint32_t i = 1; i < mnemonic->forms.count; i++) {
        struct form *form = forms[i];
        uint32_t at = i;
        for (; at > 0 && forms[at - 1]->item->scope.group == form->item->scope.group &&
               trailer_uses(forms[at - 1]) > trailer_uses(form);
             at--)
            forms[at] = forms[at - 1];
        forms[at] = form;
    }
}

static bool same_variant(const struct form *a, const struct form *b)
{
    return a->item->scope.group == b->item->scope.group && a->records == b->records &&
           a->encodings.count == 1 && b->encodings.count == 1 && !a->effects.count &&
           !b->effects.count;
}

static struct isa_rows pack_encodings(struct resolver *r, const struct form *form)
{
    struct isa_rows rows = {0};
    if (r->rows.formats.count == r->formats.count)
        return rows;
    rows = (struct isa_rows){r->rows.encodings.count, form->encodings.count};
    vec_each (encoded, &form->encodings) {
        rows_add(r, encodings,
                 (struct isa_encoding){encoded->bits, encoded->row.first_placement, encoded->slot});
        vec_push(r->arena, &r->description->encodings, encoded->where);
    }
    return rows;
}

static uint16_t pack_extension(struct resolver *r, const struct scope *scope)
{
    if (!scope->in_extension)
        return 0;
    struct isa_extension row = {rows_string(r, scope->family), {0}};
    unsigned count = 0;
    int64_t value;
    node_each (argument, scope->instance ? scope->instance->items : NULL)
        if (count < 2 && constant_known(r, argument, &value))
            row.arguments[count++] = (uint32_t)value;
    return (uint16_t)rows_add(r, extensions, row);
}

static void note_origins(struct resolver *r, const struct mnemonic *mnemonic, struct form **forms,
                         struct isa_rows rows)
{
    for (uint32_t i = 0; i < rows.count; i++) {
        const struct item *item = forms[i]->item;
        vec_push(r->arena, &r->description->forms,
                 (struct form_origin){
                     mnemonic->index, r->rows.variants.count, rows.first + i, item->node->where,
                     (item->scope.instance ? item->scope.instance : item->node)->where,
                     (uint32_t)(item - r->items.items), forms[i]->words_after_is & FORM_SYNONYM});
    }
}

static void pack_variant(struct resolver *r, struct mnemonic *mnemonic, struct form **forms,
                         uint32_t count)
{
    struct isa_form *rows = arena_array(r->arena, struct isa_form, count);
    struct isa_word shared = {{~0ULL, ~0ULL}};
    struct isa_gate gate = forms[0]->gate;
    for (uint32_t i = 0; i < count; i++) {
        const struct encoded *encoded = encoding_alone(r, forms[i]);
        struct isa_word bits;
        if (!encoded || !bits_alone(r, encoded, &bits))
            return;
        rows[i] = encoded->row;
        rows[i].bits = bits.half[0];
        rows[i].traits = forms[i]->words_after_is & ALL_TRAITS;
        shared = word_and(shared, bits);
        gate.any = gate.any && forms[i]->gate.any ? gate.any | forms[i]->gate.any : 0;
        gate.all &= forms[i]->gate.all;
    }
    for (uint32_t i = 0; i < count; i++) {
        struct isa_gate own = forms[i]->gate;
        rows[i].bits &= ~shared.half[0];
        rows[i].gate = gate_index(
            r, (struct isa_gate){own.any == gate.any ? 0 : own.any, own.all & ~gate.all});
    }
    struct isa_variant variant = {
        .bits = shared,
        .records = forms[0]->records,
        .forms = rows_share(r, forms, rows, count),
        .encodings = pack_encodings(r, forms[0]),
        .effects = rows_share(r, effects, forms[0]->effects.items, forms[0]->effects.count),
        .gate = gate_index(r, gate),
        .extension = pack_extension(r, &forms[0]->item->scope),
    };
    note_origins(r, mnemonic, forms, variant.forms);
    rows_add(r, variants, variant);
    mnemonic->row.variant_count++;
}

static void pack_mnemonic(struct resolver *r, struct mnemonic *mnemonic)
{
    if (mnemonic->stem) {
        struct isa_mnemonic own = mnemonic->row;
        mnemonic->row = mnemonic->stem->row;
        mnemonic->row.name = own.name;
        mnemonic->row.suffix = own.suffix;
        return;
    }
    sort_forms(mnemonic);
    mnemonic->row.first_variant = mnemonic->forms.count ? r->rows.variants.count : 0;
    struct form **forms = mnemonic->forms.items;
    for (uint32_t first = 0, end; first < mnemonic->forms.count; first = end) {
        for (end = first + 1;
             end < mnemonic->forms.count && same_variant(forms[first], forms[end]);)
            end++;
        pack_variant(r, mnemonic, forms + first, end - first);
    }
}

void resolve_mnemonics(struct resolver *r)
{
    for (uint32_t i = 1; i < r->mnemonics.count; i++) {
        pack_mnemonic(r, r->mnemonics.items[i]);
        rows_add(r, mnemonics, r->mnemonics.items[i]->row);
    }
}
