/* advice.c - the ways out that follow a message about an instruction's operands. */
#include "asm/complain.h"
#include "asm/machine.h"
#include "asm/probe.h"
#include "asm/rewrite.h"
#include "asm/text.h"
#include "isa/lookup.h"
#include "layout/fixup.h"

static bool has_open_form(const struct isa *isa, const struct isa_mnemonic *mnemonic,
                          uint64_t features)
{
    for (unsigned i = 0; i < mnemonic->variant_count; i++) {
        const struct isa_variant *variant = &isa->variants[mnemonic->first_variant + i];
        for (uint32_t j = 0; j < variant->forms.count; j++)
            if (isa_gate_open(isa, variant->gate, features) &&
                isa_gate_open(isa, isa->forms[variant->forms.first + j].gate, features))
                return true;
    }
    return false;
}

/* Whether a cpu with these features, and those that a flag adds, would do better than this one. */
static bool would_help(struct assembler *as, const struct instruction *written, uint64_t features,
                       uint64_t added)
{
    const struct isa *isa = as->isa;
    for (uint64_t left = added; left; left &= left - 1) {
        const struct isa_feature *feature = &isa->features[__builtin_ctzll(left)];
        if ((feature->allowed_on && !(feature->allowed_on & features)) ||
            feature->conflicts & features)
            return false;
    }
    return probe_fits_with(as, written, features | added) ||
           (!has_open_form(isa, written->mnemonic, as->features) &&
            has_open_form(isa, written->mnemonic, features | added));
}

static void list_cpu(struct assembler *as, struct text *names, uint32_t index)
{
    if (as->isa->cpus[index].stands_for == index)
        text_format(&as->arena, names, "%s%s", names->count ? ", " : "",
                    isa_string(as->isa, as->isa->cpus[index].name));
}

static const char *helpful_cpus(struct assembler *as, const struct instruction *written,
                                uint64_t added)
{
    struct text names = {0};
    for (uint32_t i = 0; i < as->isa->count.cpus; i++)
        if (would_help(as, written, as->isa->cpus[i].features, added))
            list_cpu(as, &names, i);
    return names.count ? text_string(&as->arena, &names) : NULL;
}

const char *advice_cpus_with_name(struct assembler *as, unsigned set, struct span name)
{
    struct text names = {0};
    for (uint32_t i = 0; i < as->isa->count.cpus; i++)
        if (isa_find_constant(as->isa, set, name_from(name), as->isa->cpus[i].features))
            list_cpu(as, &names, i);
    return names.count ? text_string(&as->arena, &names) : NULL;
}

void advise_of_cpus(struct assembler *as, const struct instruction *written, uint64_t missing)
{
    const struct isa *isa = as->isa;
    const struct isa_flag *flag = NULL;
    for (uint32_t i = 0; i < isa->count.flags && !flag; i++)
        flag = isa->flags[i].features & missing ? &isa->flags[i] : NULL;
    const char *cpus = helpful_cpus(as, written, 0);
    if (flag && would_help(as, written, as->features, flag->features))
        diag_help(&as->diag, "pass -%s%s%s", isa_string(isa, flag->name),
                  cpus ? ", or choose one of these cpus: " : "", cpus ? cpus : "");
    else if (cpus)
        diag_help(&as->diag, "choose one of these cpus: %s", cpus);
    else if (flag && (cpus = helpful_cpus(as, written, flag->features)))
        diag_help(&as->diag, "pass -%s, and choose one of these cpus: %s",
                  isa_string(isa, flag->name), cpus);
}

void advise_of_other_readers(struct assembler *as, const struct instruction *written,
                             struct span name)
{
    const struct isa *isa = as->isa;
    struct instruction trial = *written;
    struct argument *last = &trial.arguments[trial.count - 1];
    struct text others = {0};
    for (trial.mnemonic = isa->mnemonics; trial.mnemonic < isa->mnemonics + isa->count.mnemonics;
         trial.mnemonic++) {
        unsigned set = trial.mnemonic->names;
        const struct isa_name *row = set ? machine_find_constant(as, set, name_from(name)) : NULL;
        *last =
            (struct argument){expression_constant(row ? row->value : 0), .class = CLASS_CONSTANT};
        if (row && probe_fits(as, &trial))
            text_format(&as->arena, &others, "%s'%s'", others.count ? ", " : "",
                        isa_string(isa, trial.mnemonic->name));
    }
    if (others.count)
        diag_help(&as->diag, "it is reached by %s", text_string(&as->arena, &others));
    else
        complain_offer_name(as, written->mnemonic->names, name);
}

static void offer_fewer_suffixes(struct assembler *as, const struct instruction *written)
{
    struct text spare = {0};
    for (unsigned i = written->mnemonic->suffix != 0; i < written->suffix_count; i++) {
        struct instruction trial = *written;
        trial.suffixes[i] = trial.suffixes[--trial.suffix_count];
        if (probe_fits(as, &trial) && (i == 0 || written->suffixes[i] != written->suffixes[i - 1]))
            text_format(&as->arena, &spare, "%s'.%s'", spare.count ? " or " : "",
                        machine_suffix_name(as, written->suffixes[i]));
    }
    if (spare.count)
        diag_note(&as->diag, NOWHERE, "these operands would fit without %s",
                  text_string(&as->arena, &spare));
}

static void offer_rewriting(struct assembler *as, const struct instruction *written)
{
    struct instruction trial = *written;
    trial.exact = false;
    if (!written->exact || !probe_fits(as, &trial))
        return;
    char first = *fixup_written(as, written->where).text;
    if (strchr(isa_string(as->isa, as->isa->settings.exact_prefix), first))
        diag_help(&as->diag, "without the leading '%c' the assembler rewrites it to fit", first);
    else
        diag_help(&as->diag, "the assembler could rewrite it to fit, but a directive or an option "
                             "has turned that off");
}

const struct isa_step *advice_next_hint(const struct assembler *as,
                                        const struct instruction *written,
                                        const struct isa_step *after)
{
    const struct isa_rule *rule = rewrite_rule(as, written, RULE_HINT);
    if (!rule)
        return NULL;
    const struct isa_step *first = &as->isa->steps[rule->steps.first];
    struct sequence sequence;
    for (const struct isa_step *step = after ? after + 1 : first; step < first + rule->steps.count;
         step++)
        if (rewrite_step(as, written, step, &sequence))
            return step;
    return NULL;
}

void advise_of_operands(struct assembler *as, const struct instruction *written)
{
    offer_fewer_suffixes(as, written);
    offer_rewriting(as, written);
    for (const struct isa_step *step = NULL; (step = advice_next_hint(as, written, step));) {
        struct sequence sequence;
        if (step->text)
            diag_help(&as->diag, "%s", isa_string(as->isa, step->text));
        else if (rewrite_step(as, written, step, &sequence))
            diag_help(&as->diag, "try '%s'", instruction_text(as, &sequence.items[0]));
    }
}
