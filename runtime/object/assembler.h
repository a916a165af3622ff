/* assembler.h - all the state of one assembly.
 *
 * Nothing in the runtime is both global and mutable. Layers above this one
 * keep their state behind the pointers at the end.
 */
#ifndef ISAGEN_OBJECT_ASSEMBLER_H
#define ISAGEN_OBJECT_ASSEMBLER_H

#include "base/diag.h"
#include "isa/tables.h"
#include "object/options.h"
#include "object/section.h"
#include "object/symbol.h"

struct assembler {
    struct cursor in;           /* where reading has got to */
    struct subsection *current; /* where bytes go */
    const struct isa *isa;
    uint64_t features;      /* in force: those of the cpu, the flags and the passes */
    uint64_t features_used; /* recorded by the instructions and modifiers met */
    location statement;     /* the start of the statement being read */
    bool big_endian;
    bool in_struct;        /* after .struct: labels are constants and nothing is emitted ... */
    int64_t struct_offset; /* ... and this is the position */
    location open_ended;   /* the last statement that another may follow without a separator */
    uint32_t elf_machine, elf_flags;
    uint8_t characters[256]; /* enum character_class, for this target's syntax */
    struct {
        unsigned depth; /* open parentheses and operators that await an operand */
        bool lazy;      /* the expression is that of a .eqv */
    } parser;

    const struct options *options;
    struct arena arena;
    struct diagnostics diag;
    struct sources sources;
    struct symbols symbols;
    struct sections sections;

    struct stream *stream;         /* object/piece.c */
    struct layout *layout;         /* layout/, with the passes and their state */
    struct debug *debug;           /* debug/ */
    struct machine *machine;       /* asm/ */
    struct directives *directives; /* directives/ */
    struct reader *reader;         /* read/ */
};

#endif
