/* loops.h - zero-overhead loops. */
#ifndef ISAGEN_PASSES_XTENSA_LOOPS_H
#define ISAGEN_PASSES_XTENSA_LOOPS_H

#include "passes/xtensa/xtensa.h"

struct loop {
    struct piece *pad;
    struct symbol *end; /* NULL for a constant */
    location where;
    uint8_t size;  /* of the loop instruction alone */
    uint8_t guard; /* bytes before it in its long form, which only a conditional loop has */
    bool pads;
};

/* Ends the open piece before a loop instruction, and returns the loop. */
struct loop *loops_open(struct loops *loops, const struct instruction *instruction);
void loops_check_end(struct loops *loops, const struct symbol *end);

/* A branch at the end of piece has just turned into one over a jump. */
void loops_keep_end_reachable(struct assembler *as, struct piece *piece);

/* The length that alignment takes the body's first instruction to have. */
unsigned loops_body_length(const struct xtensa *x, const struct loop *loop, struct sweep *sweep);

#endif
