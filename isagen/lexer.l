/* lexer.l - the tokens of a description.
 *
 * A line ends a statement, except inside ( ) or [ ], after a comma, and
 * before -> or |. Statement keywords count only at the start of a statement,
 * so that they stay free as mnemonics and field names.
 */
%option reentrant bison-bridge bison-locations 8bit never-interactive
%option noyywrap noinput nounput nodefault noyyalloc noyyrealloc noyyfree
%option extra-type="struct parsing *"

%top{
#include "parsing.h"
#define YY_FATAL_ERROR(message) diag_fatal(yyget_extra(yyscanner)->diag, NOWHERE, "%s", message)
}

%{
#include "description.h"
#include "isagen/parser.h"

#include <errno.h>

#define YY_DECL static int next_token(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)
#define YY_USER_ACTION                                              \
    *yylloc = yyextra->source->start + (location)yyextra->offset;   \
    yyextra->offset += (size_t)yyleng;

static const struct keyword {
    const char *word;
    int token;
    enum node_kind kind;
    bool reserved; /* counts anywhere */
} keywords[] = {
    {"isagen", VERSION_WORD, STATEMENT_VERSION, false},
    {"include", INCLUDE, STATEMENT_INCLUDE, false},
    {"set", LISTING, STATEMENT_SET, false},
    {"let", LISTING, STATEMENT_LET, false},
    {"option", OPTION, STATEMENT_OPTION, false},
    {"when", WHEN, STATEMENT_WHEN, false},
    {"extension", EXTENSION, STATEMENT_EXTENSION, false},
    {"family", CALLED_BLOCK, STATEMENT_FAMILY, false},
    {"form", FORM, STATEMENT_FORM, false},
    {"feature", LISTING, STATEMENT_FEATURE, false},
    {"cpu", DEFINING, STATEMENT_CPU, false},
    {"flag", LISTING, STATEMENT_FLAG, false},
    {"reloc", LISTING, STATEMENT_RELOC, false},
    {"modifier", LISTING, STATEMENT_MODIFIER, false},
    {"data", LISTING, STATEMENT_DATA, false},
    {"format", FORMAT, STATEMENT_FORMAT, false},
    {"trailer", LISTING, STATEMENT_TRAILER, false},
    {"field", DEFINING, STATEMENT_FIELD, false},
    {"registers", NAMED_LISTING, STATEMENT_REGISTERS, false},
    {"names", NAMED_LISTING, STATEMENT_NAMES, false},
    {"punctuation", LISTING, STATEMENT_PUNCTUATION, false},
    {"suffix", SUFFIX, STATEMENT_SUFFIX, false},
    {"operand", DEFINING, STATEMENT_OPERAND, false},
    {"choice", CHOICE, STATEMENT_CHOICE, false},
    {"state", LISTING, STATEMENT_STATE, false},
    {"port", LISTING, STATEMENT_PORT, false},
    {"unit", LISTING, STATEMENT_UNIT, false},
    {"naming", NAMING, STATEMENT_NAMING, false},
    {"macro", RULE, STATEMENT_MACRO, false},
    {"insn", INSN, STATEMENT_INSN, false},
    {"bundle", CALLED_BLOCK, STATEMENT_BUNDLE, false},
    {"effects", LISTING, STATEMENT_EFFECTS, false},
    {"alias", RULE, STATEMENT_ALIAS, false},
    {"choose", RULE, STATEMENT_CHOOSE, false},
    {"stretch", RULE, STATEMENT_STRETCH, false},
    {"relax", RULE, STATEMENT_RELAX, false},
    {"hint", RULE, STATEMENT_HINT, false},
    {"fuse", FUSE, STATEMENT_FUSE, false},
    {"pass", LISTING, STATEMENT_PASS, false},
    {"fixed", FIXED, STATEMENT_FIXED, false},
    {"slot", SLOT, STATEMENT_SLOT, false},
    {"holds", LISTING, STATEMENT_HOLDS, false},
    {"padding", LISTING, STATEMENT_PADDING, false},
    {"with", WITH, STATEMENT_WITH, true},
    {"on", CLAUSE, CLAUSE_ON, true},
    {"needs", CLAUSE, CLAUSE_NEEDS, true},
    {"records", CLAUSE, CLAUSE_RECORDS, true},
    {"is", CLAUSE, CLAUSE_IS, true},
    {"if", IF, CLAUSE_IF, true},
    {"reloc", CLAUSE, CLAUSE_RELOC, true},
    {"named", CLAUSE, CLAUSE_NAMED, true},
    {"conflicts", CLAUSE, CLAUSE_CONFLICTS, true},
    {"attribute", CLAUSE, CLAUSE_ATTRIBUTE, true},
    {"declares", CLAUSE, CLAUSE_DECLARES, true},
    {"selects", CLAUSE, CLAUSE_SELECTS, true},
    {"marks", CLAUSE, CLAUSE_MARKS, true},
    {"reads", CLAUSE, CLAUSE_READS, true},
    {"writes", CLAUSE, CLAUSE_WRITES, true},
    {"uses", CLAUSE, CLAUSE_USES, true},
    {"in", IN, NODE_IN, true},
    {"except", EXCEPT, NODE_EXCEPT, true},
    {"spans", SPANS, NODE_SPANS, true},
};

enum { KEYWORDS = sizeof keywords / sizeof *keywords };

const char *ast_keyword(enum node_kind kind)
{
    for (unsigned i = 0; i < KEYWORDS; i++)
        if (keywords[i].kind == kind)
            return keywords[i].word;
    return "this statement";
}

static bool in_word(unsigned char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10;
}

const char *description_word(struct arena *arena, const char *name)
{
    bool plain = *name && *name != '.' && (*name < '0' || *name > '9') && !strstr(name, "..") &&
                 name[strlen(name) - 1] != '.';
    for (const char *at = name; *at; at++)
        plain &= in_word((unsigned char)*at) || *at == '_' || *at == '.';
    for (unsigned i = 0; i < KEYWORDS; i++)
        plain &= !(keywords[i].reserved && strcmp(keywords[i].word, name) == 0);
    if (plain)
        return name;
    char *quoted = arena_format(arena, "`%s`", *name ? name : "_");
    for (char *at = quoted + 1; at[1]; at++)
        *at = *at == '`' || *at == '\n' ? '_' : *at;
    return quoted;
}

static int text_token(struct parsing *p, YYSTYPE *value, int token, const char *text, int length)
{
    value->text = arena_copy(p->arena, (struct span){text, (size_t)length});
    return token;
}

static int word_token(struct parsing *p, YYSTYPE *value, const char *text, int length)
{
    char after = p->source->text[p->offset];
    bool starts = p->at_start && (after == ' ' || after == '\t');
    for (unsigned i = 0; i < KEYWORDS; i++) {
        if ((keywords[i].reserved || starts) && strcmp(keywords[i].word, text) == 0) {
            value->kind = keywords[i].kind;
            return keywords[i].token;
        }
    }
    return text_token(p, value, NAME, text, length);
}

static int number_token(struct parsing *p, YYSTYPE *value, location where, const char *digits,
                        int base)
{
    errno = 0;
    value->number = (int64_t)strtoull(digits, NULL, base);
    if (errno)
        diag_error(p->diag, where, "this number does not fit in 64 bits");
    return NUMBER;
}

/* A bracket that touches the token before it calls or indexes that token. */
static int open_token(struct parsing *p, int apart, int touching)
{
    p->brackets++;
    unsigned char before = p->offset > 1 ? (unsigned char)p->source->text[p->offset - 2] : ' ';
    return in_word(before) || (before && strchr("_`])}", before)) ? touching : apart;
}

static int stray(struct parsing *p, location where, const char *text)
{
    unsigned char c = (unsigned char)*text;
    if (c == '"' || c == '`')
        diag_error(p->diag, where, "this %c is not closed on its line", c);
    else if (c > ' ' && c < 0x7f)
        diag_error(p->diag, where, "'%c' has no meaning here", c);
    else
        diag_error(p->diag, where, "byte 0x%02x may stand only in a comment or a string", c);
    return YYerror;
}
%}

BLANK   [ \t\r\f]
COMMENT #[^\n]*
GAP     {COMMENT}?\n({BLANK}*{COMMENT}?\n)*{BLANK}*
LETTERS [A-Za-z0-9_$]+

%%

{BLANK}+                            ;
{GAP}"->"                           { *yylloc += (location)yyleng - 2; return ARROW; }
{GAP}"|"                            { *yylloc += (location)yyleng - 1; return '|'; }
{GAP}                               { if (!yyextra->brackets) return NEWLINE; }
","({BLANK}*{GAP})?                 return ',';
0[xX][0-9a-fA-F]+                   return number_token(yyextra, yylval, *yylloc, yytext + 2, 16);
0[bB][01]+                          return number_token(yyextra, yylval, *yylloc, yytext + 2, 2);
[0-9]+                              return number_token(yyextra, yylval, *yylloc, yytext, 10);
[A-Za-z_$]{LETTERS}?("."{LETTERS})* return word_token(yyextra, yylval, yytext, yyleng);
"`"[^`\n\0]+"`"                     return text_token(yyextra, yylval, NAME, yytext + 1, yyleng - 2);
"."{LETTERS}                        return text_token(yyextra, yylval, DOT_NAME, yytext + 1, yyleng - 1);
\"[^"\n\0]*\"                       return text_token(yyextra, yylval, STRING, yytext + 1, yyleng - 2);
"("                                 return open_token(yyextra, '(', CALL);
"["                                 return open_token(yyextra, '[', INDEX);
[)\]]                               { yyextra->brackets -= yyextra->brackets > 0; return *yytext; }
"->"                                return ARROW;
".."                                return RANGE;
"=="                                return EQUAL;
"!="                                return UNEQUAL;
"<="                                return AT_MOST;
">="                                return AT_LEAST;
"&&"                                return AND;
"||"                                return OR;
[-+*/%{}<>=:;|&!@]                   return *yytext;
[\x80-\xff]+|.                      return stray(yyextra, *yylloc, yytext);

%%

int yylex(YYSTYPE *value, YYLTYPE *where, struct parsing *p)
{
    int token = next_token(value, where, p->scanner);
    p->at_start = token == NEWLINE || token == '{';
    return token;
}

void *yyalloc(yy_size_t size, yyscan_t scanner)
{
    return arena_grow(yyget_extra(scanner)->arena, NULL, 0, size);
}

/* The whole text is in one buffer, and no buffer is ever stacked on it. */
void *yyrealloc(void *memory, yy_size_t size, yyscan_t scanner)
{
    (void)memory;
    (void)size;
    yy_fatal_error("the lexer's buffer cannot grow", scanner);
}

void yyfree(void *memory, yyscan_t scanner)
{
    (void)memory;
    (void)scanner;
}

struct node *ast_parse(struct diagnostics *diag, const struct source *source)
{
    struct parsing p = {diag, diag->sources->arena, source, .at_start = true};
    yylex_init_extra(&p, &p.scanner);
    yy_scan_bytes(source->text, (int)(source->end - source->text), p.scanner);
    yyparse(&p);
    return p.statements;
}
