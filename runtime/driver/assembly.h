/* assembly.h - one assembly, from sources to finished sections, for programs and the library. */
#ifndef ISAGEN_DRIVER_ASSEMBLY_H
#define ISAGEN_DRIVER_ASSEMBLY_H

#include "driver/command.h"

/* Starts afresh, with whatever as->arena holds. Any later call may jump to escape. */
void assembly_init(struct assembler *as, const struct isa *isa, const char *program,
                   jmp_buf *escape);

/* Applies the command's options. Returns false if the target refuses one. */
bool assembly_configure(struct assembler *as, const struct command *command);

/* Reads and lays out the sources. print() is that of read_start(). */
void assembly_run(struct assembler *as, const struct command *command,
                  const struct source *const *sources, size_t count,
                  void (*print)(struct span line));

/* Whether it has gone well so far. Makes an error of warnings if the command says so. */
bool assembly_succeeded(struct assembler *as, const struct command *command);

#endif
