/* unknown.c - messages for words that the target does not know. */
#include "asm/complain.h"
#include "asm/machine.h"
#include "isa/lookup.h"
#include "layout/fixup.h"
#include "syntax/scan.h"

#include <stdio.h>

static bool is_c_word(struct span word)
{
    static const char *const words[] = {"typedef",  "struct", "extern", "static",
                                        "enum",     "union",  "void",   "int",
                                        "unsigned", "const",  "char",   "inline"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (span_is(word, words[i]))
            return true;
    return word.length > 2 && memcmp(word.text + word.length - 2, "_t", 2) == 0;
}

bool complain_of_c(struct assembler *as, location where)
{
    struct span word = fixup_written(as, where);
    if (is_c_word(word))
        diag_help(&as->diag, "this looks like C; in a shared header, put it inside "
                             "#ifndef __ASSEMBLER__");
    else if (word.text[word.length] == '(')
        diag_help(&as->diag, "this looks like a macro for the C preprocessor; include the header "
                             "that defines it");
    else
        return false;
    return true;
}

static bool is_present(const struct isa_mnemonic *mnemonic)
{
    return mnemonic && (mnemonic->variant_count || mnemonic->rule[RULE_ALIAS]);
}

static struct span stem_of(const struct isa *isa, struct span word)
{
    const char *dot = isa->settings.suffixes ? memchr(word.text, '.', word.length) : NULL;
    return (struct span){word.text, dot ? (size_t)(dot - word.text) : word.length};
}

struct span complain_stem(struct assembler *as, const struct instruction *written)
{
    return stem_of(as->isa, fixup_written(as, written->where));
}

bool complain_knows(const struct assembler *as, struct name word)
{
    return is_present(isa_find_mnemonic(as->isa, name_from(stem_of(as->isa, name_span(word)))));
}

bool complain_of_absence(struct assembler *as, const struct isa_mnemonic *mnemonic, location where,
                         const char *what)
{
    if (!mnemonic || !mnemonic->option || is_present(mnemonic))
        return false;
    diag_error(&as->diag, where, "%s has no %s; it belongs to the option '%s'", machine_name(as),
               what, isa_string(as->isa, mnemonic->option));
    diag_help(&as->diag, "use the assembler for the core that this code was written for");
    return true;
}

static bool has_form_with(const struct isa *isa, const struct isa_mnemonic *mnemonic,
                          unsigned arguments)
{
    for (unsigned i = 0; i < mnemonic->variant_count; i++) {
        struct isa_rows forms = isa->variants[mnemonic->first_variant + i].forms;
        for (uint32_t j = 0; j < forms.count; j++)
            if (isa->forms[forms.first + j].argument_count == arguments)
                return true;
    }
    return mnemonic->rule[RULE_ALIAS];
}

void complain_offer_mnemonics(struct assembler *as, struct spelling *spelling)
{
    const struct isa *isa = as->isa;
    unsigned arguments = !scan_at_end(as);
    for (const char *at = as->in.at; !scan_is(as, *at, CHARACTER_END); at++)
        arguments += *at == ',' || as->machine->signs[(unsigned char)*at].roles & SIGN_PUNCTUATION;
    for (uint32_t i = 1; i < isa->count.mnemonics; i++) {
        struct spelling trial = *spelling;
        spelling_offer(&trial, isa_string(isa, isa->mnemonics[i].name));
        if (trial.nearest != spelling->nearest && has_form_with(isa, &isa->mnemonics[i], arguments))
            *spelling = trial;
    }
}

/* For `addeq`, offers `add.eq`. */
static bool offer_dot(struct assembler *as, struct name name)
{
    enum { LONGEST_SUFFIX = 8 };
    for (uint32_t length = 2; length < name.length && length <= LONGEST_SUFFIX; length++) {
        struct span stem = {name.text, name.length - length};
        struct span suffix = {name.text + stem.length, length};
        if (machine_find_suffix(as, name_from(suffix)) && complain_knows(as, name_from(stem))) {
            diag_help(&as->diag, "did you mean '%.*s.%.*s'?", TEXT_OF(stem), TEXT_OF(suffix));
            return true;
        }
    }
    return false;
}

void complain_of_mnemonic(struct assembler *as, struct name word, struct name name)
{
    enum { LONGEST_QUOTE = 80 };
    char what[LONGEST_QUOTE + sizeof "instruction ''"];
    (void)snprintf(what, sizeof what, "instruction '%.*s'",
                   word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE, word.text);
    if (complain_of_absence(as, isa_find_mnemonic(as->isa, name), as->statement, what))
        return;
    diag_error(&as->diag, as->statement, "unknown %s for %s", what, machine_name(as));
    if (!as->diag.dropping && !complain_of_c(as, as->statement) && !offer_dot(as, name))
        as->machine->guess(as, name);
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
