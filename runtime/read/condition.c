/* condition.c - .if and its relatives.
 *
 * While a condition is false the statement loop calls only the directives of
 * this file, and they evaluate nothing: they just keep count of the nesting.
 * A test that cannot be evaluated takes neither branch, so that one mistake
 * gives one message.
 */
#include "read/reader.h"

#include "read/listing.h"
#include "syntax/parse.h"

enum test {
    TEST_ZERO,
    TEST_NEGATIVE,
    TEST_POSITIVE,
    TEST_DEFINED,
    TEST_BLANK,
    TEST_SAME_TEXT,
    TEST_SAME_STRING,
    NOT = 8,
};

static bool test_number(struct assembler *as, enum test test)
{
    int64_t value = 0;
    if (!parse_constant(as, &value, "the condition"))
        return false;
    return test == TEST_ZERO ? value == 0 : test == TEST_NEGATIVE ? value < 0 : value > 0;
}

static bool test_defined(struct assembler *as)
{
    struct name name;
    if (!scan_symbol_name(as, &name, "the name of a symbol"))
        return false;
    const struct symbol *symbol = symbol_find(as, name);
    return (symbol && symbol->kind != SYMBOL_UNDEFINED) || section_find(as, name_span(name));
}

static bool test_blank(struct assembler *as)
{
    bool blank = scan_at_end(as);
    scan_skip_statement(as);
    return blank;
}

static struct span trimmed(const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (start < end && end[-1] == ' ')
        end--;
    return (struct span){start, (size_t)(end - start)};
}

static bool test_same_text(struct assembler *as)
{
    struct span text = scrub_operands(as);
    const char *comma = memchr(text.text, ',', text.length);
    if (!comma) {
        diag_error(&as->diag, as->statement, "expected two texts with a comma between them");
        return false;
    }
    return span_equals(trimmed(text.text, comma), trimmed(comma + 1, text.text + text.length));
}

static bool test_same_string(struct assembler *as)
{
    struct text *first = &as->reader->values;
    struct span string;
    if (!scan_string(as, &string, "a string"))
        return false;
    first->count = 0;
    text_append(&as->arena, first, string);
    return scan_expect(as, ',', "',' between the strings") &&
           scan_string(as, &string, "a second string") && span_equals(text_span(first), string);
}

static bool passes(struct assembler *as, enum test test)
{
    switch (test) {
    case TEST_DEFINED:
        return test_defined(as);
    case TEST_BLANK:
        return test_blank(as);
    case TEST_SAME_TEXT:
        return test_same_text(as);
    case TEST_SAME_STRING:
        return test_same_string(as);
    default:
        return test_number(as, test);
    }
}

/* Starts a branch of the innermost condition, whose test comes next. */
static void try_branch(struct assembler *as, int variant)
{
    struct reader *reader = as->reader;
    struct condition *condition = vec_last(&reader->conditions);
    reader->skipping = true;
    if (condition->decided) {
        scan_skip_statement(as);
        return;
    }
    uint32_t errors_before = as->diag.errors;
    bool taken = passes(as, variant & ~NOT) != !!(variant & NOT);
    bool failed = as->diag.errors != errors_before;
    condition->decided = taken || failed;
    reader->skipping = !taken || failed;
}

/* The innermost condition has chosen whether the next lines are assembled. */
static void tell_listing(struct assembler *as, bool assembled)
{
    if (as->reader->listing && !vec_last(&as->reader->conditions)->inside_skipped)
        listing_branch(as, assembled);
}

static void read_if(struct assembler *as, int variant)
{
    struct reader *reader = as->reader;
    vec_push(&as->arena, &reader->conditions,
             (struct condition){.opened = as->statement,
                                .decided = reader->skipping,
                                .inside_skipped = reader->skipping});
    try_branch(as, variant);
    if (reader->skipping)
        tell_listing(as, false);
}

/* The condition that a directive continues, or NULL after an error. */
static struct condition *continued(struct assembler *as, const char *directive, bool is_branch)
{
    if (as->reader->conditions.count == 0) {
        diag_error(&as->diag, as->statement, "this %s has no .if before it", directive);
        return NULL;
    }
    struct condition *condition = vec_last(&as->reader->conditions);
    if (is_branch && condition->otherwise) {
        diag_error(&as->diag, as->statement, "this %s comes after the .else of its .if", directive);
        diag_note(&as->diag, condition->otherwise, "the .else is here");
        return NULL;
    }
    return condition;
}

static void read_else_if(struct assembler *as, int variant)
{
    if (!continued(as, ".elseif", true))
        return;
    try_branch(as, variant);
    tell_listing(as, !as->reader->skipping);
}

static void read_else(struct assembler *as, int unused)
{
    (void)unused;
    struct condition *condition = continued(as, ".else", true);
    if (!condition)
        return;
    condition->otherwise = as->statement;
    as->reader->skipping = condition->decided;
    tell_listing(as, !condition->decided);
}

static void read_end_if(struct assembler *as, int unused)
{
    (void)unused;
    if (!continued(as, ".endif", false))
        return;
    if (as->reader->skipping)
        tell_listing(as, true);
    conditions_close(as, as->reader->conditions.count - 1, NULL);
}

bool condition_heeds(const struct directive *directive)
{
    return directive->read == read_if || directive->read == read_else_if ||
           directive->read == read_else || directive->read == read_end_if;
}

void conditions_close(struct assembler *as, uint32_t count, const char *where)
{
    struct reader *reader = as->reader;
    if (reader->conditions.count <= count)
        return;
    if (where)
        diag_error(&as->diag, vec_last(&reader->conditions)->opened,
                   "this .if has no .endif before the end of %s", where);
    reader->skipping = reader->conditions.items[count].inside_skipped;
    reader->conditions.count = count;
}

const struct directive condition_directives[] = {
    {"else", read_else, 0},
    {"elsec", read_else, 0},
    {"elseif", read_else_if, NOT | TEST_ZERO},
    {"endc", read_end_if, 0},
    {"endif", read_end_if, 0},
    {"if", read_if, NOT | TEST_ZERO},
    {"ifb", read_if, TEST_BLANK},
    {"ifc", read_if, TEST_SAME_TEXT},
    {"ifdef", read_if, TEST_DEFINED},
    {"ifeq", read_if, TEST_ZERO},
    {"ifeqs", read_if, TEST_SAME_STRING},
    {"ifge", read_if, NOT | TEST_NEGATIVE},
    {"ifgt", read_if, TEST_POSITIVE},
    {"ifle", read_if, NOT | TEST_POSITIVE},
    {"iflt", read_if, TEST_NEGATIVE},
    {"ifnb", read_if, NOT | TEST_BLANK},
    {"ifnc", read_if, NOT | TEST_SAME_TEXT},
    {"ifndef", read_if, NOT | TEST_DEFINED},
    {"ifne", read_if, NOT | TEST_ZERO},
    {"ifnes", read_if, NOT | TEST_SAME_STRING},
    {"ifnotdef", read_if, NOT | TEST_DEFINED},
    {0},
};
