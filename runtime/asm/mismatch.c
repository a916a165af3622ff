/* mismatch.c - find the form that an instruction came nearest to, and say what stood in the way. */
#include "asm/complain.h"
#include "asm/machine.h"
#include "asm/match.h"
#include "asm/rewrite.h"
#include "asm/term.h"
#include "asm/text.h"
#include "isa/describe.h"
#include "isa/lookup.h"
#include "layout/fixup.h"
#include "syntax/parse.h"

/* What each kind of fault adds to a form's distance from the instruction. */
enum {
    COST_VALUE = 4,
    COST_REPEAT = 5,
    COST_SUFFIX = 6,
    COST_CLASS = 7,
    COST_CPU = 3,
    COST_HOPELESS = 1000,
    MOST_FORMS_SHOWN = 8,
};

struct verdict {
    unsigned cost;
    const struct isa_placement *placement; /* of the first argument at fault, or NULL */
    const struct isa_form *form;
    const struct addition *addition;
    struct argument argument;
    struct argument earlier; /* the one that it must repeat */
    unsigned value_number;   /* its place among the values, from 1 */
    struct isa_gate shut;    /* what the cpu lacks */
    bool suffixes_wrong;
};

struct inquiry {
    struct assembler *as;
    const struct instruction *written;
    struct span name;
    struct verdict best;
    bool cpu_has_it;         /* in some form */
    struct isa_gate shut;    /* over all the forms that it does not have */
    unsigned suffixes_taken; /* a bit for each written suffix that some form takes */
    VEC(const char *) forms;
};

static unsigned argument_cost(const struct isa *isa, const struct instruction *instruction,
                              const struct isa_form *form, const struct isa_placement *placement)
{
    unsigned class = instruction->arguments[placement->argument].class;
    unsigned accepted = form->accepts >> 4 * placement->argument & 15;
    struct isa_word word = {0};
    uint16_t unknown = 0;
    if (class & accepted && match_argument(isa, instruction, placement, &word, &unknown))
        return 0;
    if ((class | accepted) & CLASS_PUNCTUATION)
        return COST_HOPELESS;
    const struct isa_operand *operand = &isa->operands[placement->operand];
    if ((class == CLASS_REGISTER) != (accepted == CLASS_REGISTER))
        return COST_CLASS;
    return operand->kind == OPERAND_SAME ? COST_REPEAT : COST_VALUE;
}

static void note_shut(const struct assembler *as, unsigned gate, struct isa_gate *shut)
{
    const struct isa_gate *row = &as->isa->gates[gate];
    if (row->any && !(row->any & as->features))
        shut->any = row->any;
    shut->all |= row->all & ~as->features;
}

static int64_t reach_of(const struct isa *isa, const struct isa_placement *placement)
{
    const struct isa_operand *operand = placement ? &isa->operands[placement->operand] : NULL;
    return operand && !operand->symbolic_only ? operand->max - operand->min : 0;
}

static void list_form(struct inquiry *inquiry, const struct isa_form *form)
{
    const char *text = describe_form(&inquiry->as->arena, inquiry->as->isa, form);
    vec_each (known, &inquiry->forms)
        if (strcmp(*known, text) == 0)
            return;
    vec_push(&inquiry->as->arena, &inquiry->forms, text);
}

static void judge_form(struct inquiry *inquiry, const struct instruction *instruction,
                       const struct isa_variant *variant, const struct isa_form *form,
                       const struct addition *addition)
{
    struct assembler *as = inquiry->as;
    const struct isa *isa = as->isa;
    struct verdict verdict = {.form = form, .addition = addition};
    note_shut(as, variant->gate, &verdict.shut);
    note_shut(as, form->gate, &verdict.shut);
    bool shut = verdict.shut.any || verdict.shut.all;
    inquiry->cpu_has_it |= !shut;
    inquiry->shut.any |= verdict.shut.any;
    inquiry->shut.all |= verdict.shut.all;
    if (!shut && instruction == inquiry->written && inquiry->forms.count <= MOST_FORMS_SHOWN)
        list_form(inquiry, form);
    if (!shut && instruction == inquiry->written)
        inquiry->suffixes_taken |= match_some_suffixes(as, instruction, form);
    if (form->argument_count != instruction->count)
        return;

    unsigned values = 0;
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        unsigned cost = argument_cost(isa, instruction, form, placement);
        values += instruction->arguments[placement->argument].class != CLASS_PUNCTUATION;
        if (cost && !verdict.placement) {
            verdict.placement = placement;
            verdict.argument = instruction->arguments[placement->argument];
            verdict.value_number = values;
            if (isa->operands[placement->operand].kind == OPERAND_SAME)
                verdict.earlier = instruction->arguments[isa->operands[placement->operand].min];
        }
        verdict.cost += cost;
        i += placement->continues;
    }
    struct isa_word word = {0};
    uint32_t traits = 0;
    verdict.suffixes_wrong = !match_suffixes(as, instruction, form, addition, &word, &traits);
    verdict.cost += verdict.suffixes_wrong ? COST_SUFFIX : 0;
    if (!verdict.cost && !shut && term_holds(as, instruction, form->condition))
        return; /* a step that its own condition rules out */
    if (shut)
        verdict.cost = verdict.cost ? COST_HOPELESS : COST_CPU;
    if (verdict.cost < inquiry->best.cost ||
        (verdict.cost == inquiry->best.cost &&
         reach_of(isa, verdict.placement) > reach_of(isa, inquiry->best.placement)))
        inquiry->best = verdict;
}

static void judge_variant(struct inquiry *inquiry, const struct instruction *instruction,
                          const struct isa_variant *variant, const struct addition *addition)
{
    for (uint32_t i = 0; i < variant->forms.count; i++)
        judge_form(inquiry, instruction, variant,
                   &inquiry->as->isa->forms[variant->forms.first + i], addition);
}

static void judge_forms(struct inquiry *inquiry, const struct instruction *instruction)
{
    const struct isa_mnemonic *mnemonic = instruction->mnemonic;
    for (unsigned i = 0; i < mnemonic->variant_count; i++)
        judge_variant(inquiry, instruction,
                      &inquiry->as->isa->variants[mnemonic->first_variant + i], NULL);
    for (const struct addition *added = instruction->additions; added; added = added->next)
        judge_variant(inquiry, instruction, &added->variant, added);
}

/* The instructions that rules would put in its place are what the user can reach, too. */
static void judge_steps(struct inquiry *inquiry, enum isa_rule_kind kind)
{
    const struct assembler *as = inquiry->as;
    const struct isa_rule *rule = rewrite_rule(as, inquiry->written, kind);
    for (uint32_t i = 0; rule && i < rule->steps.count; i++) {
        const struct isa_step *step = &as->isa->steps[rule->steps.first + i];
        struct instruction member;
        if (step->templates.count == 1 && term_holds(as, inquiry->written, step->condition) &&
            rewrite_member(as, inquiry->written, &as->isa->templates[step->templates.first],
                           &member))
            judge_forms(inquiry, &member);
    }
}

/* ---- Messages ---- */

static void report_cpu(struct inquiry *inquiry, struct isa_gate shut, const char *what)
{
    struct assembler *as = inquiry->as;
    const struct isa *isa = as->isa;
    diag_error(&as->diag, inquiry->written->where, "%s has no %s'%.*s'; it needs %s%s%s",
               machine_name(as), what, TEXT_OF(inquiry->name),
               describe_features(&as->arena, isa, shut.any, "or"),
               shut.any && shut.all ? ", with " : "",
               describe_features(&as->arena, isa, shut.all, shut.any ? "and" : "or"));
    for (uint32_t i = 0; i < isa->count.flags && !shut.any; i++) {
        if (isa->flags[i].features & shut.all) {
            diag_help(&as->diag, "choose a cpu that has it, or pass -%s",
                      isa_string(isa, isa->flags[i].name));
            return;
        }
    }
}

static void report_symbolic(struct inquiry *inquiry, const struct isa_operand *operand)
{
    struct assembler *as = inquiry->as;
    const struct argument *argument = &inquiry->best.argument;
    unsigned modifier = argument->value.modifier;
    if (modifier) {
        diag_error(&as->diag, argument->value.where, "operand %u of '%.*s' cannot take '@%s'",
                   inquiry->best.value_number, TEXT_OF(inquiry->name),
                   isa_string(as->isa, as->isa->modifiers[modifier].name));
        return;
    }
    const char *what =
        arena_format(&as->arena, "operand %u of '%.*s' (%s)", inquiry->best.value_number,
                     TEXT_OF(inquiry->name), describe_operand(&as->arena, as->isa, operand));
    struct expression value = argument->value;
    if (parse_require_constant(as, &value, what))
        diag_error(&as->diag, value.where, "%s must be a plain constant", what);
}

static void report_argument(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct verdict *best = &inquiry->best;
    const struct isa_operand *operand = &as->isa->operands[best->placement->operand];
    bool wants_register =
        (best->form->accepts >> 4 * best->placement->argument & 15) == CLASS_REGISTER;
    if (best->argument.class == CLASS_SYMBOLIC && !wants_register &&
        operand->kind != OPERAND_SAME) {
        report_symbolic(inquiry, operand);
        return;
    }
    diag_error(
        &as->diag, best->argument.value.where, "operand %u of '%.*s' is %s, but %s must be %s",
        best->value_number, TEXT_OF(inquiry->name), argument_text(as, &best->argument),
        wants_register && !as->machine->cpu ? arena_format(&as->arena, "on %s it", machine_name(as))
                                            : "it",
        best->earlier.class ? arena_format(&as->arena, "%s again, as the two share one field",
                                           argument_text(as, &best->earlier))
                            : describe_operand(&as->arena, as->isa, operand));
    if (operand->kind == OPERAND_REGISTER && best->argument.value.op == OP_SYMBOL)
        complain_offer_name(as, operand->file, symbol_name(best->argument.value.left));
}

/* For a mnemonic such as `rsr a2, sar`, whose aliases pick an instruction by the last operand. */
static void report_name(struct inquiry *inquiry, const struct argument *argument)
{
    struct assembler *as = inquiry->as;
    const char *text = argument_text(as, argument);
    diag_error(&as->diag, argument->value.where, "%s has no register %s that '%.*s' can reach",
               machine_name(as), text, TEXT_OF(inquiry->name));
    if (argument->class == CLASS_SYMBOLIC)
        complain_offer_name(as, inquiry->written->mnemonic->names, span_of(text));
}

/* The mnemonic as written, without its suffixes. */
static struct span stem_of(const struct inquiry *inquiry)
{
    struct span stem = inquiry->name;
    const char *dot =
        inquiry->as->isa->settings.suffixes ? memchr(stem.text, '.', stem.length) : NULL;
    return (struct span){stem.text, dot ? (size_t)(dot - stem.text) : stem.length};
}

/* Returns false if each suffix suits some form, and the fault lies in their company. */
static bool report_foreign_suffix(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct instruction *written = inquiry->written;
    for (unsigned i = 0; i < written->suffix_count && inquiry->forms.count; i++) {
        if (!(inquiry->suffixes_taken >> i & 1)) {
            diag_error(&as->diag, written->where, "on %s '%.*s' takes no suffix '.%s'",
                       machine_name(as), TEXT_OF(stem_of(inquiry)),
                       machine_suffix_name(as, written->suffixes[i]));
            return true;
        }
    }
    return false;
}

static void show_forms(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    struct span stem = stem_of(inquiry);
    for (uint32_t i = 0; i < inquiry->forms.count && i < MOST_FORMS_SHOWN; i++)
        diag_note(&as->diag, NOWHERE, "%s %.*s%s%s", i ? "or" : "it is written", TEXT_OF(stem),
                  inquiry->forms.items[i],
                  i + 1 == MOST_FORMS_SHOWN && i + 1 < inquiry->forms.count ? ", among others"
                                                                            : "");
}

static void offer_hints(struct assembler *as, const struct instruction *written)
{
    const struct isa_rule *rule = rewrite_rule(as, written, RULE_HINT);
    for (uint32_t i = 0; rule && i < rule->steps.count; i++) {
        const struct isa_step *step = &as->isa->steps[rule->steps.first + i];
        struct sequence sequence;
        if (!rewrite_step(as, written, step, &sequence))
            continue;
        if (step->text)
            diag_help(&as->diag, "%s", isa_string(as->isa, step->text));
        else
            diag_help(&as->diag, "try '%s'", instruction_text(as, &sequence.items[0]));
    }
}

void complain_of_operands(struct assembler *as, const struct instruction *written)
{
    struct inquiry inquiry = {as, written, fixup_written(as, written->where),
                              .best.cost = COST_HOPELESS};
    const struct verdict *best = &inquiry.best;
    judge_forms(&inquiry, written);
    judge_steps(&inquiry, RULE_ALIAS);
    if (!written->exact)
        judge_steps(&inquiry, RULE_CHOOSE);

    bool found = best->cost < COST_HOPELESS;
    if (found && (best->shut.any || best->shut.all)) {
        report_cpu(&inquiry, best->shut, inquiry.cpu_has_it ? "such form of " : "instruction ");
    } else if (!inquiry.cpu_has_it && (inquiry.shut.any || inquiry.shut.all)) {
        report_cpu(&inquiry, inquiry.shut, "instruction ");
    } else if (found && best->placement) {
        report_argument(&inquiry);
    } else if (!found && written->mnemonic->names && !written->mnemonic->variant_count &&
               written->count > 1) {
        report_name(&inquiry, &written->arguments[written->count - 1]);
    } else if (!report_foreign_suffix(&inquiry)) {
        diag_error(&as->diag, written->where,
                   found && best->suffixes_wrong
                       ? "'%.*s' does not take these suffixes with these operands"
                       : "these operands fit no form of '%.*s'",
                   TEXT_OF(inquiry.name));
        show_forms(&inquiry);
    }
    if (written->additions)
        diag_note(&as->diag, written->additions->where, "it is declared here as %s",
                  written->additions->declaration);
    offer_hints(as, written);
}
