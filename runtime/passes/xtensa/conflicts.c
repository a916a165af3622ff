/* conflicts.c - whether operations can be issued together, judged by their effects. */
#include "passes/xtensa/conflicts.h"

#include "isa/lookup.h"

static const struct isa_effect *effect_at(const struct isa *isa,
                                          const struct instruction *instruction, unsigned index)
{
    return &isa->effects[instruction->variant->effects.first + index];
}

static bool argument_access(const struct isa *isa, const struct instruction *instruction,
                            unsigned index, struct access *access)
{
    const struct isa_form *form = &isa->forms[instruction->variant->forms.first];
    if (index >= instruction->count || instruction->arguments[index].class != CLASS_REGISTER)
        return false;
    access->file = instruction->arguments[index].file;
    access->first = instruction->arguments[index].value.number;
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        if (placement->argument == index && isa->operands[placement->operand].group > 1)
            access->count = isa->operands[placement->operand].group;
    }
    return true;
}

static bool effect_access(const struct isa *isa, const struct instruction *instruction,
                          const struct isa_effect *effect, struct access *access)
{
    *access =
        (struct access){NULL, effect->resource, effect->number, 1, effect->reads, effect->writes};
    if (effect->kind == EFFECT_RESOURCE)
        access->resource = &isa->resources[effect->resource];
    return effect->kind != EFFECT_ARGUMENT ||
           argument_access(isa, instruction, effect->number, access);
}

/* The declared effects come first, then a read of each register argument that has none. */
void conflicts_survey(struct assembler *as, const struct instruction *instruction,
                      struct footprint *footprint)
{
    const struct isa *isa = as->isa;
    uint32_t count = instruction->variant->effects.count;
    unsigned declared = 0;
    footprint->instruction = instruction;
    footprint->accesses.count = 0;
    vec_reserve(&as->arena, &footprint->accesses, count + instruction->count);
    struct access *next = footprint->accesses.items;
    for (uint32_t i = 0; i < count; i++) {
        const struct isa_effect *effect = effect_at(isa, instruction, i);
        declared |= effect->kind == EFFECT_ARGUMENT ? 1U << effect->number : 0;
        if (effect_access(isa, instruction, effect, next))
            next++;
    }
    for (unsigned i = 0; i < instruction->count; i++) {
        *next = (struct access){.count = 1, .reads = true};
        if (!(declared >> i & 1) && argument_access(isa, instruction, i, next))
            next++;
    }
    footprint->accesses.count = (uint32_t)(next - footprint->accesses.items);
}

static bool overlap(const struct access *a, const struct access *b)
{
    if (a->resource || b->resource)
        return a->resource == b->resource && a->resource->kind != RESOURCE_UNIT &&
               !a->resource->shared;
    return a->file == b->file && a->first < b->first + b->count && b->first < a->first + a->count;
}

static bool are_volatile_together(const struct access *a, const struct access *b)
{
    return a->resource && b->resource && a->resource->is_volatile && b->resource->is_volatile &&
           a->resource->number == b->resource->number;
}

static const char *name_of_access(const struct isa *isa, const struct access *a,
                                  const struct access *b)
{
    if (a->resource)
        return isa_string(isa, a->resource->name);
    return isa_register_name(isa, a->file, a->first > b->first ? a->first : b->first);
}

static const char *written_name(struct assembler *as, const struct instruction *instruction)
{
    return arena_copy(&as->arena, fixup_written(as, instruction->where));
}

static enum conflict compare(struct assembler *as, const struct instruction *first,
                             const struct access *a, const struct instruction *second,
                             const struct access *b)
{
    bool is_volatile = are_volatile_together(a, b);
    if (!is_volatile && (!overlap(a, b) || (!a->writes && !b->writes)))
        return CONFLICT_NONE;
    if (!is_volatile && !(a->writes && b->writes))
        return CONFLICT_READ;
    if (is_volatile)
        diag_error(&as->diag, second->where,
                   "'%s' and '%s' cannot share a bundle: both use volatile ports of one class, "
                   "'%s' and '%s'",
                   written_name(as, first), written_name(as, second), name_of_access(as->isa, a, b),
                   name_of_access(as->isa, b, a));
    else
        diag_error(&as->diag, second->where,
                   "'%s' and '%s' cannot share a bundle: both write the same %s, '%s'",
                   written_name(as, first), written_name(as, second),
                   !a->resource                          ? "register"
                   : a->resource->kind == RESOURCE_STATE ? "state"
                                                         : "port",
                   name_of_access(as->isa, a, b));
    return CONFLICT_ERROR;
}

enum conflict conflicts_between(struct assembler *as, const struct footprint *first,
                                const struct footprint *second)
{
    enum conflict worst = CONFLICT_NONE;
    vec_each (a, &first->accesses)
        vec_each (b, &second->accesses) {
            enum conflict conflict = compare(as, first->instruction, a, second->instruction, b);
            if (conflict == CONFLICT_ERROR)
                return conflict;
            worst = conflict > worst ? conflict : worst;
        }
    return worst;
}

static bool written_argument(const struct isa *isa, const struct instruction *instruction,
                             unsigned index, struct access *access)
{
    const struct isa_effect *effect = effect_at(isa, instruction, index);
    return effect->kind == EFFECT_ARGUMENT && effect->writes &&
           effect_access(isa, instruction, effect, access);
}

bool conflicts_within(struct assembler *as, const struct instruction *instruction)
{
    struct access a;
    struct access b;
    for (unsigned i = 1; i < instruction->variant->effects.count; i++) {
        if (!written_argument(as->isa, instruction, i, &a))
            continue;
        for (unsigned j = 0; j < i; j++) {
            if (written_argument(as->isa, instruction, j, &b) && overlap(&a, &b)) {
                diag_error(&as->diag, instruction->where,
                           "'%s' would write register '%s' twice; its results need different "
                           "registers",
                           written_name(as, instruction), name_of_access(as->isa, &a, &b));
                return true;
            }
        }
    }
    return false;
}

static unsigned uses_of(const struct isa *isa, const struct instruction *const *operations,
                        unsigned count, const struct isa_effect *use)
{
    unsigned uses = 0;
    for (unsigned i = 0; i < count; i++) {
        for (unsigned j = 0; operations[i] && j < operations[i]->variant->effects.count; j++) {
            const struct isa_effect *effect = effect_at(isa, operations[i], j);
            uses += effect->kind == EFFECT_RESOURCE && effect->resource == use->resource &&
                    effect->number == use->number;
        }
    }
    return uses;
}

bool conflicts_over_units(struct assembler *as, const struct instruction *const *operations,
                          unsigned count)
{
    const struct isa *isa = as->isa;
    for (unsigned i = 1; i < count; i++) {
        for (unsigned j = 0; operations[i] && j < operations[i]->variant->effects.count; j++) {
            const struct isa_effect *use = effect_at(isa, operations[i], j);
            const struct isa_resource *unit =
                use->kind == EFFECT_RESOURCE ? &isa->resources[use->resource] : NULL;
            if (unit && unit->kind == RESOURCE_UNIT &&
                uses_of(isa, operations, i, use) >= unit->number) {
                diag_error(&as->diag, operations[i]->where,
                           "'%s' needs unit '%s' in stage %u, but the core has %u of them and this "
                           "bundle already uses %s",
                           written_name(as, operations[i]), isa_string(isa, unit->name),
                           use->number, unit->number, unit->number == 1 ? "it" : "them");
                return true;
            }
        }
    }
    return false;
}

bool conflicts_writes(const struct isa *isa, const struct instruction *instruction, unsigned file,
                      unsigned number)
{
    struct access wanted = {.file = file, .first = number, .count = 1};
    struct access access;
    for (unsigned i = 0; i < instruction->variant->effects.count; i++)
        if (effect_access(isa, instruction, effect_at(isa, instruction, i), &access) &&
            access.writes && overlap(&access, &wanted))
            return true;
    return false;
}
