/* keywords.c - each keyword's token, and an example to show when its statement is miswritten. */
#include "keywords.h"

#include "base/spelling.h"
#include "isagen/parser.h"

static const struct keyword keywords[] = {
    {"isagen", VERSION_WORD, STATEMENT_VERSION, "1", false},
    {"include", INCLUDE, STATEMENT_INCLUDE, "\"file.isa\"", false},
    {"set", LISTING, STATEMENT_SET, "target = \"toy\", big_endian = true", false},
    {"let", LISTING, STATEMENT_LET, "width = 4", false},
    {"option", OPTION, STATEMENT_OPTION, "multiply { ... }", false},
    {"when", WHEN, STATEMENT_WHEN, "multiply && !big_endian { ... }", false},
    {"extension", EXTENSION, STATEMENT_EXTENSION, "acme on EM { ... }", false},
    {"family", CALLED_BLOCK, STATEMENT_FAMILY, "alu(code) { form rd, rs : op=code }", false},
    {"form", FORM, STATEMENT_FORM, "rd, \"[\" rs \"]\" : op=code t=0", false},
    {"feature", LISTING, STATEMENT_FEATURE, "DSP  on EM", false},
    {"cpu", DEFINING, STATEMENT_CPU, "em = EM, elf(195, 0x405)", false},
    {"flag", LISTING, STATEMENT_FLAG, "\"-mdsp\"  selects DSP", false},
    {"reloc", LISTING, STATEMENT_RELOC, "R_TOY_32 = 1", false},
    {"modifier", LISTING, STATEMENT_MODIFIER, "plt, hi = value[31:16]", false},
    {"data", LISTING, STATEMENT_DATA, "4  reloc R_TOY_32", false},
    {"format", FORMAT, STATEMENT_FORMAT, "word { op:4 d:4 imm:8 }", true},
    {"trailer", LISTING, STATEMENT_TRAILER, "L(32)", false},
    {"field", DEFINING, STATEMENT_FIELD, "imm12 = {s, imm8}", false},
    {"registers", NAMED_LISTING, STATEMENT_REGISTERS, "R = r0..r15, sp = r15", false},
    {"names", NAMED_LISTING, STATEMENT_NAMES, "AUX = status = 0xa, control", false},
    {"punctuation", LISTING, STATEMENT_PUNCTUATION, "\"{\" = \"[\"", false},
    {"suffix", SUFFIX, STATEMENT_SUFFIX, "cc = Q { eq|z=1 ne=2 }", true},
    {"operand", DEFINING, STATEMENT_OPERAND, "rd, near = R[d], pc + signed(imm) * 2", false},
    {"choice", CHOICE, STATEMENT_CHOICE, "source = rs : mode=0 | u4 : mode=1", false},
    {"state", LISTING, STATEMENT_STATE, "SAR", false},
    {"port", LISTING, STATEMENT_PORT, "input = 0", false},
    {"unit", LISTING, STATEMENT_UNIT, "multiplier = 1", false},
    {"naming", NAMING, STATEMENT_NAMING, "pools { \".text*\" -> \".literal{1}\" }", true},
    {"macro", RULE, STATEMENT_MACRO, "constant d, v -> li d, v", false},
    {"insn", INSN, STATEMENT_INSN, "ld rd, \"[\" rs \"]\" : op=8 t=0", false},
    {"bundle", CALLED_BLOCK, STATEMENT_BUNDLE, "pair(64) { ... }", false},
    {"effects", LISTING, STATEMENT_EFFECTS, "add sub  writes rd", false},
    {"alias", RULE, STATEMENT_ALIAS, "mov x, y -> or x, y, y", false},
    {"choose", RULE, STATEMENT_CHOOSE, "li x, v -> li.n x, v -> li x, v", false},
    {"stretch", RULE, STATEMENT_STRETCH, "li.n x, v -> li x, v", false},
    {"relax", RULE, STATEMENT_RELAX, "beqz x, to -> bnez x, skip; j to; skip:", false},
    {"hint", RULE, STATEMENT_HINT, "j to -> \"use jr\"  if register(to)", false},
    {"fuse", FUSE, STATEMENT_FUSE, "b bl with cc", false},
    {"pass", LISTING, STATEMENT_PASS, "long_branches, tls_markers(load = R_A, call = R_B)", false},
    {"fixed", FIXED, STATEMENT_FIXED, "pair[3:0]=14", false},
    {"slot", SLOT, STATEMENT_SLOT, "first = pair[30:4] { ... }", false},
    {"holds", LISTING, STATEMENT_HOLDS, "add(0x1b2000) nop(0x1ee0b1)", false},
    {"padding", LISTING, STATEMENT_PADDING, "nop", false},

    /* The reserved words. */
    {"with", WITH, STATEMENT_WITH, NULL, false},
    {"on", CLAUSE, CLAUSE_ON, NULL, false},
    {"needs", CLAUSE, CLAUSE_NEEDS, NULL, false},
    {"records", CLAUSE, CLAUSE_RECORDS, NULL, false},
    {"is", CLAUSE, CLAUSE_IS, NULL, false},
    {"if", IF, CLAUSE_IF, NULL, false},
    {"reloc", CLAUSE, CLAUSE_RELOC, NULL, false},
    {"named", CLAUSE, CLAUSE_NAMED, NULL, false},
    {"conflicts", CLAUSE, CLAUSE_CONFLICTS, NULL, false},
    {"attribute", CLAUSE, CLAUSE_ATTRIBUTE, NULL, false},
    {"declares", CLAUSE, CLAUSE_DECLARES, NULL, false},
    {"selects", CLAUSE, CLAUSE_SELECTS, NULL, false},
    {"marks", CLAUSE, CLAUSE_MARKS, NULL, false},
    {"reads", CLAUSE, CLAUSE_READS, NULL, false},
    {"writes", CLAUSE, CLAUSE_WRITES, NULL, false},
    {"uses", CLAUSE, CLAUSE_USES, NULL, false},
    {"in", IN, NODE_IN, NULL, false},
    {"except", EXCEPT, NODE_EXCEPT, NULL, false},
    {"spans", SPANS, NODE_SPANS, NULL, false},
};

enum { KEYWORDS = sizeof keywords / sizeof *keywords };

const struct keyword *keyword_find(const char *word, bool at_start)
{
    for (unsigned i = 0; i < KEYWORDS; i++)
        if ((at_start || !keywords[i].example) && strcmp(keywords[i].word, word) == 0)
            return &keywords[i];
    return NULL;
}

const char *keyword_of(enum node_kind kind)
{
    for (unsigned i = 0; i < KEYWORDS; i++)
        if (keywords[i].kind == kind)
            return keywords[i].word;
    return "this statement";
}

void keyword_advise(struct diagnostics *diag, const struct keyword *keyword, const char *word)
{
    struct spelling spelling = spelling_start(span_of(word));
    for (unsigned i = 0; i < KEYWORDS && !keyword; i++)
        if (keywords[i].example)
            spelling_offer(&spelling, keywords[i].word);
    if (keyword && keyword->example)
        diag_help(diag, "for example: %s %s", keyword->word, keyword->example);
    else if (spelling.nearest)
        diag_help(diag, "'%s' starts no statement; did you mean '%s'?", word, spelling.nearest);
    else if (!keyword)
        diag_help(diag, "'%s' is no keyword, so it must be a family, as in: %s add(0) sub(1)", word,
                  word);
}
