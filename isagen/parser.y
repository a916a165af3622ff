/* parser.y - the grammar of a description. It builds nodes and judges nothing. */
%require "3.6"
%define api.pure full
%define api.location.type {location}
%define parse.error custom
%define parse.lac full
%define parse.lac.es-capacity-initial {400}
%locations
%param {struct parsing *p}
%expect 0

%code requires {
#include "parsing.h"
}

%code provides {
int yylex(YYSTYPE *value, YYLTYPE *where, struct parsing *p);
}

%code {
#include "keywords.h"

/* The stack never moves to the heap, and bounds how deeply blocks nest. */
#define YYINITDEPTH 400
#define YYMAXDEPTH YYINITDEPTH
#define YYLLOC_DEFAULT(result, parts, count) ((result) = YYRHSLOC(parts, (count) ? 1 : 0))

#define NODE(kind_, where_, ...) \
    node_new(p->arena, (struct node){.kind = (kind_), .where = (where_), __VA_ARGS__})

enum { DEEPEST_EXPRESSION = 100 };

static const struct node_list nothing;

static void yyerror(const location *where, struct parsing *p, const char *message)
{
    (void)message;
    diag_error(p->diag, *where, "brackets and blocks are nested too deeply here");
}

static struct node *operation(struct parsing *p, enum node_kind kind, location where,
                              struct node *left, struct node *right)
{
    unsigned depth = 1 + (right && right->depth > left->depth ? right : left)->depth;
    if (depth > DEEPEST_EXPRESSION)
        diag_fatal(p->diag, where, "an expression may be at most %d operators deep",
                   DEEPEST_EXPRESSION);
    return NODE(kind, where, .depth = depth, .left = left, .right = right);
}
}

%union {
    enum node_kind kind;
    int64_t number;
    const char *text;
    struct node *node;
    struct node_list list;
}

%token NEWLINE "the end of the line"
%token <number> NUMBER "a number"
%token <text> NAME "a name" STRING "a string" DOT_NAME "a suffix"
%token <kind> LISTING NAMED_LISTING DEFINING CALLED_BLOCK RULE CLAUSE "a clause"
%token VERSION_WORD INCLUDE OPTION WHEN EXTENSION FORM FORMAT SUFFIX CHOICE NAMING INSN FUSE FIXED SLOT
%token WITH "'with'" IF "'if'" IN "'in'" EXCEPT "'except'" SPANS "'spans'"
%token CALL "'(' after a name" INDEX "'[' after a name" ARROW "'->'" RANGE "'..'"
%token EQUAL "'=='" UNEQUAL "'!='" AT_MOST "'<='" AT_LEAST "'>='" AND "'&&'" OR "'||'"

%type <node> statement body name item entry argument value expression postfix atom clause
%type <node> suffix field target alternative step member row cell pattern spelling
%type <list> statements names entries items arguments values clauses some_clauses suffixes suffix_list
%type <list> operands open_operands closed_operands fields alternatives steps members rows cells
%type <list> patterns spellings mnemonics elements

%left '&'
%left OR
%left AND
%nonassoc EQUAL UNEQUAL '<' '>' AT_MOST AT_LEAST
%left IN EXCEPT SPANS
%nonassoc RANGE
%left '+' '-'
%left '*' '/' '%'
%precedence '!'

%%

description: statements { p->statements = $1.first; }

statements: statement                     { $$ = node_append(nothing, $1); }
          | statements line_end statement { $$ = node_append($1, $3); }

/* Each line may have its own error. */
line_end: NEWLINE { yyerrok; }

body: '{' statements '}' { $$ = $2.first; }

statement
    : %empty                      { $$ = NULL; }
    | error                       { $$ = NULL; p->brackets = 0; }
    | VERSION_WORD NUMBER         { $$ = NODE(STATEMENT_VERSION, @1, .number = $2); }
    | INCLUDE STRING              { $$ = NODE(STATEMENT_INCLUDE, @2, .text = $2); }
    | WITH names                  { $$ = NODE(STATEMENT_WITH, @1, .items = $2.first); }
    | OPTION NAME body            { $$ = NODE(STATEMENT_OPTION, @2, .text = $2, .body = $3); }
    | WHEN expression body        { $$ = NODE(STATEMENT_WHEN, @1, .left = $2, .body = $3); }
    | some_clauses body           { $$ = NODE(STATEMENT_BLOCK, @1, .clauses = $1.first, .body = $2); }
    | EXTENSION NAME clauses body
        { $$ = NODE(STATEMENT_EXTENSION, @2, .text = $2, .clauses = $3.first, .body = $4); }
    | CALLED_BLOCK item body      { $$ = $2; $$->kind = $1; $$->body = $3; }
    | NAME items clauses
        { $$ = NODE(STATEMENT_APPLY, @1, .text = $1, .items = $2.first, .clauses = $3.first); }
    | LISTING entries clauses     { $$ = NODE($1, @1, .items = $2.first, .clauses = $3.first); }
    | NAMED_LISTING NAME '=' entries clauses
        { $$ = NODE($1, @2, .text = $2, .items = $4.first, .clauses = $5.first); }
    | DEFINING names '=' values clauses
        { $$ = NODE($1, @1, .items = $2.first, .right = $4.first, .clauses = $5.first); }
    | FORMAT NAME '{' rows '}'    { $$ = NODE(STATEMENT_FORMAT, @2, .text = $2, .body = $4.first); }
    | FORMAT NAME name '{' rows '}'
        { $$ = NODE(STATEMENT_FORMAT, @2, .text = $2, .left = $3, .body = $5.first); }
    | SUFFIX NAME '{' spellings '}' clauses
        { $$ = NODE(STATEMENT_SUFFIX, @2, .text = $2, .items = $4.first, .clauses = $6.first); }
    | SUFFIX NAME '=' postfix '{' spellings '}' clauses
        { $$ = NODE(STATEMENT_SUFFIX, @2, .text = $2, .right = $4, .items = $6.first,
                    .clauses = $8.first); }
    | CHOICE NAME '=' alternatives { $$ = NODE(STATEMENT_CHOICE, @2, .text = $2, .body = $4.first); }
    | FORM suffixes alternative   { $$ = $3; $$->kind = STATEMENT_FORM; $$->where = @1;
                                    $$->suffixes = $2.first; }
    | INSN mnemonics suffixes alternative
        { $$ = $4; $$->kind = STATEMENT_INSN; $$->where = @2; $$->left = $2.first;
          $$->suffixes = $3.first; }
    | RULE mnemonics suffixes operands clauses steps
        { $$ = NODE($1, @2, .left = $2.first, .suffixes = $3.first, .items = $4.first,
                    .clauses = $5.first, .body = $6.first); }
    | FUSE names WITH NAME        { $$ = NODE(STATEMENT_FUSE, @4, .items = $2.first, .text = $4); }
    | NAMING NAME '{' patterns '}' { $$ = NODE(STATEMENT_NAMING, @2, .text = $2, .body = $4.first); }
    | FIXED fields                { $$ = NODE(STATEMENT_FIXED, @1, .fields = $2.first); }
    | SLOT NAME '=' postfix body
        { $$ = NODE(STATEMENT_SLOT, @2, .text = $2, .right = $4, .body = $5); }

/* Lists, in which commas are optional. */

name: NAME { $$ = NODE(NODE_NAME, @1, .text = $1); }

names: name           { $$ = node_append(nothing, $1); }
     | names name     { $$ = node_append($1, $2); }
     | names ',' name { $$ = node_append($1, $3); }

mnemonics: name               { $$ = node_append(nothing, $1); }
         | mnemonics '|' name { $$ = node_append($1, $3); }

item: atom
    | STRING        { $$ = NODE(NODE_STRING, @1, .text = $1); }
    | name '@' NAME { $$ = NODE(NODE_MODIFIED, @1, .left = $1, .text = $3); }

items: item           { $$ = node_append(nothing, $1); }
     | items item     { $$ = node_append($1, $2); }
     | items ',' item { $$ = node_append($1, $3); }

entry: item
     | item '=' value  { $$ = operation(p, NODE_ASSIGN, @1, $1, $3); }
     | name RANGE name { $$ = operation(p, NODE_RANGE, @1, $1, $3); }

entries: entry             { $$ = node_append(nothing, $1); }
       | entries entry     { $$ = node_append($1, $2); }
       | entries ',' entry { $$ = node_append($1, $3); }

clause: CLAUSE items  { $$ = NODE($1, @1, .items = $2.first); }
      | IF expression { $$ = NODE(CLAUSE_IF, @1, .left = $2); }

some_clauses: clause              { $$ = node_append(nothing, $1); }
            | some_clauses clause { $$ = node_append($1, $2); }

clauses: %empty { $$ = nothing; } | some_clauses

/* Formats, suffixes and section names. */

rows: row              { $$ = node_append(nothing, $1); }
    | rows line_end row { $$ = node_append($1, $3); }

row: %empty { $$ = NULL; }
   | error  { $$ = NULL; p->brackets = 0; }
   | cells  { $$ = NODE(NODE_ROW, @1, .items = $1.first); }

cells: cell       { $$ = node_append(nothing, $1); }
     | cells cell { $$ = node_append($1, $2); }
     | cells ',' cell { $$ = node_append($1, $3); }

cell: name | name ':' NUMBER { $$ = $1; $$->number = $3; }

spellings: %empty             { $$ = nothing; }
         | spellings NEWLINE
         | spellings ','
         | spellings spelling { $$ = node_append($1, $2); }

spelling: mnemonics '=' atom { $$ = operation(p, NODE_ASSIGN, @1, $1.first, $3); }
        | mnemonics          { $$ = operation(p, NODE_ASSIGN, @1, $1.first, NULL); }

patterns: pattern                  { $$ = node_append(nothing, $1); }
        | patterns NEWLINE pattern { $$ = node_append($1, $3); }

pattern: %empty                    { $$ = NULL; }
       | STRING ARROW item         { $$ = NODE(NODE_PATTERN, @1, .text = $1, .right = $3); }
       | STRING IN name ARROW item { $$ = NODE(NODE_PATTERN, @1, .text = $1, .left = $3, .right = $5); }

/* Instructions and rules. */

suffixes: %empty { $$ = nothing; } | '<' suffix_list '>' { $$ = $2; }

suffix_list: %empty { $$ = nothing; } | suffix_list suffix { $$ = node_append($1, $2); }

suffix: name
      | name '!' { $$ = operation(p, NODE_NOT, @1, $1, NULL); }
      | DOT_NAME { $$ = NODE(NODE_BARE_SUFFIX, @1, .text = $1); }

/* Two expressions never touch: a comma or punctuation stands between them. */
operands: open_operands | closed_operands

open_operands: %empty          { $$ = nothing; }
             | operands ','    { $$ = node_append($1, NODE(NODE_COMMA, @2)); }
             | operands STRING { $$ = node_append($1, NODE(NODE_STRING, @2, .text = $2)); }

closed_operands: open_operands expression { $$ = node_append($1, $2); }

alternative
    : operands clauses { $$ = NODE(NODE_ALTERNATIVE, @2, .items = $1.first, .clauses = $2.first); }
    | operands ':' fields clauses
        { $$ = NODE(NODE_ALTERNATIVE, @2, .number = 1, .items = $1.first, .fields = $3.first,
                    .clauses = $4.first); }

alternatives: alternative                  { $$ = node_append(nothing, $1); }
            | alternatives '|' alternative { $$ = node_append($1, $3); }

fields: field        { $$ = node_append(nothing, $1); }
      | fields field { $$ = node_append($1, $2); }
      | fields ',' field { $$ = node_append($1, $3); }

field: target '=' expression { $$ = operation(p, NODE_ASSIGN, @1, $1, $3); }

target: name
      | '{' values '}'              { $$ = NODE(NODE_JOIN, @1, .items = $2.first); }
      | target INDEX expression ']' { $$ = operation(p, NODE_INDEX, @1, $1, $3); }
      | target INDEX expression ':' expression ']'
          { $$ = operation(p, NODE_SLICE, @1, $1, $3); $$->body = $5; }

steps: step       { $$ = node_append(nothing, $1); }
     | steps step { $$ = node_append($1, $2); }

step: ARROW members clauses { $$ = NODE(NODE_STEP, @2, .items = $2.first, .clauses = $3.first); }
    | ARROW STRING clauses  { $$ = NODE(NODE_STEP, @2, .text = $2, .clauses = $3.first); }

members: member             { $$ = node_append(nothing, $1); }
       | members ';' member { $$ = node_append($1, $3); }
       | members ';' NEWLINE member { $$ = node_append($1, $4); }

member: NAME suffixes operands
          { $$ = NODE(NODE_TEMPLATE, @1, .text = $1, .suffixes = $2.first, .items = $3.first); }
      | NAME ':' { $$ = NODE(NODE_LABEL, @1, .text = $1); }

/* Expressions. */

value: expression | STRING { $$ = NODE(NODE_STRING, @1, .text = $1); }

values: value            { $$ = node_append(nothing, $1); }
      | values ',' value { $$ = node_append($1, $3); }

argument: value | name '=' value { $$ = operation(p, NODE_ASSIGN, @1, $1, $3); }

arguments: argument               { $$ = node_append(nothing, $1); }
         | arguments ',' argument { $$ = node_append($1, $3); }

elements: %empty              { $$ = nothing; }
        | elements ','
        | elements atom       { $$ = node_append($1, $2); }
        | elements '-' NUMBER { $$ = node_append($1, NODE(NODE_NUMBER, @2, .number = (int64_t)-(uint64_t)$3)); }

atom: name
    | NUMBER                  { $$ = NODE(NODE_NUMBER, @1, .number = $1); }
    | NAME CALL ')'           { $$ = NODE(NODE_CALL, @1, .text = $1); }
    | NAME CALL arguments ')' { $$ = NODE(NODE_CALL, @1, .text = $1, .items = $3.first); }

postfix: atom
       | '(' expression ')'           { $$ = $2; }
       | '[' elements ']'             { $$ = NODE(NODE_LIST, @1, .items = $2.first); }
       | '{' values '}'               { $$ = NODE(NODE_JOIN, @1, .items = $2.first); }
       | name '@' NAME                { $$ = NODE(NODE_MODIFIED, @1, .left = $1, .text = $3); }
       | postfix INDEX expression ']' { $$ = operation(p, NODE_INDEX, @1, $1, $3); }
       | postfix INDEX expression ':' expression ']'
           { $$ = operation(p, NODE_SLICE, @1, $1, $3); $$->body = $5; }

expression
    : postfix
    | '-' expression %prec '!'       { $$ = operation(p, NODE_NEGATE, @1, $2, NULL); }
    | '!' expression                 { $$ = operation(p, NODE_NOT, @1, $2, NULL); }
    | expression '+' expression      { $$ = operation(p, NODE_ADD, @2, $1, $3); }
    | expression '-' expression      { $$ = operation(p, NODE_SUBTRACT, @2, $1, $3); }
    | expression '*' expression      { $$ = operation(p, NODE_MULTIPLY, @2, $1, $3); }
    | expression '/' expression      { $$ = operation(p, NODE_DIVIDE, @2, $1, $3); }
    | expression '%' expression      { $$ = operation(p, NODE_REMAINDER, @2, $1, $3); }
    | expression EQUAL expression    { $$ = operation(p, NODE_EQUAL, @2, $1, $3); }
    | expression UNEQUAL expression  { $$ = operation(p, NODE_UNEQUAL, @2, $1, $3); }
    | expression '<' expression      { $$ = operation(p, NODE_LESS, @2, $1, $3); }
    | expression '>' expression      { $$ = operation(p, NODE_LESS, @2, $3, $1); }
    | expression AT_MOST expression  { $$ = operation(p, NODE_AT_MOST, @2, $1, $3); }
    | expression AT_LEAST expression { $$ = operation(p, NODE_AT_MOST, @2, $3, $1); }
    | expression AND expression      { $$ = operation(p, NODE_AND, @2, $1, $3); }
    | expression OR expression       { $$ = operation(p, NODE_OR, @2, $1, $3); }
    | expression RANGE expression    { $$ = operation(p, NODE_RANGE, @2, $1, $3); }
    | expression IN expression       { $$ = operation(p, NODE_IN, @2, $1, $3); }
    | expression EXCEPT expression   { $$ = operation(p, NODE_EXCEPT, @2, $1, $3); }
    | expression SPANS expression    { $$ = operation(p, NODE_SPANS, @2, $1, $3); }
    | expression '&' expression      { $$ = operation(p, NODE_BOTH, @2, $1, $3); }

%%

static const char *found_text(const struct parsing *p, yysymbol_kind_t found, location where)
{
    enum { LONGEST = 40 };
    if (found == YYSYMBOL_NEWLINE || found == YYSYMBOL_YYEOF)
        return found == YYSYMBOL_NEWLINE ? "end of the line" : "end of the file";
    size_t start = where - p->source->start;
    size_t length = p->source->text[start] == ',' ? 1 : p->offset - start;
    return arena_format(p->arena, "'%.*s'", (int)(length < LONGEST ? length : LONGEST),
                        p->source->text + start);
}

/* Nothing, if too much would do. */
static const char *expected_text(const yypcontext_t *context, struct parsing *p)
{
    enum { MOST = 4 };
    yysymbol_kind_t expected[MOST];
    int count = yypcontext_expected_tokens(context, expected, MOST);
    int first = count > 1 && expected[0] == YYSYMBOL_YYEOF;
    struct text text = {0};
    for (int i = first; i < count; i++)
        text_format(p->arena, &text, "%s%s", i == first ? "; expected " : i + 1 < count ? ", " : " or ",
                    yysymbol_name(expected[i]));
    return text_string(p->arena, &text);
}

static int yyreport_syntax_error(const yypcontext_t *context, struct parsing *p)
{
    yysymbol_kind_t found = yypcontext_token(context);
    location where = *yypcontext_location(context);
    const char *text = found_text(p, found, where);
    /* After an error, a stray brace most likely closes a block whose first line was skipped. */
    if (p->line_failed || (p->diag->errors && strcmp(text, "'}'") == 0))
        return 0;
    diag_error(p->diag, where, "unexpected %s%s", text, expected_text(context, p));
    if (found == YYSYMBOL_YYEOF)
        diag_help(p->diag, "a '{', '(' or '[' above is probably not closed");
    else if (strcmp(text, "';'") == 0)
        diag_help(p->diag, "a statement ends with its line, and a comment starts with '#'");
    else if (keyword_find(arena_format(p->arena, "%.*s", (int)strlen(text) - 2, text + 1), false))
        diag_help(p->diag, "to use a reserved word as a name, put it in `backquotes`");
    else if (p->first_word)
        keyword_advise(p->diag, p->statement, p->first_word);
    return 0;
}
