/* tables.h - the contract between isagen and the runtime.
 *
 * A target is one struct isa: some settings and a set of const arrays. Rows
 * refer to each other by index and to text by its offset in `strings`, so
 * nothing is built or relocated at start-up. Where "0 for none" is noted, row
 * 0 of that array is a placeholder.
 *
 *   mnemonic -> variants -> forms -> placements -> operand, runs of bits
 *            -> rules -> steps -> templates -> terms
 */
#ifndef ISAGEN_ISA_TABLES_H
#define ISAGEN_ISA_TABLES_H

#include "traits.h"

#include <stdbool.h>
#include <stdint.h>

/* Generated files assert this, so that stale tables fail to compile. */
#define ISA_TABLES_VERSION 1

enum {
    ISA_MAX_ARGUMENTS = 16, /* punctuation included */
    ISA_MAX_SUFFIXES = 4,
    ISA_MAX_BYTES = 16,
    ISA_MAX_SLOTS = 15,
    ISA_MAX_SEQUENCE = 16, /* instructions that one may turn into */
    ISA_MAX_PASSES = 32,
    ISA_MAX_TERMS = 64, /* in one expression */
};

/* A range of rows in another array. */
struct isa_rows {
    uint32_t first;
    uint32_t count;
};

/* ---- Bits ---- */

/* An instruction as one integer, low half first. A trailer has half[1] to itself. */
struct isa_word {
    uint64_t half[2];
};

/* Copies width bits from bit `from` of an operand to bit `to` of the word, within one half. */
struct isa_run {
    uint8_t from, to, width;
};

struct isa_format {
    struct isa_word bits; /* what identifies a bundle; slots add their own bits to it */
    uint32_t name;
    uint8_t size; /* in bytes, without a trailer */
    uint8_t slot_count;
    uint16_t first_slot;
};

struct isa_slot {
    struct isa_word padding; /* the no-op that fills it when unused */
    uint32_t name;
    uint16_t padding_mnemonic; /* 0 for none */
    uint8_t format;
    uint8_t position; /* within the format */
};

/* ---- Features: what can differ from one run to the next ---- */

/* Open when the features in force include one of `any` (if it names some) and all of `all`. */
struct isa_gate {
    uint64_t any, all;
};

struct isa_feature {
    uint64_t allowed_on; /* one of these must be in force too, unless 0 */
    uint64_t conflicts;
    uint32_t name;
    uint32_t attribute_tag;  /* the build attribute that reports it, or 0 */
    uint32_t attribute_text; /* 0 if the attribute is a number */
    uint32_t attribute_number;
};

struct isa_cpu {
    uint64_t features;
    uint32_t name;
    uint32_t elf_machine, elf_flags;
    uint32_t stands_for; /* its own index, or that of the cpu it is a capitalised name for */
};

/* A command-line option that the description declares. */
struct isa_flag {
    uint64_t features;
    uint32_t name; /* without dashes */
    int32_t cpu;   /* the cpu it selects, or -1 */
};

/* ---- Relocations ---- */

enum isa_reloc_flag {
    RELOC_PC_RELATIVE = 1 << 0,  /* counts from the instruction even in a field that does not */
    RELOC_KEEPS_SYMBOL = 1 << 1, /* is never made against a section symbol */
    RELOC_ALWAYS = 1 << 2,       /* is left to the linker even when the value is known */
    RELOC_TLS = 1 << 3,          /* makes its symbol STT_TLS */
    RELOC_IN_PLACE = 1 << 4,     /* against a section symbol, the addend goes in the data */
    RELOC_PER_SLOT = 1 << 5,     /* the slot's position is added to its number */
    RELOC_FOR_DECLARED = 1 << 6, /* replaces the one before for the symbol its modifier declares */
};

struct isa_reloc { /* 0 for none */
    uint32_t name;
    uint8_t number;
    uint8_t flags;
};

/* The word after `symbol@`. */
struct isa_modifier { /* 0 for none */
    uint64_t records; /* features that using it records */
    uint32_t name;
    uint32_t declares;    /* an undefined global symbol that using it creates, or 0 */
    int32_t bias;         /* added to a constant before ... */
    uint8_t shift, width; /* ... it is replaced by these bits of it, if width is not 0 */
    bool is_signed;
    bool no_addend;
};

/* How a value unknown to the assembler reaches the linker. */
struct isa_reference {
    uint8_t modifier;
    uint8_t reloc; /* 0 if the assembler must be able to work the value out */
};

struct isa_data_reference {
    uint8_t size;
    struct isa_reference reference;
};

/* ---- Operands ---- */

enum isa_operand_kind {
    OPERAND_PUNCTUATION, /* min is its index in `punctuation` */
    OPERAND_REGISTER,
    OPERAND_IMMEDIATE,
    OPERAND_SAME,     /* repeats the argument whose index is min */
    OPERAND_POSITIVE, /* one bit, set when the value is above zero */
    OPERAND_NEGATIVE,
};

enum isa_base { BASE_NONE, BASE_PC, BASE_PC_DOWN, BASE_PC_UP };

/* value = base + bias + raw * scale, with raw wrapping in its field; or value = values[raw].
 * min and max bound value - base. */
struct isa_operand {
    int64_t min, max;
    int64_t bias;
    uint64_t excluded; /* register numbers that are refused */
    int32_t scale;
    struct isa_rows values;
    struct isa_rows references; /* the symbolic values it takes */
    uint32_t name;
    uint8_t kind;
    uint8_t file;
    uint8_t base;
    uint8_t base_alignment; /* in bytes, for BASE_PC_DOWN and BASE_PC_UP */
    uint8_t group;          /* registers that it stands for, from the one named */
    bool truncates;         /* takes any constant and keeps the low bits */
    bool symbolic_only;
};

/* An operand at its place in one encoding. Placements stand in argument order; one argument
 * has several in a row if it is stored more than once. */
struct isa_placement {
    uint32_t first_run;
    uint16_t operand;
    uint8_t run_count;
    uint8_t argument;
    uint8_t format;
    uint8_t position; /* of the slot within the format */
    uint8_t offset;   /* of its relocation from the instruction's start: non-zero in a trailer */
    bool after_comma; /* how it is written */
    bool continues;   /* the next placement stores the same argument */
};

enum isa_access { ACCESS_READ = 1, ACCESS_WRITE = 2 };

/* A spelling in a hashed table. Rows of one spelling with different gates are neighbours. */
struct isa_name {
    int64_t value;
    uint32_t name;
    uint16_t gate;
    uint8_t set;    /* the register file, or the set of named constants */
    uint8_t barred; /* accesses that draw a warning, for a register of an extension */
    bool is_extension;
};

struct isa_name_set {
    uint32_t name;
    bool holds_registers;
};

/* Open addressing from name_slot(); each slot holds a row's index plus one, or 0. */
struct isa_index {
    uint32_t first; /* in `index_slots` */
    uint8_t bits;
};

/* ---- Instructions ---- */

/* Four bits an argument, so that one mask test rejects most forms. */
enum isa_argument_class {
    CLASS_REGISTER = 1,
    CLASS_CONSTANT = 2,
    CLASS_SYMBOLIC = 4,
    CLASS_PUNCTUATION = 8,
};

struct isa_suffix_choice {
    uint32_t value;
    uint32_t traits;
    uint16_t suffix; /* index in `suffixes` */
    uint16_t gate;
};

/* Suffixes of which an instruction takes at most one. */
struct isa_suffix_group {
    struct isa_rows choices;
    uint32_t first_run;
    uint32_t name;
    uint8_t run_count;
    bool required;
    bool extensible;
};

struct isa_form {
    uint64_t accepts; /* argument classes, the first argument lowest */
    uint64_t bits;
    uint32_t first_placement;
    uint32_t traits;
    uint32_t condition; /* first term, or 0 */
    uint16_t first_suffix_group;
    uint16_t gate;
    uint8_t placement_count;
    uint8_t argument_count;
    uint8_t suffix_group_count;
    uint8_t format;
    uint8_t trailer; /* its size in bytes, or 0 */
    bool needs_suffix;
    bool has_groups; /* some register operand stands for several */
};

/* An instruction in one slot. bits holds neither the format's bits nor other slots' padding. */
struct isa_encoding {
    struct isa_word bits;
    uint32_t first_placement; /* as many as the form has */
    uint16_t slot;
};

enum isa_effect_kind {
    EFFECT_ARGUMENT, /* the register, or group of them, in argument `number` */
    EFFECT_REGISTER, /* register `number` of file `resource` */
    EFFECT_RESOURCE, /* a state or port; or a unit, in stage `number` */
};

/* What bundles check. A register argument with no row is only read. */
struct isa_effect {
    uint16_t resource;
    uint16_t number;
    uint8_t kind;
    bool reads, writes;
};

enum isa_resource_kind { RESOURCE_STATE, RESOURCE_PORT, RESOURCE_UNIT };

struct isa_resource {
    uint32_t name;
    uint16_t number; /* a port's class, or a unit's copies */
    uint8_t kind;
    bool shared;      /* a state that several operations may write, as their values are ORed */
    bool is_volatile; /* a port whose every access has a side effect */
};

/* Forms that a mnemonic shares with the rest of its family, and the bits that set it apart. */
struct isa_variant {
    struct isa_word bits;
    uint64_t records; /* features that using it records */
    struct isa_rows forms;
    struct isa_rows encodings; /* every slot that holds it, if the target has bundles */
    struct isa_rows effects;
    uint16_t gate;
    uint16_t extension; /* index in `extensions`, 0 for none */
};

enum isa_rule_kind {
    RULE_ALIAS,   /* another spelling; applies even to an exact instruction */
    RULE_CHOOSE,  /* while reading, the first step that fits */
    RULE_STRETCH, /* a longer encoding, for alignment */
    RULE_RELAX,   /* during layout, steps of growing reach */
    RULE_HINT,    /* what to suggest when no form fits */
    RULE_KINDS,
};

struct isa_mnemonic { /* 0 for none */
    uint32_t name;
    uint32_t option; /* the option that brings it, or 0; without variants or rules it is absent */
    uint32_t first_variant;
    uint16_t variant_count;
    uint16_t rule[RULE_KINDS];   /* the first of each kind, or 0 */
    uint16_t register_arguments; /* a bit for each position where a register may stand */
    uint16_t suffix;             /* one that the spelling implies, or 0 */
    uint8_t names;               /* named constants that its arguments may use, or 0 */
};

/* ---- Rules ---- */

/* Terms form postfix expressions over an instruction's arguments; TERM_END closes each. */
enum isa_term_kind {
    TERM_END,
    TERM_NUMBER,
    TERM_ARGUMENT, /* its register number or constant; a symbolic one makes a condition false */
    TERM_IS,       /* argument number % 16 has a class among the bits of number / 16 */
    TERM_MODIFIED, /* argument number % 16 has modifier number / 16 */
    TERM_FITS,     /* argument number % 16 fits operand number / 16 */
    TERM_FEATURE,
    TERM_SIGNED, /* sign-extends from `number` bits */
    TERM_NOT,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REMAINDER,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_LESS,
    TERM_AT_MOST,
    TERM_AND,
    TERM_OR,
};

struct isa_term {
    int32_t number;
    uint8_t kind;
};

enum isa_source_kind {
    SOURCE_COPY,        /* argument `number` */
    SOURCE_COMPUTED,    /* a constant, from term `number` */
    SOURCE_REGISTER,    /* register `number` of file `detail` */
    SOURCE_PUNCTUATION, /* `number` */
    SOURCE_LITERAL,     /* the address of a new literal that holds argument `number` */
    SOURCE_LABEL,       /* the start of instruction `number` of the step, or the step's end */
};

/* Where one argument of a template comes from; in a pattern, what it must be. */
struct isa_source {
    uint32_t number;
    uint16_t operand; /* a symbolic value goes in an operand as wide as this one, or 0 */
    uint8_t kind;
    uint8_t detail; /* for SOURCE_COPY and SOURCE_LABEL, a modifier to apply, or 0 */
};

struct isa_template {
    struct isa_rows sources;
    uint16_t mnemonic;
    uint16_t suffix; /* added to those written, or 0 */
};

struct isa_step {
    struct isa_rows templates;
    uint32_t condition;      /* first term, or 0 */
    uint32_t text;           /* of a hint that has no templates */
    uint32_t labels;         /* a bit for each member, or the end, that a label stands before */
    uint8_t marker;          /* a relocation at the step's first byte, or 0 ... */
    uint8_t marker_argument; /* ... against this argument */
};

struct isa_rule {            /* 0 for none */
    struct isa_rows pattern; /* sources; SOURCE_COPY of its own position matches anything */
    struct isa_rows steps;
    uint32_t condition; /* first term, or 0 */
    uint16_t suffix;    /* one that must be written, or 0 */
    uint16_t next;      /* another rule for the same mnemonic and kind, or 0 */
};

/* ---- Data for passes ---- */

/* In a pattern each * matches as little as it can. In a result {1}, {2} stand for what they
 * matched, and {group} for the section's group. */
struct isa_naming {
    uint32_t pattern, result;
    bool in_group; /* applies only to a section in a group */
};

/* An instruction of an extension set, as the directives would have declared it. */
struct isa_extension { /* 0 for none */
    uint32_t family;
    uint32_t arguments[2];
};

/* A pass's argument. Its parameter's kind says what number holds: a number, a string's offset,
 * a row's index, or the first of count rows. */
struct isa_argument {
    int64_t number;
    uint32_t count;
};

struct pass;

struct isa_pass {
    const struct pass *pass;
    uint32_t first_argument;
};

/* ---- The target ---- */

struct isa_settings {
    uint32_t target;             /* "xtensa-esp32" */
    uint32_t core;               /* "esp32", as messages name it */
    uint32_t comment_characters; /* each starts a comment anywhere; # always does at line start */
    uint32_t separators;         /* each ends a statement */
    uint32_t register_prefix;    /* characters that may stand before a register */
    uint32_t symbol_prefix;      /* characters that force the next name to be a symbol */
    uint32_t exact_prefix;       /* characters that, before a mnemonic, forbid rewriting */
    uint32_t modifier_prefix;    /* characters that start a modifier written as in %hi(x) */
    uint32_t listing_heading;    /* replaces "GAS LISTING" */
    uint32_t elf_machine, elf_flags;
    uint32_t default_cpu;
    uint32_t nop;       /* the mnemonic that .nop assembles */
    uint32_t code_fill; /* the mnemonic that pads code, after zeros up to its size; 0 for zeros */
    uint32_t code_alignment;     /* the least, in bytes, for a section of code */
    uint32_t relative_data;      /* the relocation for `symbol - .` in 4 bytes of data, or 0 */
    uint32_t late_relative_data; /* the same when the second label is defined later */
    uint32_t relative_operand;   /* the relocation for `symbol - label` in an operand, or 0 */
    uint32_t relative_alignment; /* RELOC_PC_RELATIVE rounds the pc down to this */
    uint32_t word_bytes; /* instructions are stored in words of this size, high word first; or 0 */
    uint32_t cfi_registers; /* the file whose names CFI takes; 0 if the target has no CFI */
    uint32_t cfi_return_column, cfi_stack_pointer;
    int32_t cfi_data_alignment;
    bool big_endian;     /* the default, where a flag can change it */
    bool slash_comments; /* // starts a comment */

    bool reserved_registers;     /* in operands, register names hide symbols */
    bool reserved_names;         /* named constants hide symbols that are constants too */
    bool suffixes;               /* dots part a mnemonic from its suffixes */
    bool pad_sections;           /* a section's size is rounded up to its alignment */
    bool align_exponents;        /* .align takes a power of two, as .p2align does */
    bool constant_displacements; /* a constant in a pc-relative operand is not an address */
    bool wrap_constants;         /* constants in operands are cut to 32 bits and sign-extended */
};

#define ISA_ARRAYS(X)                             \
    X(struct isa_run, runs)                       \
    X(struct isa_format, formats)                 \
    X(struct isa_slot, slots)                     \
    X(struct isa_gate, gates)                     \
    X(struct isa_feature, features)               \
    X(struct isa_cpu, cpus)                       \
    X(struct isa_flag, flags)                     \
    X(struct isa_reloc, relocs)                   \
    X(struct isa_modifier, modifiers)             \
    X(struct isa_reference, references)           \
    X(struct isa_data_reference, data_references) \
    X(int32_t, values)                            \
    X(struct isa_operand, operands)               \
    X(struct isa_placement, placements)           \
    X(struct isa_name_set, name_sets)             \
    X(struct isa_name, names)                     \
    X(struct isa_name, punctuation)               \
    X(struct isa_name, suffixes)                  \
    X(struct isa_suffix_choice, suffix_choices)   \
    X(struct isa_suffix_group, suffix_groups)     \
    X(struct isa_form, forms)                     \
    X(struct isa_encoding, encodings)             \
    X(struct isa_effect, effects)                 \
    X(struct isa_resource, resources)             \
    X(struct isa_variant, variants)               \
    X(struct isa_mnemonic, mnemonics)             \
    X(struct isa_term, terms)                     \
    X(struct isa_source, sources)                 \
    X(struct isa_template, templates)             \
    X(struct isa_step, steps)                     \
    X(struct isa_rule, rules)                     \
    X(struct isa_naming, namings)                 \
    X(struct isa_extension, extensions)           \
    X(struct isa_argument, arguments)             \
    X(struct isa_pass, passes)                    \
    X(uint16_t, index_slots)

struct isa {
    struct isa_settings settings;
    struct isa_index mnemonic_index, name_index, suffix_index;
    const char *strings; /* offset 0 is the empty string */
#define X(type, array) const type *array;
    ISA_ARRAYS(X)
#undef X
    struct {
#define X(type, array) uint32_t array;
        ISA_ARRAYS(X)
#undef X
    } count;
};

static inline const char *isa_string(const struct isa *isa, uint32_t offset)
{
    return isa->strings + offset;
}

#endif
