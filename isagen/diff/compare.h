/* compare.h - the differences between two views of objects. */
#ifndef ISAGEN_DIFF_COMPARE_H
#define ISAGEN_DIFF_COMPARE_H

#include "view.h"

#include <stdio.h>

/* Prints a line for each of the first differences, and returns how many there are in all. */
size_t compare_views(struct arena *arena, struct view *want, struct view *got, FILE *output);

#endif
