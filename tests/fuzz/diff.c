/* diff.c - fuzz `isagen diff`. An input is an object.
 *
 * Beyond crashes, it is a finding if an object that can be read differs from
 * itself, or cannot be compared with a sound one.
 */
#include "diff/diff.h"
#include "sandbox.h"

#include <stdlib.h>

enum { DIFFERENT = 1 };

static int diff(char *want, char *got)
{
    return diff_command(3, (char *[]){"diff", want, got, NULL});
}

void fuzz_one(struct span input)
{
    sandbox_write("input.o", input);
    int status = diff("input.o", "input.o");
    if (status == DIFFERENT)
        abort();
    if (status == 0 &&
        (diff("input.o", "sound.o") > DIFFERENT || diff("sound.o", "input.o") > DIFFERENT))
        abort();
}
