/* text.c - spell out what has been read. */
#include "asm/text.h"

#include "asm/machine.h"
#include "isa/lookup.h"
#include "syntax/scan.h"

#include <inttypes.h>

static const char *symbolic_text(struct assembler *as, const struct expression *value)
{
    struct arena *arena = &as->arena;
    struct text text = {0};
    if (value->op != OP_SYMBOL && value->op != OP_SUBTRACT)
        return "...";
    text_format(arena, &text, "%s", symbol_display_name(as, value->left));
    if (value->op == OP_SUBTRACT)
        text_format(arena, &text, " - %s", symbol_display_name(as, value->right));
    if (value->modifier)
        text_format(arena, &text, "@%s",
                    isa_string(as->isa, as->isa->modifiers[value->modifier].name));
    if (value->number)
        text_format(arena, &text, "%+" PRId64, value->number);
    return text_string(arena, &text);
}

const char *argument_text(struct assembler *as, const struct argument *argument)
{
    const struct isa *isa = as->isa;
    int64_t number = argument->value.number;
    switch (argument->class) {
    case CLASS_REGISTER: {
        const char *name = isa_register_name(isa, argument->file, number);
        return *name == '?' ? arena_format(&as->arena, "register number %" PRId64, number) : name;
    }
    case CLASS_PUNCTUATION:
        return isa_string(isa, isa->punctuation[number].name);
    case CLASS_CONSTANT:
        return arena_format(&as->arena, "%" PRId64, number);
    default:
        return arena_format(&as->arena, "%.*s%s", argument->forced,
                            isa_string(isa, isa->settings.symbol_prefix),
                            symbolic_text(as, &argument->value));
    }
}

struct span argument_word(struct assembler *as, const struct argument *argument)
{
    const struct source *source = source_at(&as->sources, argument->value.where);
    struct span word = {source->text + (argument->value.where - source->start), 0};
    while (!scan_is(as, *word.text, CHARACTER_NAME | CHARACTER_END))
        word.text++;
    while (scan_is(as, word.text[word.length], CHARACTER_NAME))
        word.length++;
    return word;
}

const char *instruction_text(struct assembler *as, const struct instruction *instruction)
{
    struct text text = {0};
    text_format(&as->arena, &text, "%s", isa_string(as->isa, instruction->mnemonic->name));
    for (unsigned i = instruction->mnemonic->suffix != 0; i < instruction->suffix_count; i++)
        text_format(&as->arena, &text, ".%s", machine_suffix_name(as, instruction->suffixes[i]));
    for (unsigned i = 0; i < instruction->count; i++) {
        bool comma = instruction_placement(as->isa, instruction, NULL, i)->after_comma;
        text_format(&as->arena, &text, "%s%s",
                    i == 0  ? " "
                    : comma ? ", "
                            : "",
                    argument_text(as, &instruction->arguments[i]));
    }
    return text_string(&as->arena, &text);
}
