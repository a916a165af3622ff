/* map.c - hash tables, and the names that are their keys. */
#include "base/map.h"
#include "harness/unit.h"

static struct name numbered(unsigned number)
{
    return name_of(arena_format(unit_arena(), ".L%u", number));
}

START_TEST(every_entry_survives_growth)
{
    static char values[3000];
    struct map map = {0};
    ck_assert_ptr_null(map_find(&map, numbered(0)));
    for (unsigned i = 0; i < sizeof values; i++)
        map_put(unit_arena(), &map, numbered(i), &values[i]);
    for (unsigned i = 0; i < sizeof values; i++)
        ck_assert_ptr_eq(map_find(&map, numbered(i)), &values[i]);
    ck_assert_ptr_null(map_find(&map, numbered(sizeof values)));
}
END_TEST

START_TEST(a_key_has_one_entry)
{
    struct map map = {0};
    map_put(unit_arena(), &map, name_of("key"), "first");
    map_put(unit_arena(), &map, name_of("key"), "second");
    ck_assert_uint_eq(map.count, 1);
    ck_assert_str_eq(map_find(&map, name_of("key")), "second");
}
END_TEST

START_TEST(case_counts_unless_ignored)
{
    struct map map = {.ignore_case = _i};
    map_put(unit_arena(), &map, name_of("Mixed["), "value");
    ck_assert_int_eq(map_find(&map, name_of("mIXED[")) != NULL, _i);
    ck_assert_ptr_null(map_find(&map, name_of("Mixed{"))); /* the same hash */
}
END_TEST

START_TEST(a_name_spells_only_the_whole_word)
{
    ck_assert(name_spells(name_of("MoVi"), "movi"));
    ck_assert(!name_spells(name_of("mov"), "movi"));
    ck_assert(!name_spells(name_of("movi"), arena_copy(unit_arena(), span_of("mov"))));
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, every_entry_survives_growth);
    tcase_add_test(tests, a_key_has_one_entry);
    tcase_add_loop_test(tests, case_counts_unless_ignored, 0, 2);
    tcase_add_test(tests, a_name_spells_only_the_whole_word);
}
