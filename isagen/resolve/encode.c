/* encode.c - place one form's operands, suffixes and fixed bits, and account for every bit. */
#include "resolve/form.h"
#include "resolve/names.h"
#include "resolve/operand.h"
#include "resolve/rows.h"
#include "resolve/suffix.h"
#include "resolve/term.h"

enum { MOST_SUFFIX_GROUPS = 8 };

/* Something that sets bits. */
struct owner {
    struct isa_word mask;
    location where;
};

struct encoder {
    struct attempt *attempt;
    struct resolver *r;
    const struct form *form;
    struct encoded result;
    VEC(struct owner) owners;
    struct isa_placement placements[2 * ISA_MAX_ARGUMENTS];
    struct isa_word masks[ISA_MAX_ARGUMENTS];
    uint16_t registers;      /* a bit for each argument that is one */
    const struct node *rest; /* the value given to the frame's own name, or NULL */
};

static struct isa_word claim(struct encoder *e, const struct bits *bits, location where)
{
    struct owner owner = {bits_spread(bits, ~0ULL), where};
    vec_push(e->r->arena, &e->owners, owner);
    return owner.mask;
}

static void add_placement(struct encoder *e, unsigned argument, const struct operand *operand)
{
    const struct frame *frame = e->attempt->frame;
    struct isa_rows runs = bits_runs(e->r, &operand->bits);
    bool in_trailer =
        e->attempt->trailer && operand->bits.width && operand->bits.at[0] >= TRAILER_START;
    e->placements[e->result.row.placement_count++] = (struct isa_placement){
        .first_run = runs.first,
        .run_count = (uint8_t)runs.count,
        .operand = (uint16_t)rows_share(e->r, operands, &operand->row, 1).first,
        .argument = (uint8_t)argument,
        .format = frame->format,
        .position = frame->position,
        .offset = in_trailer ? frame->size : 0,
        .after_comma = e->form->words[argument].after_comma,
        .continues = operand->also != NULL,
    };
}

static unsigned classes_of(const struct isa_operand *operand)
{
    if (operand->kind == OPERAND_REGISTER)
        return CLASS_REGISTER;
    return (operand->symbolic_only ? 0 : CLASS_CONSTANT) |
           (operand->references.count ? CLASS_SYMBOLIC : 0);
}

/* An operand that fills the very bits of an earlier one must be given the same value. */
static bool find_repeated(const struct encoder *e, unsigned argument, const struct operand *operand,
                          unsigned *earlier)
{
    struct isa_word mask = bits_spread(&operand->bits, ~0ULL);
    for (*earlier = 0; *earlier < argument && word_any(mask); ++*earlier) {
        const struct node *a = e->form->words[*earlier].node;
        const struct node *b = e->form->words[argument].node;
        if (memcmp(&e->masks[*earlier], &mask, sizeof mask) == 0 && a->kind == NODE_NAME &&
            b->kind == NODE_NAME &&
            classes_of(&operand->row) & e->result.row.accepts >> 4 * *earlier)
            return true;
    }
    return false;
}

static bool place_word(struct encoder *e, unsigned argument)
{
    const struct node *node = e->form->words[argument].node;
    struct operand operand = {.row.kind = OPERAND_PUNCTUATION};
    uint64_t classes = CLASS_PUNCTUATION;
    unsigned earlier;
    if (node->kind == NODE_STRING) {
        operand.row.min = names_punctuation(e->r, node);
    } else if (operand_resolve(e->attempt, node, &operand)) {
        classes = classes_of(&operand.row);
        e->result.trailer_uses += e->attempt->trailer && bits_spread(&operand.bits, ~0ULL).half[1];
        e->result.names = operand.names ? operand.names : e->result.names;
    } else {
        return false;
    }
    if (find_repeated(e, argument, &operand, &earlier)) {
        classes &= ~(unsigned)CLASS_SYMBOLIC;
        operand = (struct operand){
            .row = {.kind = OPERAND_SAME, .min = earlier, .name = operand.row.name}};
    }
    if (e->attempt->trailer && bits_spread(&operand.bits, ~0ULL).half[1] &&
        (operand.bits.width != e->attempt->trailer * 8 || operand.also))
        return resolver_fail(e->r, node->where,
                             "an operand in a trailer must fill it, and only it");
    e->result.row.accepts |= classes << 4 * argument;
    e->result.row.has_groups |= operand.row.group > 1;
    e->registers |= (classes == CLASS_REGISTER) << argument;
    e->masks[argument] = claim(e, &operand.bits, node->where);
    add_placement(e, argument, &operand);
    if (operand.also) {
        claim(e, &operand.also->bits, node->where);
        add_placement(e, argument, operand.also);
    }
    return true;
}

static bool place_suffixes(struct encoder *e)
{
    struct isa_suffix_group groups[MOST_SUFFIX_GROUPS];
    uint32_t count = 0;
    bool conditional = false;
    node_each (entry, e->form->item->node->suffixes) {
        struct bits bits;
        if (node_is_name(entry, "_"))
            continue;
        if (!resolver_room(e->r, count, MOST_SUFFIX_GROUPS, "groups of suffixes in one form") ||
            !suffix_group_resolve(e->attempt, entry, &groups[count], &bits))
            return false;
        claim(e, &bits, entry->where);
        conditional |= groups[count].extensible;
        e->result.row.needs_suffix |= groups[count++].required;
    }
    /* The suffixes' bits are then zero. */
    if (e->form->words_after_is &
        (FORM_UNSUFFIXED | (conditional ? 0 : FORM_UNSUFFIXED_UNLESS_CONDITIONAL)))
        count = e->result.row.needs_suffix = 0;
    e->result.row.first_suffix_group =
        (uint16_t)rows_share(e->r, suffix_groups, groups, count).first;
    e->result.row.suffix_group_count = (uint8_t)count;
    return true;
}

static bool place_fields(struct encoder *e, const struct node *fields)
{
    node_each (field, fields) {
        struct bits bits;
        uint64_t value;
        if (!field_bits(e->attempt, field->left, &bits) ||
            !bits_hold(e->r, &bits, field->right, &value))
            return false;
        e->result.bits = word_or(e->result.bits, bits_spread(&bits, value));
        if (node_is_name(field->left, e->attempt->frame->name))
            e->rest = field->right;
        else
            claim(e, &bits, field->left->where);
    }
    return true;
}

/* The value of the frame's own name gives every bit that nothing else sets. */
static bool check_rest(struct encoder *e, const struct owner *owner)
{
    struct bits whole;
    uint64_t value;
    if (!field_bits(e->attempt, &(struct node){.kind = NODE_NAME, .text = e->attempt->frame->name},
                    &whole) ||
        !bits_hold(e->r, &whole, e->rest, &value))
        return false;
    struct isa_word twice = word_and(bits_spread(&whole, value), owner->mask);
    return !word_any(twice) ||
           resolver_clash(e->r, e->rest->where, owner->where, "they are set here",
                          "this value has ones in %s, which something else sets",
                          word_describe(e->r, twice));
}

static bool account_for_bits(struct encoder *e, const char *name)
{
    struct resolver *r = e->r;
    struct isa_word set = {0};
    vec_each (owner, &e->owners) {
        if (e->rest && !check_rest(e, owner))
            return false;
        for (const struct owner *other = e->owners.items; other < owner; other++) {
            struct isa_word twice = word_and(owner->mask, other->mask);
            if (word_any(twice))
                return resolver_clash(r, owner->where, other->where, "it is also set here",
                                      "'%s' sets %s twice", name, word_describe(r, twice));
        }
        set = word_or(set, owner->mask);
    }
    struct isa_word unset = word_without(e->attempt->frame->whole, set);
    return e->rest || !word_any(unset) ||
           resolver_fail(r, e->form->item->node->where,
                         "'%s' leaves %s of the format '%s' unassigned", name,
                         word_describe(r, unset), e->attempt->frame->name);
}

static uint32_t compile_condition(struct encoder *e)
{
    struct variables variables = {.count = e->form->word_count};
    for (unsigned i = 0; i < variables.count; i++)
        if (e->form->words[i].node->kind == NODE_NAME)
            variables.names[i] = e->form->words[i].node->text;
    return term_condition(e->r, e->form->item->scope.clauses, &variables);
}

bool form_encode(struct attempt *attempt, struct mnemonic *mnemonic, struct form *form,
                 const struct node *fields)
{
    struct resolver *r = attempt->r;
    struct encoder e = {.attempt = attempt, .r = r, .form = form};
    if (!place_fields(&e, fields))
        return false;
    for (unsigned i = 0; i < form->word_count; i++)
        if (!place_word(&e, i))
            return false;
    if (!place_suffixes(&e) || !account_for_bits(&e, mnemonic->name))
        return false;
    if (attempt->trailer && (attempt->frame->slot >= r->formats.count || e.result.bits.half[1]))
        return resolver_fail(r, form->item->node->where,
                             "a trailer holds operands only, and cannot follow a bundle");

    struct isa_form *row = &e.result.row;
    row->first_placement = rows_share(r, placements, e.placements, row->placement_count).first;
    row->argument_count = (uint8_t)form->word_count;
    row->format = attempt->frame->format;
    row->trailer = (uint8_t)attempt->trailer;

    row->condition = compile_condition(&e);
    e.result.where = form->item->node->where;
    e.result.slot = attempt->frame->slot;
    vec_push(r->arena, &form->encodings, e.result);
    mnemonic->row.register_arguments |= e.registers;
    if (e.result.names)
        mnemonic->row.names = e.result.names;
    return true;
}
