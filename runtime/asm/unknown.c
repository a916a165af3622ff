/* unknown.c - messages for words that the target does not know. */
#include "asm/complain.h"
#include "asm/machine.h"
#include "base/spelling.h"
#include "isa/lookup.h"
#include "layout/fixup.h"

static bool looks_like_c(struct name word)
{
    static const char *const words[] = {"typedef",  "struct", "extern", "static",
                                        "enum",     "union",  "void",   "int",
                                        "unsigned", "const",  "char",   "inline"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (span_is(name_span(word), words[i]))
            return true;
    return false;
}

void complain_of_mnemonic(struct assembler *as, struct name name)
{
    const struct isa *isa = as->isa;
    const struct isa_mnemonic *absent = isa_find_mnemonic(isa, name);
    if (absent && absent->option) {
        diag_error(&as->diag, as->statement,
                   "%s has no instruction '%.*s'; it belongs to the option '%s'", machine_name(as),
                   TEXT_OF(name), isa_string(isa, absent->option));
        diag_help(&as->diag, "use the assembler for the core that this code was written for");
        return;
    }

    diag_error(&as->diag, as->statement, "unknown instruction '%.*s' for %s",
               name.length < 80 ? (int)name.length : 80, name.text, machine_name(as));
    if (looks_like_c(name)) {
        diag_help(&as->diag, "this looks like C; in a shared header, put it inside "
                             "#ifndef __ASSEMBLER__");
        return;
    }
    struct spelling spelling = spelling_start(name_span(name));
    for (uint32_t i = 1; i < isa->count.mnemonics; i++)
        if (isa->mnemonics[i].variant_count || isa->mnemonics[i].rule[RULE_ALIAS])
            spelling_offer(&spelling, isa_string(isa, isa->mnemonics[i].name));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
}

void complain_of_suffix(struct assembler *as, const struct instruction *instruction,
                        struct name name, location where)
{
    struct span written = fixup_written(as, instruction->where);
    if (machine_find_suffix(as, name)) {
        diag_error(&as->diag, where, "'%.*s' has more than %d suffixes", TEXT_OF(written),
                   ISA_MAX_SUFFIXES);
        return;
    }
    diag_error(&as->diag, where, "unknown suffix '.%.*s' in '%.*s'", TEXT_OF(name),
               TEXT_OF(written));
    struct spelling spelling = spelling_start(name_span(name));
    for (uint32_t i = 1; i < as->isa->count.suffixes + as->machine->suffixes.count; i++)
        spelling_offer(&spelling, machine_suffix_name(as, i));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '.%s'?", spelling.nearest);
}

const char *complain_nearest_name(const struct assembler *as, unsigned set, struct span written)
{
    const struct isa *isa = as->isa;
    struct spelling spelling = spelling_start(written);
    for (uint32_t i = 0; i < isa->count.names; i++)
        if (isa->names[i].set == set && isa_gate_open(isa, isa->names[i].gate, as->features))
            spelling_offer(&spelling, isa_string(isa, isa->names[i].name));
    /* Every short name is near some register. */
    return spelling.distance == 0 || written.length > 3 ? spelling.nearest : NULL;
}

void complain_offer_name(struct assembler *as, unsigned set, struct span written)
{
    const char *nearest = complain_nearest_name(as, set, written);
    if (nearest)
        diag_help(&as->diag, "did you mean '%s'?", nearest);
}
