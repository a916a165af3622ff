/* main.c - an assembler for the one target that ISAGEN_TARGET names. */
#include "driver/program.h"

extern const struct isa ISAGEN_TARGET;

int main(int argc, char **argv)
{
    return isagen_main(&ISAGEN_TARGET, argc, argv);
}
