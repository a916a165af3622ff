/* ast.h - a description as it was written.
 *
 * Statements, clauses and expressions share one kind of node, so a family's
 * arguments can be substituted anywhere. Lists are chained through next.
 */
#ifndef ISAGEN_AST_H
#define ISAGEN_AST_H

#include "base/diag.h"

enum node_kind {
    /* Expressions. */
    NODE_NUMBER,
    NODE_STRING,
    NODE_NAME,
    NODE_COMMA,    /* between operands */
    NODE_LIST,     /* [items] */
    NODE_JOIN,     /* {items} */
    NODE_CALL,     /* text(items) */
    NODE_INDEX,    /* left[right] */
    NODE_SLICE,    /* left[right:body] */
    NODE_MODIFIED, /* left@text */
    NODE_NEGATE,   /* -left */
    NODE_NOT,      /* !left; in a list of suffixes, left! */
    NODE_ADD,      /* from here to NODE_ASSIGN: left op right */
    NODE_SUBTRACT,
    NODE_MULTIPLY,
    NODE_DIVIDE,
    NODE_REMAINDER,
    NODE_EQUAL,
    NODE_UNEQUAL,
    NODE_LESS,
    NODE_AT_MOST,
    NODE_AND,
    NODE_OR,
    NODE_RANGE,
    NODE_IN,
    NODE_EXCEPT,
    NODE_SPANS,
    NODE_BOTH,
    NODE_ASSIGN,

    /* Parts of statements. */
    NODE_BARE_SUFFIX, /* .text */
    NODE_ROW,         /* of a format: items, each a name with its width in number, or 0 */
    NODE_ALTERNATIVE, /* items : fields clauses */
    NODE_STEP,        /* -> items clauses */
    NODE_TEMPLATE,    /* text <suffixes> items */
    NODE_LABEL,       /* text: */
    NODE_PATTERN,     /* text -> right, with left set by `in group` */

    /* Clauses: each has items, but for CLAUSE_IF, which has left. */
    CLAUSE_ON,
    CLAUSE_NEEDS,
    CLAUSE_RECORDS,
    CLAUSE_IS,
    CLAUSE_IF,
    CLAUSE_RELOC,
    CLAUSE_NAMED,
    CLAUSE_CONFLICTS,
    CLAUSE_ATTRIBUTE,
    CLAUSE_DECLARES,
    CLAUSE_SELECTS,
    CLAUSE_MARKS,
    CLAUSE_READS,
    CLAUSE_WRITES,
    CLAUSE_USES,

    /* Statements that shape the description. */
    STATEMENT_VERSION,   /* number */
    STATEMENT_INCLUDE,   /* text */
    STATEMENT_SET,       /* items */
    STATEMENT_LET,       /* items */
    STATEMENT_WITH,      /* items */
    STATEMENT_OPTION,    /* text body */
    STATEMENT_WHEN,      /* left body */
    STATEMENT_BLOCK,     /* clauses body */
    STATEMENT_EXTENSION, /* text clauses body */
    STATEMENT_FAMILY,    /* text(items) body */
    STATEMENT_APPLY,     /* text items clauses */
    STATEMENT_FORM,      /* as STATEMENT_INSN, without the name */

    /* Statements that declare things, in the order in which they are resolved. */
    STATEMENT_FEATURE,     /* items clauses */
    STATEMENT_CPU,         /* items = right clauses */
    STATEMENT_FLAG,        /* items clauses */
    STATEMENT_RELOC,       /* items clauses */
    STATEMENT_MODIFIER,    /* items clauses */
    STATEMENT_DATA,        /* items clauses */
    STATEMENT_FORMAT,      /* text body, with number set if mirrored */
    STATEMENT_TRAILER,     /* items */
    STATEMENT_FIELD,       /* items = right */
    STATEMENT_REGISTERS,   /* text = items clauses */
    STATEMENT_NAMES,       /* text = items clauses */
    STATEMENT_PUNCTUATION, /* items */
    STATEMENT_SUFFIX,      /* text = right { items } clauses */
    STATEMENT_OPERAND,     /* items = right clauses */
    STATEMENT_CHOICE,      /* text = body */
    STATEMENT_STATE,       /* items clauses */
    STATEMENT_PORT,
    STATEMENT_UNIT,
    STATEMENT_NAMING,  /* text body */
    STATEMENT_MACRO,   /* as a rule */
    STATEMENT_INSN,    /* left <suffixes> items : fields clauses, with number set by the colon */
    STATEMENT_BUNDLE,  /* text(items) body */
    STATEMENT_EFFECTS, /* items clauses */
    STATEMENT_ALIAS,   /* left <suffixes> items clauses body */
    STATEMENT_CHOOSE,
    STATEMENT_STRETCH,
    STATEMENT_RELAX,
    STATEMENT_HINT,
    STATEMENT_FUSE, /* items with text */
    STATEMENT_PASS, /* items */

    /* Statements inside a bundle. */
    STATEMENT_FIXED,   /* fields */
    STATEMENT_SLOT,    /* text = right body */
    STATEMENT_HOLDS,   /* items */
    STATEMENT_PADDING, /* items */
    NODE_KINDS,
};

enum { NODE_CHILDREN = 7 };

struct node {
    enum node_kind kind;
    location where;
    unsigned depth; /* of an expression, which the parser bounds */
    const char *text;
    int64_t number;
    struct node *next;
    union {
        struct node *children[NODE_CHILDREN];
        struct {
            struct node *left, *right, *items, *suffixes, *fields, *clauses, *body;
        };
    };
};

#define node_each(node_, list) \
    for (const struct node *node_ = (list); (node_); (node_) = (node_)->next)

struct node_list {
    struct node *first, *last;
};

struct node *node_new(struct arena *arena, struct node model);

/* A copy of the node alone, which shares its children. */
struct node *node_copy(struct arena *arena, const struct node *node);

struct node_list node_append(struct node_list list, struct node *node);
unsigned node_count(const struct node *list);
bool node_is_name(const struct node *node, const char *name);

/* What substituting has cost so far. Past a limit it ends in diag_fatal(). */
struct substitutions {
    struct diagnostics *diag;
    size_t bytes;
};

/* A copy of list in which each of the names stands replaced by the value at the same place in
 * values, and $name within any word by that value's text. */
struct node *node_substitute(struct substitutions *spent, const struct node *list,
                             const struct node *names, const struct node *values);

/* The statements of one file. After a syntax error, those that could be read. */
struct node *ast_parse(struct diagnostics *diag, const struct source *source);

#endif
