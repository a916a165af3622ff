/* vec.c - arrays that grow, and text built in one. */
#include "base/vec.h"
#include "harness/unit.h"

START_TEST(items_keep_their_order_through_growth)
{
    VEC(unsigned) numbers = {0};
    for (unsigned i = 0; i < 100000; i++)
        vec_push(unit_arena(), &numbers, i);
    unsigned in_place = 0;
    vec_each (number, &numbers)
        in_place += *number == in_place;
    ck_assert_uint_eq(in_place, 100000);
    ck_assert_uint_eq(*vec_last(&numbers), 99999);
}
END_TEST

START_TEST(an_item_may_be_pushed_onto_its_own_array)
{
    VEC(uint64_t) numbers = {0};
    vec_push(unit_arena(), &numbers, 7);
    for (unsigned i = 0; i < 100000; i++)
        vec_push(unit_arena(), &numbers, *vec_last(&numbers));
    ck_assert_uint_eq(*vec_last(&numbers), 7);
    ck_assert_uint_eq(*vec_add(unit_arena(), &numbers), 0);
}
END_TEST

START_TEST(text_gathers_pieces_of_any_length)
{
    struct text text = {0};
    ck_assert(span_is(text_span(&text), ""));
    text_append(unit_arena(), &text, span_of("a"));
    text_format(unit_arena(), &text, "%d", 12);
    ck_assert_str_eq(text_string(unit_arena(), &text), "a12");
    text_format(unit_arena(), &text, "%5000s", "z");
    ck_assert_uint_eq(text.count, 5003);
    ck_assert_str_eq(text_string(unit_arena(), &text) + 5001, " z");
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, items_keep_their_order_through_growth);
    tcase_add_test(tests, an_item_may_be_pushed_onto_its_own_array);
    tcase_add_test(tests, text_gathers_pieces_of_any_length);
}
