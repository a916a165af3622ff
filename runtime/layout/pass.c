/* pass.c - run the hooks of the target's passes, in order of rank. */
#include "layout/state.h"

/* Takes the first pass out of a set of them; NULL if it is empty. */
static const struct running_pass *take(const struct assembler *as, uint32_t *set)
{
    if (*set == 0)
        return NULL;
    const struct running_pass *first = &as->layout->passes.all[__builtin_ctz(*set)];
    *set &= *set - 1;
    return first;
}

static void note_hooks(struct passes *passes, const struct pass *pass, uint32_t bit)
{
#define X(hook) passes->with.hook |= pass->hook ? bit : 0;
    PASS_HOOKS(X)
#undef X
}

void passes_start(struct assembler *as)
{
    const struct isa *isa = as->isa;
    struct passes *passes = &as->layout->passes;
    const struct isa_pass *ranked[ISA_MAX_PASSES];
    uint32_t count = isa->count.passes;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = i;
        for (; at > 0 && ranked[at - 1]->pass->rank > isa->passes[i].pass->rank; at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = &isa->passes[i];
    }

    passes->count = count;
    passes->all = arena_array(&as->arena, struct running_pass, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct pass *pass = ranked[i]->pass;
        passes->all[i] = (struct running_pass){pass, arena_alloc(&as->arena, pass->state_size)};
        note_hooks(passes, pass, 1U << i);
    }
    for (uint32_t i = 0; i < count; i++) {
        const struct pass *pass = ranked[i]->pass;
        if (pass->start)
            pass->start(as, passes->all[i].state,
                        pass->parameters ? &isa->arguments[ranked[i]->first_argument] : NULL);
    }
}

void *pass_state(const struct assembler *as, const struct pass *pass)
{
    const struct passes *passes = &as->layout->passes;
    for (uint32_t i = 0; i < passes->count; i++)
        if (passes->all[i].pass == pass)
            return passes->all[i].state;
    return NULL;
}

void passes_option(struct assembler *as, const struct pass *pass, int id, const char *value)
{
    pass->option(as, pass_state(as, pass), id, value);
}

void passes_flag(struct assembler *as, const struct isa_flag *flag)
{
    uint32_t left = as->layout->passes.with.flag;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->flag(as, each->state, flag);
}

void passes_begin(struct assembler *as)
{
    uint32_t left = as->layout->passes.with.begin;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->begin(as, each->state);
}

bool passes_punctuation(struct assembler *as)
{
    uint32_t left = as->layout->passes.with.punctuation;
    for (const struct running_pass *each; (each = take(as, &left));)
        if (each->pass->punctuation(as, each->state))
            return true;
    return false;
}

bool passes_word(struct assembler *as, struct name word)
{
    uint32_t left = as->layout->passes.with.word;
    for (const struct running_pass *each; (each = take(as, &left));)
        if (each->pass->word(as, each->state, word))
            return true;
    return false;
}

bool passes_instruction(struct assembler *as, struct instruction *instruction)
{
    uint32_t left = as->layout->passes.with.instruction;
    for (const struct running_pass *each; (each = take(as, &left));)
        if (each->pass->instruction(as, each->state, instruction))
            return true;
    return false;
}

void passes_emitting(struct assembler *as, const struct instruction *instruction)
{
    uint32_t left = as->layout->passes.with.emitting;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->emitting(as, each->state, instruction);
}

void passes_notable(struct assembler *as, const struct instruction *instruction)
{
    uint32_t left = as->layout->passes.with.notable;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->notable(as, each->state, instruction);
}

void passes_label(struct assembler *as, struct symbol *label)
{
    uint32_t left = as->layout->passes.with.label;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->label(as, each->state, label);
}

struct span passes_section_name(struct assembler *as, struct span name)
{
    uint32_t left = as->layout->passes.with.section_name;
    for (const struct running_pass *each; (each = take(as, &left));)
        name = each->pass->section_name(as, each->state, name);
    return name;
}

void passes_section(struct assembler *as)
{
    uint32_t left = as->layout->passes.with.section;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->section(as, each->state);
}

void passes_flush(struct assembler *as)
{
    as->current->unflushed = false;
    uint32_t left = as->layout->passes.with.flush;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->flush(as, each->state);
}

void passes_prepare(struct assembler *as)
{
    uint32_t left = as->layout->passes.with.prepare;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->prepare(as, each->state);
}

bool passes_settled(struct assembler *as)
{
    bool changed = false;
    uint32_t left = as->layout->passes.with.settled;
    for (const struct running_pass *each; (each = take(as, &left));)
        changed |= each->pass->settled(as, each->state);
    return changed;
}

void passes_finish(struct assembler *as)
{
    uint32_t left = as->layout->passes.with.finish;
    for (const struct running_pass *each; (each = take(as, &left));)
        each->pass->finish(as, each->state);
}

bool passes_out_of_reach(struct assembler *as, const struct reach *reach)
{
    uint32_t left = as->layout->passes.with.out_of_reach;
    for (const struct running_pass *each; (each = take(as, &left));)
        if (each->pass->out_of_reach(as, each->state, reach))
            return true;
    return false;
}
