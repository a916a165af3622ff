/* effect.c - what instructions read, write and occupy, for the checks on bundles. */
#include "resolve/form.h"
#include "resolve/names.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

void resolve_resource(struct resolver *r, const struct node *statement)
{
    static const char *const state_words[] = {"shared", NULL};
    static const char *const port_words[] = {"volatile", NULL};
    bool is_state = statement->kind == STATEMENT_STATE;
    bool marked = resolver_words(r, statement->clauses, is_state ? state_words : port_words);
    node_each (entry, statement->items) {
        int64_t number = 0;
        if (!is_state && !(resolver_expect(r, entry, NODE_ASSIGN,
                                           statement->kind == STATEMENT_PORT ? "NAME = CLASS"
                                                                             : "NAME = COPIES") &&
                           constant_within(r, entry->right, 0, UINT16_MAX, &number)))
            return;
        const struct node *name = is_state ? entry : entry->left;
        if (!declare(r, &r->resources, name, "state, port or unit"))
            return;
        rows_add(r, resources,
                 (struct isa_resource){
                     .name = rows_string(r, name->text),
                     .number = (uint16_t)number,
                     .kind = (uint8_t)(RESOURCE_STATE + (statement->kind - STATEMENT_STATE)),
                     .shared = marked && is_state,
                     .is_volatile = marked && !is_state,
                 });
    }
}

/* An operand's name comes before a register's, and that before a state's or port's. */
static bool find_subject(struct resolver *r, const struct form *form, const struct node *name,
                         struct isa_effect *effect)
{
    for (unsigned i = 0; i < form->word_count && name->kind == NODE_NAME; i++) {
        if (node_is_name(form->words[i].node, name->text)) {
            *effect = (struct isa_effect){.kind = EFFECT_ARGUMENT, .number = (uint16_t)i};
            return true;
        }
    }
    const struct isa_name *fixed = names_register(r, name);
    const struct declared *resource =
        fixed ? NULL : declared_need(r, &r->resources, name, "operand, register, state or port");
    if (fixed)
        *effect = (struct isa_effect){fixed->set, (uint16_t)fixed->value, .kind = EFFECT_REGISTER};
    else if (resource)
        *effect = (struct isa_effect){(uint16_t)resource->index, .kind = EFFECT_RESOURCE};
    return fixed || resource;
}

static void add_access(struct resolver *r, struct form *form, const struct node *name, bool writes)
{
    struct isa_effect subject;
    if (!find_subject(r, form, name, &subject))
        return;
    struct isa_effect *effect = NULL;
    vec_each (known, &form->effects)
        if (known->kind == subject.kind && known->resource == subject.resource &&
            known->number == subject.number)
            effect = known;
    if (!effect) {
        effect = vec_add(r->arena, &form->effects);
        *effect = subject;
    }
    *(writes ? &effect->writes : &effect->reads) = true;
}

void form_add_effects(struct resolver *r, struct form *form, const struct node *clauses)
{
    static const char *const others[] = {"synonym", "unsuffixed", "unsuffixed_unless_conditional",
                                         NULL};
    form->words_after_is |= resolver_traits(r, clauses, others);
    clause_each (name, clauses, CLAUSE_WRITES)
        add_access(r, form, name, true);
    clause_each (name, clauses, CLAUSE_READS)
        add_access(r, form, name, false);
    clause_each (use, clauses, CLAUSE_USES) {
        const struct declared *unit = declared_need(r, &r->resources, use, "unit");
        int64_t stage;
        if (unit &&
            (node_count(use->items) == 1 || resolver_fail(r, use->where, "expected UNIT(STAGE)")) &&
            constant_within(r, use->items, 0, UINT8_MAX, &stage))
            vec_push(r->arena, &form->effects,
                     (struct isa_effect){(uint16_t)unit->index, (uint16_t)stage,
                                         .kind = EFFECT_RESOURCE});
    }
}

void resolve_effects(struct resolver *r, const struct node *statement)
{
    node_each (name, statement->items) {
        const struct mnemonic *mnemonic = mnemonic_need(r, name);
        if (!mnemonic)
            return;
        vec_each (form, &mnemonic->forms)
            form_add_effects(r, *form, statement->clauses);
    }
}
