/* feature.c - what one assembler can choose at run time: features, cpus and their flags. */
#include "resolve/feature.h"

#include "resolve/rows.h"
#include "resolve/statements.h"

#include <inttypes.h>

uint64_t feature_bit(struct resolver *r, const struct node *name)
{
    const struct declared *feature = declared_need(r, &r->features, name, "feature");
    return feature ? 1ULL << feature->index : 0;
}

uint64_t feature_mask(struct resolver *r, const struct node *clauses, enum node_kind kind)
{
    uint64_t mask = 0;
    clause_each (name, clauses, kind)
        mask |= feature_bit(r, name);
    return mask;
}

/* Those of the features that no cpu has without one of the others. */
static uint64_t implying(const struct resolver *r, uint64_t features, uint64_t others)
{
    uint64_t seen = 0;
    uint64_t seen_without = 0;
    vec_each (cpu, &r->rows.cpus) {
        seen |= cpu->features;
        seen_without |= cpu->features & others ? 0 : cpu->features;
    }
    return features & (others | (seen & ~seen_without));
}

/* Inside `on ARCv2`, `on EM` means EM. */
static uint64_t on_both(struct resolver *r, uint64_t a, uint64_t b, location where)
{
    uint64_t both = implying(r, a, b) | implying(r, b, a);
    vec_each (cpu, &r->rows.cpus)
        if (cpu->features & a && cpu->features & b && !(cpu->features & both))
            resolver_fail(
                r, where,
                "this 'on' is neither within nor apart from the one around it; write 'needs'");
    return both;
}

bool gate_narrow(struct resolver *r, struct isa_gate *gate, const struct node *clauses)
{
    gate->all |= feature_mask(r, clauses, CLAUSE_NEEDS);
    node_each (clause, clauses) {
        if (clause->kind != CLAUSE_ON)
            continue;
        uint64_t any = 0;
        node_each (name, clause->items)
            any |= feature_bit(r, name);
        gate->any = gate->any ? on_both(r, gate->any, any, clause->where) : any;
        if (!gate->any)
            return false;
    }
    return true;
}

uint16_t gate_index(struct resolver *r, struct isa_gate gate)
{
    return (uint16_t)rows_share(r, gates, &gate, 1).first;
}

uint16_t gate_of_item(struct resolver *r)
{
    struct isa_gate gate = {0};
    if (!gate_narrow(r, &gate, r->item->scope.clauses))
        resolver_fail(r, r->item->node->where, "no cpu meets all of this statement's 'on' clauses");
    return gate_index(r, gate);
}

struct meaning {
    int64_t value;
    location where;
    uint16_t gate;
    const struct meaning *earlier;
};

static bool may_hide(const struct resolver *r, struct isa_gate earlier, struct isa_gate later)
{
    bool meet = !earlier.any || earlier.any & later.any;
    vec_each (cpu, &r->rows.cpus)
        meet |= earlier.any & cpu->features && (!later.any || later.any & cpu->features);
    return meet && !(earlier.all & ~later.all);
}

void gate_claim_word(struct resolver *r, const char *key, const struct node *name, uint16_t gate,
                     int64_t value)
{
    enum { MOST_COMPARED = 64 };
    r->meanings.ignore_case = true;
    void **entry = map_entry(r->arena, &r->meanings,
                             name_of(arena_format(r->arena, "%s %s", key, name->text)));
    struct meaning *meaning = arena_new(r->arena, struct meaning);
    *meaning = (struct meaning){value, name->where, gate, *entry};
    *entry = meaning;
    const struct meaning *other = meaning->earlier;
    for (unsigned i = 0; other && i < MOST_COMPARED; i++, other = other->earlier)
        if (other->value != value &&
            may_hide(r, r->rows.gates.items[other->gate], r->rows.gates.items[gate]))
            resolver_clash(r, name->where, other->where, "it is declared here",
                           "'%s' already stands for %#" PRIx64 "; choose another name", name->text,
                           (uint64_t)other->value);
}

/* The two items of an `attribute` clause, or NULL. */
static const struct node *attribute_pair(struct resolver *r, const struct node *clauses,
                                         const char *form)
{
    node_each (clause, clauses)
        if (clause->kind == CLAUSE_ATTRIBUTE &&
            (node_count(clause->items) == 2 ||
             resolver_fail(r, clause->where, "expected %s", form)))
            return clause->items;
    return NULL;
}

void resolve_feature(struct resolver *r, const struct node *statement)
{
    struct isa_feature row = {0};
    const struct node *pair = attribute_pair(r, statement->clauses, "'attribute TAG VALUE'");
    int64_t number;
    if (pair && constant_within(r, pair, 1, INT32_MAX, &number)) {
        row.attribute_tag = (uint32_t)number;
        if (pair->next->kind == NODE_STRING)
            row.attribute_text = rows_string(r, pair->next->text);
        else if (constant_within(r, pair->next, 0, INT32_MAX, &number))
            row.attribute_number = (uint32_t)number;
    }
    node_each (name, statement->items) {
        struct declared *feature = resolver_room(r, r->rows.features.count, 64, "features")
                                       ? declare(r, &r->features, name, "feature")
                                       : NULL;
        if (!feature)
            return;
        feature->clauses = statement->clauses;
        row.name = rows_string(r, name->text);
        rows_add(r, features, row);
    }
}

void resolve_feature_relations(struct resolver *r)
{
    vec_each (feature, &r->features.all) {
        struct isa_feature *row = &r->rows.features.items[(*feature)->index];
        row->allowed_on = feature_mask(r, (*feature)->clauses, CLAUSE_ON);
        row->conflicts = feature_mask(r, (*feature)->clauses, CLAUSE_CONFLICTS);
    }
}

static bool read_cpu_part(struct resolver *r, const struct node *part, struct isa_cpu *row)
{
    int64_t machine;
    int64_t flags;
    if (part->kind != NODE_CALL) {
        row->features |= feature_bit(r, part);
    } else if (strcmp(part->text, "elf") == 0 && node_count(part->items) == 2) {
        if (!constant_within(r, part->items, 0, UINT16_MAX, &machine) ||
            !constant_within(r, part->items->next, 0, UINT32_MAX, &flags))
            return false;
        row->elf_machine = (uint32_t)machine;
        row->elf_flags = (uint32_t)flags;
    } else if (strcmp(part->text, "like") == 0 && node_count(part->items) == 1) {
        const struct declared *other = declared_need(r, &r->cpus, part->items, "cpu");
        if (!other)
            return false;
        *row = r->rows.cpus.items[other->index];
    } else {
        return resolver_fail(r, part->where,
                             "expected a feature, like(CPU) or elf(MACHINE, FLAGS)");
    }
    return true;
}

void resolve_cpu(struct resolver *r, const struct node *statement)
{
    struct isa_cpu row = {0};
    const struct declared *same = NULL;
    if (statement->right->kind == NODE_STRING) {
        if (!(same = declared_need(r, &r->cpus, statement->right, "cpu")))
            return;
        row = r->rows.cpus.items[same->index];
    }
    node_each (part, same ? statement->right->next : statement->right)
        if (!read_cpu_part(r, part, &row))
            return;
    node_each (name, statement->items) {
        const struct declared *cpu = declare(r, &r->cpus, name, "cpu");
        if (!cpu)
            return;
        row.name = rows_string(r, name->text);
        row.stands_for = same ? same->index : cpu->index;
        rows_add(r, cpus, row);
    }
}

void resolve_flag(struct resolver *r, const struct node *statement)
{
    struct isa_flag row = {.cpu = -1};
    clause_each (name, statement->clauses, CLAUSE_SELECTS) {
        const struct declared *cpu =
            name->kind == NODE_STRING ? declared_need(r, &r->cpus, name, "cpu") : NULL;
        if (cpu)
            row.cpu = (int32_t)cpu->index;
        else if (name->kind != NODE_STRING)
            row.features |= feature_bit(r, name);
    }
    node_each (spelling, statement->items) {
        if (!resolver_expect(r, spelling, NODE_STRING, "an option in quotes, such as \"-mfast\""))
            return;
        row.name = rows_string(r, spelling->text + strspn(spelling->text, "-"));
        rows_add(r, flags, row);
    }
}
