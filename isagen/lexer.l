/* lexer.l - the tokens of a description.
 *
 * A line ends a statement, except inside ( ) or [ ], after a comma, and
 * before ->, | or {. Statement keywords count only at the start of a statement,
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
#include "keywords.h"
#include "syntax/scan.h"

#define YY_DECL static int next_token(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)
#define YY_USER_ACTION                                              \
    *yylloc = yyextra->source->start + (location)yyextra->offset;   \
    yyextra->offset += (size_t)yyleng;
#define REFUSE(message) refuse(yyextra, *yylloc, message)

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
    if (plain && !keyword_find(name, false))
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

/* One complaint a line is enough, since the parser skips the rest of it. */
static int refuse(struct parsing *p, location where, const char *message)
{
    if (!p->line_failed)
        diag_error(p->diag, where, "%s", message);
    p->line_failed = true;
    return YYerror;
}

static int word_token(struct parsing *p, YYSTYPE *value, const char *text, int length)
{
    char after = p->source->text[p->offset];
    bool starts = p->at_start && !p->in_rows;
    const struct keyword *keyword = keyword_find(text, starts && (after == ' ' || after == '\t'));
    if (starts) {
        p->first_word = arena_copy(p->arena, span_of(text));
        p->statement = keyword ? keyword : keyword_find(text, true);
    }
    if (!keyword)
        return text_token(p, value, NAME, text, length);
    value->kind = keyword->kind;
    return keyword->token;
}

static int number_token(struct parsing *p, YYSTYPE *value, location where, const char *digits,
                        unsigned base)
{
    uint64_t number = 0;
    for (; *digits; digits++) {
        unsigned digit = *digits <= '9' ? (unsigned)*digits - '0' : (*digits | 0x20U) - 'a' + 10;
        if (*digits != '_' && (__builtin_mul_overflow(number, base, &number) ||
                               __builtin_add_overflow(number, digit, &number)))
            return refuse(p, where, "this number does not fit in 64 bits");
    }
    value->number = (int64_t)number;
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
    p->line_failed = p->line_failed || scan_report_typographic(p->diag, where, text);
    const char *message =
        c == '"' || c == '`'  ? arena_format(p->arena, "this %c is not closed on its line", c)
        : c == '\''           ? "text and punctuation go in double quotes"
        : c > ' ' && c < 0x7f ? arena_format(p->arena, "'%c' has no meaning here", c)
        : c >= 0x80           ? "only a comment or a string may hold characters beyond ASCII"
                              : arena_format(p->arena, "the control character 0x%02x has no meaning here", c);
    return refuse(p, where, message);
}
%}

BLANK   [ \t\r\f]
COMMENT #[^\n]*
GAP     {COMMENT}?\n({BLANK}*{COMMENT}?\n)*{BLANK}*
LETTERS [A-Za-z0-9_$]+

%%

{BLANK}+                            ;
{GAP}"->"                           { *yylloc += (location)yyleng - 2; return ARROW; }
{GAP}[|{]                           { *yylloc += (location)yyleng - 1; return yytext[yyleng - 1]; }
{GAP}                               { if (!yyextra->brackets) return NEWLINE; }
","({BLANK}*{GAP})?                 return ',';
0[xX][0-9a-fA-F_]+                  return number_token(yyextra, yylval, *yylloc, yytext + 2, 16);
0[bB][01_]+                         return number_token(yyextra, yylval, *yylloc, yytext + 2, 2);
0|[1-9][0-9]*                       return number_token(yyextra, yylval, *yylloc, yytext, 10);
0[0-9]+                             return REFUSE("a decimal number has no leading zero; binary starts with 0b");
[0-9]{LETTERS}                      return REFUSE("a number is written as 42, 0x2a or 0b101010, and a name that starts with a digit in `backquotes`");
"//"|"/*"                           return REFUSE("a comment starts with '#'");
"<<"|">>"                           return REFUSE("there are no shifts; multiply by a power of two, or take a slice as in f[7:4]");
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
[-+*/%{}<>=:;|&!@]                  return *yytext;
[\x80-\xff]+|.                      return stray(yyextra, *yylloc, yytext);

%%

int yylex(YYSTYPE *value, YYLTYPE *where, struct parsing *p)
{
    if (p->ended && !p->in_rows) {
        p->first_word = NULL;
        p->statement = NULL;
    }
    int token = next_token(value, where, p->scanner);
    p->ended = token == NEWLINE;
    p->at_start = token == NEWLINE || token == '{';
    if (token == '{' || token == '}')
        p->in_rows = token == '{' && p->statement && p->statement->has_rows;
    p->line_failed &= token != NEWLINE;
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
