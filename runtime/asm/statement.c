/* statement.c - a statement that is an instruction, from its first word to its bytes. */
#include "asm/arguments.h"
#include "asm/complain.h"
#include "asm/recall.h"
#include "asm/rewrite.h"
#include "isa/lookup.h"
#include "layout/pass.h"
#include "syntax/scan.h"

static bool find_mnemonic(const struct assembler *as, struct name name,
                          struct instruction *instruction)
{
    const struct added_mnemonic *added =
        as->machine->mnemonics.count ? map_find(&as->machine->mnemonics, name) : NULL;
    const struct isa_mnemonic *row = added ? added->row : isa_find_mnemonic(as->isa, name);
    if (!added && !(row && (row->variant_count || row->rule[RULE_ALIAS])))
        return false;
    instruction_init(instruction, row, as->statement);
    instruction->additions = added ? added->first : NULL;
    return true;
}

/* rest starts at a dot. A dot that ends the word is ignored. */
static bool read_suffixes(struct assembler *as, struct name word, const char *rest,
                          struct instruction *instruction)
{
    const char *end = word.text + word.length;
    while (rest + 1 < end) {
        const char *start = ++rest;
        while (rest < end && *rest != '.')
            rest++;
        struct name name = name_from((struct span){start, (size_t)(rest - start)});
        unsigned suffix = machine_find_suffix(as, name);
        if (!suffix || instruction->suffix_count == ISA_MAX_SUFFIXES) {
            complain_of_suffix(as, instruction, name, cursor_location(&as->in, start));
            return false;
        }
        instruction->suffixes[instruction->suffix_count++] = (uint16_t)suffix;
    }
    return true;
}

/* For a word that is not itself a mnemonic. Returns false if there is no instruction to read. */
static bool read_decorated(struct assembler *as, struct name word, struct instruction *instruction)
{
    const struct isa_settings *settings = &as->isa->settings;
    bool exact = word.length > 1 && strchr(isa_string(as->isa, settings->exact_prefix), *word.text);
    const char *dot = settings->suffixes ? memchr(word.text, '.', word.length) : NULL;
    const char *end = dot ? dot : word.text + word.length;
    struct name stem =
        name_from((struct span){word.text + exact, (size_t)(end - word.text) - exact});
    if (find_mnemonic(as, stem, instruction)) {
        instruction->exact = exact;
        return !dot || read_suffixes(as, word, dot, instruction);
    }
    if (!passes_word(as, word))
        complain_of_mnemonic(as, word, stem);
    return false;
}

static __attribute__((noinline)) bool learn_head(struct assembler *as, struct span written,
                                                 struct recalled_head **entry,
                                                 struct instruction *instruction)
{
    struct name word = name_from(written);
    if (!find_mnemonic(as, word, instruction) && !read_decorated(as, word, instruction))
        return false;
    if (!*entry)
        *entry = arena_new(&as->arena, struct recalled_head);
    (*entry)->letters = recall_letters(written);
    memcpy((*entry)->bytes, instruction, INSTRUCTION_HEAD_SIZE);
    return true;
}

static inline bool read_head(struct assembler *as, struct span written,
                             struct instruction *instruction)
{
    struct machine *machine = as->machine;
    if (!machine->recall)
        machine->recall = arena_grow(&as->arena, NULL, 0, sizeof *machine->recall);
    uint64_t letters = recall_letters(written);
    struct recalled_head **entry = &machine->recall->heads[letters_slot(letters, RECALL_BITS)];
    if (!*entry || (*entry)->letters != letters || !letters)
        return learn_head(as, written, entry, instruction);
    memcpy(instruction, (*entry)->bytes, INSTRUCTION_HEAD_SIZE);
    instruction->where = as->statement;
    return true;
}

/* A mnemonic's suffixes reach up to a blank. The cursor is right after the word. */
static inline bool check_parted(struct assembler *as, struct span word)
{
    if (scan_is(as, *as->in.at, CHARACTER_GAP | CHARACTER_END) || !as->isa->settings.suffixes)
        return true;
    diag_error(&as->diag, scan_location(as), "expected a blank between '%.*s' and its operands",
               TEXT_OF(word));
    return false;
}

static __attribute__((noinline)) void emit_rewritten(struct assembler *as,
                                                     const struct instruction *written)
{
    struct sequence sequence;
    if (rewrite_select(as, written, &sequence))
        rewrite_emit(as, &sequence);
}

void instruction_statement(struct assembler *as, struct span word)
{
    struct instruction instruction;
    if (!read_head(as, word, &instruction) || !check_parted(as, word) ||
        !arguments_read(as, &instruction) || passes_instruction(as, &instruction))
        return;

    const uint16_t *rules = instruction.mnemonic->rule;
    if (!rules[RULE_ALIAS] && !rules[RULE_CHOOSE] && instruction_match(as, &instruction))
        instruction_emit(as, &instruction);
    else
        emit_rewritten(as, &instruction);
}
