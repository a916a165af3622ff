/* rewrite.c - match rules' patterns, and build instructions from their steps. */
#include "asm/rewrite.h"

#include "asm/complain.h"
#include "asm/term.h"
#include "layout/emit.h"
#include "layout/fixup.h"

static __attribute__((noinline)) bool pattern_fits(const struct assembler *as,
                                                   const struct instruction *instruction,
                                                   const struct isa_source *source,
                                                   const struct argument *argument)
{
    const struct argument *other = &instruction->arguments[source->number % ISA_MAX_ARGUMENTS];
    int64_t value = argument->value.number;
    int64_t wanted;
    switch (source->kind) {
    case SOURCE_COPY:
        return argument->class == other->class && argument->class != CLASS_SYMBOLIC &&
               argument->file == other->file && value == other->value.number;
    case SOURCE_REGISTER:
        return argument->class == CLASS_REGISTER && argument->file == source->detail &&
               value == source->number;
    case SOURCE_PUNCTUATION:
        return argument->class == CLASS_PUNCTUATION && value == source->number;
    default:
        return argument->class == CLASS_CONSTANT &&
               term_evaluate(as, instruction, source->number, &wanted) && value == wanted;
    }
}

static bool has_suffix(const struct instruction *instruction, unsigned suffix)
{
    for (unsigned i = 0; i < instruction->suffix_count; i++)
        if (instruction->suffixes[i] == suffix)
            return true;
    return false;
}

static bool rule_applies(const struct assembler *as, const struct instruction *instruction,
                         const struct isa_rule *rule)
{
    if (rule->pattern.count != instruction->count ||
        (rule->suffix && !has_suffix(instruction, rule->suffix)))
        return false;
    const struct isa_source *source = &as->isa->sources[rule->pattern.first];
    const struct argument *argument = instruction->arguments;
    for (unsigned i = 0; i < rule->pattern.count; i++, source++, argument++) {
        bool takes_any = source->kind == SOURCE_COPY && source->number == i;
        if (takes_any ? argument->class == CLASS_PUNCTUATION
                      : !pattern_fits(as, instruction, source, argument))
            return false;
    }
    return term_holds(as, instruction, rule->condition);
}

const struct isa_rule *rewrite_rule_from(const struct assembler *as,
                                         const struct instruction *instruction, unsigned first)
{
    const struct isa_rule *rules = as->isa->rules;
    for (unsigned index = first; index; index = rules[index].next)
        if (rule_applies(as, instruction, &rules[index]))
            return &rules[index];
    return NULL;
}

static bool apply_modifier(const struct isa *isa, unsigned index, struct argument *argument)
{
    const struct isa_modifier *modifier = &isa->modifiers[index];
    struct expression *value = &argument->value;
    if (argument->class == CLASS_CONSTANT && modifier->width) {
        value->number = modifier_select(modifier, value->number);
        return true;
    }
    bool was_plain = argument->class == CLASS_SYMBOLIC && !value->modifier;
    value->modifier = (uint8_t)index;
    return was_plain;
}

static bool make_argument(const struct assembler *as, const struct instruction *instruction,
                          const struct isa_source *source, struct argument *argument)
{
    if (source->kind == SOURCE_COPY || source->kind == SOURCE_LITERAL) {
        *argument = instruction->arguments[source->number];
        if (source->kind == SOURCE_COPY) {
            argument->operand = argument->class == CLASS_SYMBOLIC ? source->operand : 0;
            return !source->detail || apply_modifier(as->isa, source->detail, argument);
        }
        bool is_value = !argument->promise &&
                        (argument->class == CLASS_CONSTANT || argument->value.op == OP_SYMBOL);
        argument->class = CLASS_SYMBOLIC;
        argument->promise = PROMISE_LITERAL;
        return is_value;
    }

    *argument = (struct argument){
        .value = {.number = source->number, .op = OP_CONSTANT, .where = instruction->where}};
    switch (source->kind) {
    case SOURCE_REGISTER:
        argument->class = CLASS_REGISTER;
        argument->file = source->detail;
        return true;
    case SOURCE_PUNCTUATION:
        argument->class = CLASS_PUNCTUATION;
        return true;
    case SOURCE_LABEL:
        argument->class = CLASS_SYMBOLIC;
        argument->promise = PROMISE_LABEL;
        argument->value.modifier = source->detail;
        return true;
    default:
        argument->class = CLASS_CONSTANT;
        return term_evaluate(as, instruction, source->number, &argument->value.number);
    }
}

static bool add_suffix(struct instruction *instruction, unsigned suffix)
{
    if (instruction->suffix_count == ISA_MAX_SUFFIXES)
        return false;
    instruction->suffixes[instruction->suffix_count++] = (uint16_t)suffix;
    return true;
}

bool rewrite_member(const struct assembler *as, const struct instruction *instruction,
                    const struct isa_template *template, struct instruction *member)
{
    const struct isa *isa = as->isa;
    instruction_init(member, &isa->mnemonics[template->mnemonic], instruction->where);
    member->exact = instruction->exact;
    if (template->suffix)
        add_suffix(member, template->suffix);
    for (unsigned i = 0; i < instruction->suffix_count; i++)
        if (!add_suffix(member, instruction->suffixes[i]))
            return false;
    const struct isa_source *source = &isa->sources[template->sources.first];
    struct argument *argument = member->arguments;
    member->count = (uint8_t) template->sources.count;
    for (unsigned left = template->sources.count; left; left--)
        if (!make_argument(as, instruction, source++, argument++))
            return false;
    return true;
}

static void take_marker(const struct instruction *instruction, const struct isa_step *step,
                        struct sequence *result)
{
    if (step->marker) {
        result->marker = step->marker;
        result->marker_target = instruction->arguments[step->marker_argument].value;
    }
}

/* Adds the member to the result as it stands. */
static bool append_member(const struct assembler *as, const struct instruction *instruction,
                          const struct isa_template *template, struct sequence *result)
{
    struct instruction *member = &result->items[result->count];
    return result->count++ < ISA_MAX_SEQUENCE &&
           rewrite_member(as, instruction, template, member) && instruction_match(as, member);
}

bool rewrite_step(const struct assembler *as, const struct instruction *instruction,
                  const struct isa_step *step, struct sequence *result)
{
    result->count = 0;
    result->marker = 0;
    if (!term_holds(as, instruction, step->condition))
        return false;
    for (uint32_t i = 0; i < step->templates.count; i++)
        if (!append_member(as, instruction, &as->isa->templates[step->templates.first + i], result))
            return false;
    take_marker(instruction, step, result);
    return true;
}

static bool select_into(const struct assembler *as, const struct instruction *instruction,
                        struct sequence *result, unsigned depth);

/* Labels count members, so these stand as they are. They follow what the result holds already. */
static bool append_labelled(const struct assembler *as, const struct instruction *instruction,
                            const struct isa_step *step, struct sequence *result)
{
    unsigned first = result->count;
    for (uint32_t i = 0; i < step->templates.count; i++) {
        if (!append_member(as, instruction, &as->isa->templates[step->templates.first + i], result))
            return false;
        struct instruction *member = &result->items[first + i];
        for (unsigned at = 0; at < member->count; at++)
            member->arguments[at].value.number +=
                member->arguments[at].promise == PROMISE_LABEL ? first : 0;
    }
    return true;
}

static bool select_step(const struct assembler *as, const struct instruction *instruction,
                        const struct isa_step *step, bool is_alias, struct sequence *result,
                        unsigned depth)
{
    const struct isa_template *templates = &as->isa->templates[step->templates.first];
    if (step->labels)
        return append_labelled(as, instruction, step, result);
    if (!is_alias && step->templates.count == 1)
        return append_member(as, instruction, templates, result);
    for (uint32_t i = 0; i < step->templates.count; i++) {
        struct instruction member;
        if (depth == DEEPEST_REWRITE || !rewrite_member(as, instruction, &templates[i], &member))
            return false;
        /* A member of a chosen step must fit as it stands, and may then be improved. */
        if ((!is_alias && !instruction_match(as, &member)) ||
            !select_into(as, &member, result, depth + 1))
            return false;
    }
    return true;
}

static bool select_into(const struct assembler *as, const struct instruction *instruction,
                        struct sequence *result, unsigned depth)
{
    const struct isa_rule *chosen =
        instruction->exact ? NULL : rewrite_rule(as, instruction, RULE_CHOOSE);
    const struct isa_rule *rule = chosen ? chosen : rewrite_rule(as, instruction, RULE_ALIAS);
    unsigned count = result->count;
    if (!rule) {
        return result->count++ < ISA_MAX_SEQUENCE &&
               instruction_match(as, memcpy(&result->items[count], instruction,
                                            instruction_bytes_used(instruction)));
    }
    for (uint32_t i = 0; i < rule->steps.count; i++) {
        const struct isa_step *step = &as->isa->steps[rule->steps.first + i];
        result->count = count;
        if (term_holds(as, instruction, step->condition) &&
            select_step(as, instruction, step, !chosen, result, depth)) {
            take_marker(instruction, step, result);
            return true;
        }
    }
    return false;
}

void rewrite_anchor(struct assembler *as, struct sequence *sequence, struct piece *piece,
                    uint32_t offset)
{
    if (sequence->marker)
        fixup_marker(as, piece, offset, sequence->marker, &sequence->marker_target);
    for (unsigned i = 0; i < sequence->count; i++) {
        for (unsigned left = sequence->items[i].unknown; left; left &= left - 1) {
            struct argument *argument = &sequence->items[i].arguments[__builtin_ctz(left)];
            if (argument->promise != PROMISE_LABEL)
                continue;
            uint8_t modifier = argument->value.modifier;
            uint32_t distance = rewrite_size(sequence, (unsigned)argument->value.number);
            argument->value = expression_symbol(symbol_at(as, piece, offset + distance), 0);
            argument->value.modifier = modifier;
            argument->promise = PROMISE_NONE;
        }
    }
}

void rewrite_emit(struct assembler *as, struct sequence *sequence)
{
    if (!emit_allows_contents(as))
        return;
    rewrite_anchor(as, sequence, as->current->open, subsection_offset(as->current));
    for (unsigned i = 0; i < sequence->count; i++)
        instruction_emit(as, &sequence->items[i]);
}

bool rewrite_attempt(const struct assembler *as, const struct instruction *written,
                     struct sequence *result)
{
    result->count = 0;
    result->marker = 0;
    return select_into(as, written, result, 0);
}

bool rewrite_select(struct assembler *as, const struct instruction *written,
                    struct sequence *result)
{
    if (rewrite_attempt(as, written, result))
        return true;
    complain_of_operands(as, written);
    return false;
}
