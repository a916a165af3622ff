/* form.c - expand an `insn` into forms, one for each way of making its choices. */
#include "resolve/form.h"

#include "resolve/feature.h"
#include "resolve/statements.h"

enum { MOST_FORMS = 1024, MOST_CHOICES = 4096 };

/* What is left to read of the lists that enclose the present one. */
struct pending {
    const struct node *items;
    const struct pending *outer;
};

struct expansion {
    struct resolver *r;
    struct mnemonic *mnemonic;
    struct form *form; /* the one being encoded */
    unsigned choices;  /* made so far, which is bounded */
};

void resolve_choice(struct resolver *r, const struct node *statement)
{
    declare(r, &r->choices, statement, "choice");
}

static bool try_encoding(struct attempt *attempt, void *context)
{
    struct expansion *e = context;
    return form_encode(attempt, e->mnemonic, e->form, e->form->fields);
}

static void add_form(struct expansion *e, const struct form *model)
{
    struct resolver *r = e->r;
    if (!resolver_room(r, e->mnemonic->forms.count, MOST_FORMS, "forms of one instruction"))
        return;
    e->form = memcpy(arena_new(r->arena, struct form), model, sizeof *model);
    form_add_effects(r, e->form, r->item->scope.clauses);
    if (!r->item->node->number || field_try_formats(r, try_encoding, e))
        vec_push(r->arena, &e->mnemonic->forms, e->form);
}

static const struct node *join_fields(struct resolver *r, const struct node *fields,
                                      const struct node *more)
{
    node_each (field, more) {
        struct node *copy = node_copy(r->arena, field);
        copy->next = (struct node *)fields;
        fields = copy;
    }
    return fields;
}

static void expand(struct expansion *e, struct form form, struct pending rest, bool comma,
                   unsigned depth);

static void expand_choice(struct expansion *e, const struct declared *choice,
                          const struct form *form, const struct pending *rest, bool comma,
                          unsigned depth)
{
    if (!resolver_room(e->r, depth, (size_t)ISA_MAX_ARGUMENTS * 2, "choices in one form"))
        return;
    node_each (alternative, choice->name->body) {
        if (!resolver_room(e->r, e->choices++, MOST_CHOICES, "ways to make one line's choices"))
            return;
        struct form chosen = *form;
        chosen.fields = join_fields(e->r, form->fields, alternative->fields);
        if (gate_narrow(e->r, &chosen.gate, alternative->clauses))
            expand(e, chosen, (struct pending){alternative->items, rest},
                   comma && alternative->items, depth + 1);
    }
}

static void expand(struct expansion *e, struct form form, struct pending rest, bool comma,
                   unsigned depth)
{
    for (;;) {
        while (!rest.items && rest.outer)
            rest = *rest.outer;
        const struct node *item = rest.items;
        if (!item)
            break;
        rest.items = item->next;
        const struct declared *choice =
            item->kind == NODE_NAME ? declared_find(&e->r->choices, item->text) : NULL;
        if (choice) {
            expand_choice(e, choice, &form, &rest, comma, depth);
            return;
        }
        if (item->kind != NODE_COMMA) {
            if (!resolver_room(e->r, form.word_count, ISA_MAX_ARGUMENTS,
                               "operands and signs in one form"))
                return;
            form.words[form.word_count] = (struct word){item, comma && form.word_count > 0};
            form.word_count++;
        }
        comma = item->kind == NODE_COMMA;
    }
    add_form(e, &form);
}

void resolve_insn(struct resolver *r, const struct node *statement)
{
    node_each (name, statement->left) {
        struct expansion e = {r, mnemonic_define(r, name), NULL, 0};
        if (!e.mnemonic || r->item->scope.absent)
            continue;
        struct form form = {
            .item = r->item,
            .fields = statement->fields,
            .records = feature_mask(r, r->item->scope.clauses, CLAUSE_RECORDS),
        };
        if (gate_narrow(r, &form.gate, r->item->scope.clauses))
            expand(&e, form, (struct pending){statement->items, NULL}, false, 0);
    }
}
