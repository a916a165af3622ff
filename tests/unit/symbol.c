/* symbol.c - the table of names, and expressions over its symbols. */
#include "harness/unit.h"
#include "object/assembler.h"

static struct assembler *new_assembler(void)
{
    static const struct options options;
    struct assembler *as = arena_new(unit_arena(), struct assembler);
    as->options = &options;
    arena_init(&as->arena, NULL, NULL);
    symbols_start(as);
    return as;
}

static struct symbol *named(struct assembler *as, const char *prefix, unsigned number)
{
    return symbol_intern(as, name_of(arena_format(&as->arena, "%s%u", prefix, number)), NOWHERE);
}

START_TEST(names_survive_growth_and_heed_case)
{
    enum { COUNT = 20000 };
    struct assembler *as = new_assembler();
    for (unsigned i = 0; i < COUNT; i++) {
        named(as, ".LVL", i)->value = i;
        named(as, ".lvl", i)->value = -(int64_t)i;
    }
    for (unsigned i = 0; i < COUNT; i++) {
        ck_assert_int_eq(named(as, ".LVL", i)->value, i);
        ck_assert_int_eq(named(as, ".lvl", i)->value, -(int64_t)i);
    }
    ck_assert_uint_eq(as->symbols.named.count, (uint64_t)2 * COUNT);
    ck_assert_ptr_null(symbol_find(as, name_of(".LVL")));
    arena_release(&as->arena);
}
END_TEST

START_TEST(a_used_variable_is_replaced_and_keeps_its_value)
{
    struct assembler *as = new_assembler();
    struct expression one = expression_constant(1);
    struct symbol *first = named(as, "x", 0);
    first->flags = SYMBOL_VARIABLE | SYMBOL_USED | SYMBOL_GLOBAL;
    symbol_equate(as, first, &one);

    struct symbol *second = symbol_claim(as, name_of("x0"), NOWHERE);
    ck_assert_ptr_ne(second, first);
    ck_assert_ptr_eq(named(as, "x", 0), second);
    ck_assert_int_eq(second->kind, SYMBOL_UNDEFINED);
    ck_assert_int_eq(first->value, 1);
    ck_assert(second->flags & SYMBOL_GLOBAL && !(first->flags & SYMBOL_GLOBAL));
    arena_release(&as->arena);
}
END_TEST

START_TEST(a_chain_folds_once_its_end_is_defined)
{
    enum { LENGTH = 200000 };
    struct assembler *as = new_assembler();
    for (unsigned i = 0; i < LENGTH; i++) {
        struct expression next = expression_symbol(named(as, "link", i + 1), 1);
        symbol_equate(as, named(as, "link", i), &next);
    }
    struct expression head = expression_symbol(named(as, "link", 0), 0);
    ck_assert(!expression_fold(as, &head));

    struct expression five = expression_constant(5);
    symbol_equate(as, named(as, "link", LENGTH), &five);
    ck_assert(expression_fold(as, &head));
    ck_assert_int_eq(head.number, LENGTH + 5);
    arena_release(&as->arena);
}
END_TEST

START_TEST(a_cycle_has_no_value)
{
    struct assembler *as = new_assembler();
    struct expression to_a = expression_symbol(named(as, "a", 0), 1);
    struct expression to_b = expression_symbol(named(as, "b", 0), 1);
    symbol_equate(as, to_a.left, &to_b);
    symbol_equate(as, to_b.left, &to_a);
    struct value value;
    ck_assert(!expression_evaluate(as, &to_a, false, &value));
    ck_assert(!expression_fold(as, &to_b));
    arena_release(&as->arena);
}
END_TEST

START_TEST(arithmetic_wraps_and_refuses_zero_divisors)
{
    static const struct {
        enum operation op;
        int64_t left, right, result;
    } examples[] = {
        {OP_DIVIDE, INT64_MIN, -1, INT64_MIN},
        {OP_REMAINDER, INT64_MIN, -1, 0},
        {OP_ADD, INT64_MAX, 1, INT64_MIN},
        {OP_SHIFT_RIGHT, -1, 63, 1},
        {OP_SHIFT_LEFT, 1, 64, 0},
        {OP_LESS, -1, 0, -1},
    };
    int64_t result;
    for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
        ck_assert(expression_compute(NULL, examples[i].op, examples[i].left, examples[i].right,
                                     NOWHERE, &result));
        ck_assert_int_eq(result, examples[i].result);
    }
    ck_assert(!expression_compute(NULL, OP_DIVIDE, 7, 0, NOWHERE, &result));
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, names_survive_growth_and_heed_case);
    tcase_add_test(tests, a_used_variable_is_replaced_and_keeps_its_value);
    tcase_add_test(tests, a_chain_folds_once_its_end_is_defined);
    tcase_add_test(tests, a_cycle_has_no_value);
    tcase_add_test(tests, arithmetic_wraps_and_refuses_zero_divisors);
}
