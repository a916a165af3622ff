/* machine.h - the instruction set as this assembly sees it: the tables, the cpu in force, and
 * the instructions and names that the source has added. */
#ifndef ISAGEN_ASM_MACHINE_H
#define ISAGEN_ASM_MACHINE_H

#include "base/map.h"
#include "object/assembler.h"

enum addition_suffixes {
    SUFFIXES_NEVER,
    SUFFIXES_IF_EXTENSIBLE, /* only on forms that have an extensible group */
    SUFFIXES_ALWAYS,
};

/* Forms that the source gave a mnemonic. They are tried after its own. */
struct addition {
    struct isa_variant variant;
    enum addition_suffixes suffixes;
    const char *declaration; /* how messages sum up what was declared */
    location where;
    uint8_t shape; /* for the pass that made it */
    struct addition *next;
};

struct added_mnemonic {
    const struct isa_mnemonic *row; /* the built-in one, or the placeholder */
    struct addition *first, *last;
};

/* A suffix of the source's own, which every extensible group takes. */
struct added_suffix {
    const char *name;
    uint32_t value;
};

/* What a character means in an operand. */
enum sign_role {
    SIGN_PUNCTUATION = 1 << 0,
    SIGN_JOINT = 1 << 1,              /* punctuation if a register follows: ( and - */
    SIGN_STARTS_PUNCTUATION = 1 << 2, /* of several characters */
    SIGN_BEFORE_REGISTER = 1 << 3,
    SIGN_BEFORE_SYMBOL = 1 << 4,
    SIGN_AFTER_VALUE = 1 << 5, /* shows at once that no arithmetic follows */
    SIGN_BEFORE_MODIFIER = 1 << 6,
    SIGN_AFTER_REGISTER = 1 << 7, /* a joint that counts after a register instead: + */
};

struct sign {
    uint8_t roles;
    uint8_t index; /* as punctuation */
};

struct machine {
    struct sign signs[256];
    uint64_t registers_used;    /* as in an instruction, for all that have been emitted */
    uint64_t registers_watched; /* these make an instruction notable */
    bool watches_all;           /* every instruction is notable */
    struct recall *recall;      /* NULL until the next instruction */
    const struct isa_cpu *cpu;  /* NULL if the target has no choice of them */
    struct map mnemonics;       /* struct added_mnemonic */
    struct map registers;       /* struct isa_name */
    struct map constants;       /* struct isa_name */
    struct map suffix_numbers;  /* uint16_t; they follow those of the tables */
    VEC(struct added_suffix) suffixes;
    /* The reader's: says as help what an unknown word may have been meant as. */
    void (*guess)(struct assembler *as, struct name word);
    VEC(const struct isa_name *) extension_names; /* the description's, as each is first used */
};

/* Makes this the cpu in force, with its features in place of the last one's. */
void machine_select(struct assembler *as, const struct isa_cpu *cpu);

/* What messages call the processor. */
const char *machine_name(const struct assembler *as);

/* Gives name the forms of a mnemonic that stands for a family, with more bits set. */
void machine_add_forms(struct assembler *as, struct name name, const struct isa_mnemonic *family,
                       const struct addition *model);

/* A register or a named constant, as its set says. */
void machine_add_name(struct assembler *as, struct name name, const struct isa_name *model);

/* Returns false if there are too many. */
bool machine_add_suffix(struct assembler *as, struct name name, uint32_t value);

/* These search the tables and the source's additions; NULL or 0 means unknown. */
const struct isa_name *machine_find_register(const struct assembler *as, struct name name);
const struct isa_name *machine_find_constant(const struct assembler *as, unsigned set,
                                             struct name name);
unsigned machine_find_suffix(const struct assembler *as, struct name name);

const char *machine_suffix_name(const struct assembler *as, unsigned suffix);

/* Notes the use of a name that belongs to an extension set. */
void machine_note_use(struct assembler *as, const struct isa_name *name);

#endif
