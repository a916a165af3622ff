/* unit.h - what each file of tests/unit/ includes and defines. */
#ifndef ISAGEN_HARNESS_UNIT_H
#define ISAGEN_HARNESS_UNIT_H

#include "base/arena.h"

#include <check.h>

/* Adds the file's tests, with tcase_add_test(). */
void unit_add_tests(TCase *tests);

/* An arena that is empty when each test starts. */
struct arena *unit_arena(void);

/* The next number of a sequence that its seed decides. */
uint64_t unit_random(uint64_t *seed);

#endif
