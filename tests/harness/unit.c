/* unit.c - the main program of each unit test. */
#include "harness/unit.h"

#include <stdlib.h>

enum { TIME_LIMIT_S = 300 }; /* only so that a hang ends */

static struct arena arena;

static void exhausted(void *context)
{
    (void)context;
    abort();
}

static void set_up(void)
{
    arena_init(&arena, exhausted, NULL);
}

static void tear_down(void)
{
    arena_release(&arena);
}

struct arena *unit_arena(void)
{
    return &arena;
}

/* SplitMix64. */
uint64_t unit_random(uint64_t *seed)
{
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

int main(int argc, char **argv)
{
    (void)argc;
    TCase *tests = tcase_create("unit");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, TIME_LIMIT_S);
    unit_add_tests(tests);

    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
