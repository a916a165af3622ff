/* extensions.h - what the files of the `extensions` pass share. */
#ifndef ISAGEN_PASSES_ARC_EXTENSIONS_H
#define ISAGEN_PASSES_ARC_EXTENSIONS_H

#include "asm/instruction.h"
#include "layout/pass.h"

/* The ways of writing an instruction that .extInstruction knows. */
enum extension_shape {
    SHAPE_THREE,
    SHAPE_THREE_DISCARDED,
    SHAPE_TWO,
    SHAPE_TWO_IMPLIED,
    SHAPE_ONE,
    SHAPE_ZERO,
    SHAPES,
};

/* The first SHAPES parameters are the families of those shapes. */
enum extension_parameter {
    EXTENSION_SECTION = SHAPES,
    EXTENSION_REGISTERS,
    EXTENSION_CONSTANTS,
    EXTENSION_MAJOR,
    EXTENSION_MINOR,
    EXTENSION_UNARY_MINOR,
    EXTENSION_NULLARY_MINOR,
    EXTENSION_WIDE_MAJORS,
    EXTENSION_ONLY_READING,
};

enum record_kind { RECORD_INSTRUCTION, RECORD_REGISTER, RECORD_AUXILIARY, RECORD_CONDITION };

struct extensions {
    const struct isa_argument *arguments;
    struct subsection *map;
    VEC(uint32_t) records; /* where each starts among the map's bytes */

    bool *recorded;          /* by row of isa->extensions, then of isa->suffixes */
    uint32_t names_recorded; /* of the machine's extension_names */
};

extern const struct pass pass_extensions;

/* The pass's arguments in a target, or NULL if it does not name the pass. */
const struct isa_argument *extension_arguments(const struct isa *isa);

/* The group of suffixes that .extCondCode adds to, or NULL. */
const struct isa_suffix_group *extension_conditions(const struct isa *isa);

/* How .extInstruction spells a shape: "SYNTAX_3OP|OP1_MUST_BE_IMM". */
const char *extension_shape_words(enum extension_shape shape);

/* The name of the family that has a shape. */
struct span extension_family(const struct isa *isa, const struct isa_argument *arguments,
                             enum extension_shape shape);

/* The shape of an extension set's instruction, or SHAPES if no directive can express it. */
enum extension_shape extension_shape_of(const struct isa *isa, const struct isa_argument *arguments,
                                        const struct isa_extension *extension);

/* Each appends a record to the map, from which a disassembler learns the names. */
void extension_record_instruction(struct assembler *as, struct extensions *extensions,
                                  struct span name, uint32_t major, uint32_t minor,
                                  enum extension_shape shape);
void extension_record_name(struct assembler *as, struct extensions *extensions,
                           enum record_kind kind, struct span name, uint32_t value);

/* Records whatever of an extension set the instruction is the first to use. */
void extension_record_uses(struct assembler *as, struct extensions *extensions,
                           const struct instruction *instruction);

/* The directives. The second's variant is a record_kind. */
void extension_read_instruction(struct assembler *as, int unused);
void extension_read_name(struct assembler *as, int kind);

#endif
