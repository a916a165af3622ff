/* write.h - the finished assembly as an ELF relocatable object. */
#ifndef ISAGEN_ELF_WRITE_H
#define ISAGEN_ELF_WRITE_H

#include "object/assembler.h"

/* Chooses the symbols that the object holds, and reports those that it cannot hold. */
struct elf_plan *elf_plan(struct assembler *as);

/* fd is an empty file that can seek. Returns NULL, or why writing failed. */
const char *elf_write(struct assembler *as, struct elf_plan *plan, int fd);

#endif
