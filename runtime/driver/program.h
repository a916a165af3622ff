/* program.h - an assembler as a program with GNU's command line. */
#ifndef ISAGEN_DRIVER_PROGRAM_H
#define ISAGEN_DRIVER_PROGRAM_H

struct isa;

/* Returns the exit status. Memory is left for the end of the process to free. */
int isagen_main(const struct isa *isa, int argc, char **argv);

#endif
