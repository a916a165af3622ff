/* arena.c - memory that is released all at once. */
#include "harness/unit.h"

#include <setjmp.h>

static bool all_are(const uint8_t *bytes, size_t size, uint8_t value)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != value)
            return false;
    return true;
}

START_TEST(allocations_are_zeroed_aligned_and_apart)
{
    enum { COUNT = 2000 };
    uint8_t *blocks[COUNT];
    size_t sizes[COUNT];
    uint64_t seed = 1;
    for (unsigned round = 0; round < 2; round++) {
        for (unsigned i = 0; i < COUNT; i++) {
            sizes[i] = unit_random(&seed) % (i % 200 == 0 ? 500000 : 100);
            blocks[i] = arena_alloc(unit_arena(), sizes[i]);
            ck_assert((uintptr_t)blocks[i] % 8 == 0 && all_are(blocks[i], sizes[i], 0));
            memset(blocks[i], (uint8_t)(i | 1), sizes[i]);
        }
        for (unsigned i = 0; i < COUNT; i++)
            ck_assert(all_are(blocks[i], sizes[i], (uint8_t)(i | 1)));
        arena_reset(unit_arena());
    }
}
END_TEST

START_TEST(growing_keeps_the_old_part_and_zeroes_the_new)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    for (size_t grown = 1; grown < 5000000; grown *= 3) {
        bytes = arena_grow(unit_arena(), bytes, size, grown);
        ck_assert(all_are(bytes, size, 7) && all_are(bytes + size, grown - size, 0));
        memset(bytes, 7, grown);
        size = grown;
        arena_alloc(unit_arena(), 8);
    }
}
END_TEST

START_TEST(buffers_that_grow_in_turn_stay_apart)
{
    enum { BUFFERS = 40, ITEMS = 3000 };
    uint8_t *buffers[BUFFERS] = {0};
    uint8_t *items[ITEMS];
    size_t sizes[BUFFERS] = {0};
    uint64_t seed = 2;
    for (unsigned i = 0; i < ITEMS; i++) {
        size_t at = unit_random(&seed) % BUFFERS;
        size_t grown = sizes[at] + 1 + unit_random(&seed) % 600;
        buffers[at] = arena_grow(unit_arena(), buffers[at], sizes[at], grown);
        ck_assert(all_are(buffers[at], sizes[at], (uint8_t)(at + 1)) &&
                  all_are(buffers[at] + sizes[at], grown - sizes[at], 0));
        memset(buffers[at], (int)at + 1, sizes[at] = grown);
        items[i] = arena_alloc(unit_arena(), i % 700);
        ck_assert(all_are(items[i], i % 700, 0));
        memset(items[i], UINT8_MAX, i % 700);
    }
    for (unsigned i = 0; i < ITEMS; i++)
        ck_assert(all_are(items[i], i % 700, UINT8_MAX));
}
END_TEST

START_TEST(text_ends_in_a_zero)
{
    ck_assert_str_eq(arena_copy(unit_arena(), (struct span){"abcdef", 3}), "abc");
    ck_assert_str_eq(arena_format(unit_arena(), "%s=%d", "x", -1), "x=-1");
    ck_assert_uint_eq(strlen(arena_format(unit_arena(), "%100000d", 1)), 100000);
}
END_TEST

static void escape(void *context)
{
    longjmp(*(jmp_buf *)context, 1);
}

START_TEST(an_impossible_size_is_exhaustion)
{
    static jmp_buf landing;
    static struct arena arena;
    arena_init(&arena, escape, &landing);
    if (setjmp(landing) == 0) {
        arena_alloc(&arena, SIZE_MAX - 3);
        ck_abort_msg("the allocation returned");
    }
    arena_release(&arena);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, allocations_are_zeroed_aligned_and_apart);
    tcase_add_test(tests, growing_keeps_the_old_part_and_zeroes_the_new);
    tcase_add_test(tests, buffers_that_grow_in_turn_stay_apart);
    tcase_add_test(tests, text_ends_in_a_zero);
    tcase_add_test(tests, an_impossible_size_is_exhaustion);
}
