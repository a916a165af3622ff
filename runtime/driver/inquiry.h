/* inquiry.h - what an assembler says about itself. */
#ifndef ISAGEN_DRIVER_INQUIRY_H
#define ISAGEN_DRIVER_INQUIRY_H

#include "driver/command.h"

void inquiry_answer(const struct isa *isa, const char *program, enum inquiry inquiry);

/* The line that -v prints. */
void inquiry_banner(const struct isa *isa);

/* The page that -ag puts before a listing. */
struct span inquiry_preface(struct assembler *as, const struct command *command);

#endif
