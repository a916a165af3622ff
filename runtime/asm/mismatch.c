/* mismatch.c - find the form that an instruction came nearest to, and say what stood in the way. */
#include "asm/complain.h"
#include "asm/machine.h"
#include "asm/match.h"
#include "asm/probe.h"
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
    MOST_SUFFIXES_SHOWN = 12,
};

struct verdict {
    unsigned cost;
    const struct isa_placement *placement; /* of the first argument at fault, or NULL */
    const struct isa_form *form;
    unsigned index;       /* of that argument as written */
    unsigned earlier;     /* and of the one that it must repeat */
    struct isa_gate shut; /* what the cpu lacks */
    bool suffixes_wrong;
    bool is_own; /* the form is one of the written mnemonic */
};

struct inquiry {
    struct assembler *as;
    struct instruction written;
    const struct isa_template *template; /* that made the instruction being judged, or NULL */
    struct span name;
    struct verdict best;
    bool cpu_has_it;        /* in some form */
    struct isa_gate shut;   /* over all the forms that it does not have */
    uint16_t trailer_takes; /* a bit for each argument that some form has in a trailer */
    VEC(const struct isa_form *) forms; /* that the cpu has */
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
    if (class == CLASS_SYMBOLIC && operand->kind == OPERAND_IMMEDIATE &&
        operand->min == operand->max)
        return COST_CLASS + 1; /* it is more likely a misspelt register than that one number */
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

/* The written argument that one of the instruction being judged comes from. */
static unsigned origin_of(const struct inquiry *inquiry, unsigned index)
{
    const struct isa *isa = inquiry->as->isa;
    if (!inquiry->template)
        return index;
    const struct isa_source *source = &isa->sources[inquiry->template->sources.first + index];
    if (source->kind == SOURCE_COPY || source->kind == SOURCE_LITERAL)
        return source->number;
    if (source->kind == SOURCE_COMPUTED)
        for (const struct isa_term *term = &isa->terms[source->number]; term->kind != TERM_END;
             term++)
            if (term->kind == TERM_ARGUMENT)
                return (unsigned)term->number;
    return ISA_MAX_ARGUMENTS;
}

static void judge_arguments(struct inquiry *inquiry, const struct instruction *instruction,
                            struct verdict *verdict)
{
    const struct isa *isa = inquiry->as->isa;
    const struct isa_form *form = verdict->form;
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        const struct isa_operand *operand = &isa->operands[placement->operand];
        unsigned cost = argument_cost(isa, instruction, form, placement);
        unsigned index = origin_of(inquiry, placement->argument);
        inquiry->trailer_takes |= (placement->offset != 0) << index;
        if (cost && !verdict->placement) {
            verdict->placement = placement;
            verdict->index = index;
            verdict->earlier =
                operand->kind == OPERAND_SAME ? origin_of(inquiry, (unsigned)operand->min) : index;
            /* A fault in what a rule supplies is none of the writer's. */
            if (index == ISA_MAX_ARGUMENTS || verdict->earlier == ISA_MAX_ARGUMENTS)
                cost = COST_HOPELESS;
        }
        verdict->cost += cost;
        i += placement->continues;
    }
}

static void judge_form(struct inquiry *inquiry, const struct instruction *instruction,
                       const struct isa_variant *variant, const struct isa_form *form,
                       const struct addition *addition)
{
    struct assembler *as = inquiry->as;
    const struct isa *isa = as->isa;
    struct verdict verdict = {.form = form, .is_own = !inquiry->template};
    note_shut(as, variant->gate, &verdict.shut);
    note_shut(as, form->gate, &verdict.shut);
    bool shut = verdict.shut.any || verdict.shut.all;
    inquiry->cpu_has_it |= !shut;
    inquiry->shut.any |= verdict.shut.any;
    inquiry->shut.all |= verdict.shut.all;
    if (!shut)
        vec_push(&as->arena, &inquiry->forms, form);
    if (form->argument_count != instruction->count)
        return;

    judge_arguments(inquiry, instruction, &verdict);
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
    const struct instruction *written = &inquiry->written;
    const struct isa_rule *rule = rewrite_rule(as, written, kind);
    for (uint32_t i = 0; rule && i < rule->steps.count; i++) {
        const struct isa_step *step = &as->isa->steps[rule->steps.first + i];
        struct instruction member;
        inquiry->template = &as->isa->templates[step->templates.first];
        if (step->templates.count == 1 && term_holds(as, written, step->condition) &&
            rewrite_member(as, written, inquiry->template, &member))
            judge_forms(inquiry, &member);
    }
}

/* Where no register can stand its name is read as a symbol's, but hardly meant so. */
static void recognise_registers(const struct assembler *as, struct instruction *written)
{
    for (struct argument *each = written->arguments; each < written->arguments + written->count;
         each++) {
        const struct expression *value = &each->value;
        if (each->class != CLASS_SYMBOLIC || each->forced || value->op != OP_SYMBOL ||
            value->number || value->modifier || value->left->kind != SYMBOL_UNDEFINED)
            continue;
        const struct isa_name *row = machine_find_register(as, name_from(symbol_name(value->left)));
        if (row)
            *each =
                (struct argument){{.number = row->value, .op = OP_CONSTANT, .where = value->where},
                                  CLASS_REGISTER,
                                  .file = row->set};
    }
}

/* ---- Messages ---- */

static void report_cpu(struct inquiry *inquiry, struct isa_gate shut, const char *what)
{
    struct assembler *as = inquiry->as;
    const struct isa *isa = as->isa;
    diag_error(&as->diag, inquiry->written.where, "%s has no %s'%.*s'; it needs %s%s%s",
               machine_name(as), what, TEXT_OF(inquiry->name),
               describe_features(&as->arena, isa, shut.any, "or"),
               shut.any && shut.all ? ", with " : "",
               describe_features(&as->arena, isa, shut.all, shut.any ? "and" : "or"));
    advise_of_cpus(as, &inquiry->written, shut.all);
}

/* "operand 2 of 'add'", where signs do not count. */
static const char *operand_title(const struct inquiry *inquiry, unsigned index)
{
    unsigned number = 0;
    for (unsigned i = 0; i <= index; i++)
        number += inquiry->written.arguments[i].class != CLASS_PUNCTUATION;
    return arena_format(&inquiry->as->arena, "operand %u of '%.*s'", number,
                        TEXT_OF(inquiry->name));
}

static void report_symbolic(struct inquiry *inquiry, const struct argument *argument,
                            const char *title)
{
    struct assembler *as = inquiry->as;
    struct expression value = argument->value;
    if (value.modifier)
        diag_error(&as->diag, value.where, "%s cannot take '%s'", title,
                   describe_modified(&as->arena, as->isa, value.modifier, ""));
    else if (parse_require_constant(as, &value, title))
        diag_error(&as->diag, value.where, "%s must be a plain constant", title);
}

static const char *what_fits(struct inquiry *inquiry, const struct isa_operand *operand)
{
    struct assembler *as = inquiry->as;
    const struct verdict *best = &inquiry->best;
    const struct argument *arguments = inquiry->written.arguments;
    if (operand->kind == OPERAND_SAME)
        return arena_format(&as->arena, "%s again, as the two share one field",
                            argument_text(as, &arguments[best->earlier]));
    if (operand->base && arguments[best->index].class == CLASS_REGISTER)
        return "a label";
    const char *found = probe_argument(as, &inquiry->written, best->index, operand);
    return found ? found : describe_operand(&as->arena, as->isa, operand);
}

static void report_argument(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct verdict *best = &inquiry->best;
    const struct argument *argument = &inquiry->written.arguments[best->index];
    const struct isa_operand *operand = &as->isa->operands[best->placement->operand];
    const char *title = operand_title(inquiry, best->index);
    bool wants_register = operand->kind == OPERAND_REGISTER;
    bool trailer_is_taken = best->form->trailer && inquiry->trailer_takes >> best->index & 1 &&
                            argument->class != CLASS_REGISTER && !best->placement->offset;
    if (argument->class == CLASS_SYMBOLIC && operand->kind == OPERAND_IMMEDIATE &&
        (argument->value.modifier ||
         !(trailer_is_taken || advice_next_hint(as, &inquiry->written, NULL)))) {
        report_symbolic(inquiry, argument, title);
        return;
    }
    bool names_core = wants_register && argument->class == CLASS_SYMBOLIC;
    diag_error(&as->diag, argument->value.where, "%s is %s%s, but %s must be %s", title,
               argument->class == CLASS_REGISTER && operand->kind == OPERAND_IMMEDIATE
                   ? "the register "
                   : "",
               argument_text(as, argument),
               names_core ? arena_format(&as->arena, "on %s it", machine_name(as)) : "it",
               what_fits(inquiry, operand));
    if (trailer_is_taken)
        diag_note(&as->diag, NOWHERE,
                  "an instruction has one long immediate, and another operand needs it");
    if (wants_register && argument->value.op == OP_SYMBOL)
        complain_offer_name(as, operand->file, symbol_name(argument->value.left));
}

/* For a mnemonic such as `rsr a2, sar`, whose aliases pick `rsr.sar` by the last operand. */
static void report_name(struct inquiry *inquiry, const struct argument *argument)
{
    struct assembler *as = inquiry->as;
    location where = argument->value.where;
    struct span word = argument_word(as, argument);
    if (!word.length || scan_is(as, *word.text, CHARACTER_DIGIT) ||
        (argument->class == CLASS_SYMBOLIC && argument->value.number))
        word = span_of(argument_text(as, argument));
    const char *joined = arena_format(
        &as->arena, "%s.%.*s", isa_string(as->isa, inquiry->written.mnemonic->name), TEXT_OF(word));
    const char *what = arena_format(&as->arena, "register '%.*s'", TEXT_OF(word));
    if (complain_of_absence(as, isa_find_mnemonic(as->isa, name_of(joined)), where, what))
        return;
    diag_error(&as->diag, where, "%s has no %s that '%.*s' can reach", machine_name(as), what,
               TEXT_OF(inquiry->name));
    advise_of_other_readers(as, &inquiry->written, word);
}

static bool some_form_takes(const struct inquiry *inquiry, unsigned suffix)
{
    vec_each (form, &inquiry->forms)
        if (match_takes_suffix(inquiry->as, *form, suffix))
            return true;
    return false;
}

static void list_suffixes(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    struct text text = {0};
    unsigned shown = 0;
    for (unsigned i = 1; i < as->isa->count.suffixes && shown <= MOST_SUFFIXES_SHOWN; i++)
        if (some_form_takes(inquiry, i) && shown++ < MOST_SUFFIXES_SHOWN)
            text_format(&as->arena, &text, " .%s", machine_suffix_name(as, i));
    if (shown && !inquiry->written.additions)
        diag_note(&as->diag, NOWHERE, "it takes%s%s", text_string(&as->arena, &text),
                  shown > MOST_SUFFIXES_SHOWN ? " and more" : "");
}

/* Returns false if each suffix suits some form, and the fault lies in their company. */
static bool report_foreign_suffix(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct instruction *written = &inquiry->written;
    for (unsigned i = 0; i < written->suffix_count && inquiry->forms.count; i++) {
        if (!some_form_takes(inquiry, written->suffixes[i])) {
            diag_error(&as->diag, written->where, "on %s '%.*s' takes no suffix '.%s'",
                       machine_name(as), TEXT_OF(complain_stem(as, written)),
                       machine_suffix_name(as, written->suffixes[i]));
            list_suffixes(inquiry);
            return true;
        }
    }
    return false;
}

static void report_condition(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct instruction *written = &inquiry->written;
    const char *values[ISA_MAX_ARGUMENTS] = {0};
    for (unsigned i = 0; i < written->count; i++)
        values[i] = argument_text(as, &written->arguments[i]);
    diag_error(&as->diag, written->where,
               "the operands of '%.*s' are each in range, but do not go together",
               TEXT_OF(inquiry->name));
    if (inquiry->best.is_own)
        diag_note(&as->diag, NOWHERE, "it is not true that %s",
                  describe_terms(&as->arena, as->isa, inquiry->best.form->condition, values));
}

static void report_nearest(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct verdict *best = &inquiry->best;
    if (best->shut.any || best->shut.all)
        report_cpu(inquiry, best->shut, inquiry->cpu_has_it ? "such form of " : "instruction ");
    else if (best->placement)
        report_argument(inquiry);
    else if (best->suffixes_wrong)
        diag_error(&as->diag, inquiry->written.where,
                   "'%.*s' does not take these suffixes with these operands",
                   TEXT_OF(inquiry->name));
    else
        report_condition(inquiry);
}

static void report_no_form(struct inquiry *inquiry)
{
    struct assembler *as = inquiry->as;
    const struct instruction *written = &inquiry->written;
    if (!inquiry->cpu_has_it && (inquiry->shut.any || inquiry->shut.all)) {
        report_cpu(inquiry, inquiry->shut, "instruction ");
    } else if (written->mnemonic->names && !written->mnemonic->variant_count &&
               written->count == 2) {
        report_name(inquiry, &written->arguments[1]);
    } else {
        diag_error(&as->diag, written->where, "these operands fit no form of '%.*s'",
                   TEXT_OF(inquiry->name));
        if (!complain_of_c(as, written->where))
            complain_show_usage(as, written);
    }
}

void complain_of_operands(struct assembler *as, const struct instruction *written)
{
    struct inquiry inquiry = {as, .name = fixup_written(as, written->where),
                              .best.cost = COST_HOPELESS};
    memcpy(&inquiry.written, written, instruction_bytes_used(written));
    recognise_registers(as, &inquiry.written);
    judge_forms(&inquiry, &inquiry.written);
    judge_steps(&inquiry, RULE_ALIAS);
    if (!written->exact)
        judge_steps(&inquiry, RULE_CHOOSE);

    bool is_shut = inquiry.best.shut.any || inquiry.best.shut.all;
    if (is_shut || !report_foreign_suffix(&inquiry)) {
        (inquiry.best.cost < COST_HOPELESS ? report_nearest : report_no_form)(&inquiry);
        advise_of_operands(as, &inquiry.written);
    }
    if (written->additions)
        diag_note(&as->diag, written->additions->where, "it is declared here as %s",
                  written->additions->declaration);
}
