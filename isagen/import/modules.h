/* modules.h - the layout of the tables in an overlay's xtensa-modules.c.
 *
 * The overlay fills these by position, so only the names of the types and the
 * order of their members are fixed. They are one macro because the same text
 * is the header that the overlay is compiled with.
 */
#ifndef ISAGEN_IMPORT_MODULES_H
#define ISAGEN_IMPORT_MODULES_H

#define MODULE_DECLARATIONS                                                    \
    enum { XTENSA_UNDEFINED = -1 };                                            \
    enum {                                                                     \
        XTENSA_OPERAND_IS_REGISTER = 1,                                        \
        XTENSA_OPERAND_IS_PCRELATIVE = 2,                                      \
        XTENSA_OPERAND_IS_INVISIBLE = 4,                                       \
        XTENSA_OPERAND_IS_UNKNOWN = 8,                                         \
    };                                                                         \
    enum {                                                                     \
        XTENSA_OPCODE_IS_BRANCH = 1,                                           \
        XTENSA_OPCODE_IS_JUMP = 2,                                             \
        XTENSA_OPCODE_IS_LOOP = 4,                                             \
        XTENSA_OPCODE_IS_CALL = 8,                                             \
    };                                                                         \
    enum { XTENSA_STATE_IS_EXPORTED = 1, XTENSA_STATE_IS_SHARED_OR = 2 };      \
    enum { XTENSA_INTERFACE_HAS_SIDE_EFFECT = 1 };                             \
                                                                               \
    typedef unsigned uint32, *xtensa_insnbuf;                                  \
    typedef int xtensa_state, xtensa_interface;                                \
    typedef unsigned (*xtensa_get_field_fn)(xtensa_insnbuf);                   \
    typedef void (*xtensa_set_field_fn)(xtensa_insnbuf, unsigned);             \
    typedef void (*xtensa_opcode_encode_fn)(xtensa_insnbuf);                   \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int size;                                                              \
        void (*encode)(xtensa_insnbuf);                                        \
        int slot_count;                                                        \
        const int *slots;                                                      \
    } xtensa_format_internal;                                                  \
                                                                               \
    typedef struct {                                                           \
        const char *name, *format;                                             \
        int position;                                                          \
        void (*extract)(xtensa_insnbuf instruction, xtensa_insnbuf slot);      \
        void (*insert)(xtensa_insnbuf instruction, xtensa_insnbuf slot);       \
        const xtensa_get_field_fn *getters;                                    \
        const xtensa_set_field_fn *setters;                                    \
        int (*decode)(xtensa_insnbuf);                                         \
        const char *nop;                                                       \
    } xtensa_slot_internal;                                                    \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int field, file, register_count;                                       \
        unsigned flags;                                                        \
        int (*encode)(unsigned *value), (*decode)(unsigned *value);            \
        int (*from_address)(unsigned *value, unsigned pc);                     \
        int (*to_address)(unsigned *value, unsigned pc);                       \
    } xtensa_operand_internal;                                                 \
                                                                               \
    typedef struct {                                                           \
        struct {                                                               \
            int index;                                                         \
        } subject;                                                             \
        char direction;                                                        \
    } xtensa_arg_internal;                                                     \
                                                                               \
    typedef struct {                                                           \
        int operand_count;                                                     \
        const xtensa_arg_internal *operands;                                   \
        int state_count;                                                       \
        const xtensa_arg_internal *states;                                     \
        int port_count;                                                        \
        const int *ports;                                                      \
    } xtensa_iclass_internal;                                                  \
                                                                               \
    typedef struct {                                                           \
        int unit, stage;                                                       \
    } xtensa_funcUnit_use;                                                     \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int signature;                                                         \
        unsigned flags;                                                        \
        const xtensa_opcode_encode_fn *encoders;                               \
        int use_count;                                                         \
        const xtensa_funcUnit_use *uses;                                       \
    } xtensa_opcode_internal;                                                  \
                                                                               \
    typedef struct {                                                           \
        const char *name, *prefix;                                             \
        int parent, width, count;                                              \
    } xtensa_regfile_internal;                                                 \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int width;                                                             \
        unsigned flags;                                                        \
    } xtensa_state_internal;                                                   \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int number, is_user;                                                   \
    } xtensa_sysreg_internal;                                                  \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int width;                                                             \
        unsigned flags;                                                        \
        int group;                                                             \
        char direction;                                                        \
    } xtensa_interface_internal;                                               \
                                                                               \
    typedef struct {                                                           \
        const char *name;                                                      \
        int copies;                                                            \
    } xtensa_funcUnit_internal;                                                \
                                                                               \
    typedef struct {                                                           \
        int big_endian, longest, spare1;                                       \
        int format_count;                                                      \
        const xtensa_format_internal *formats;                                 \
        int (*format_of)(xtensa_insnbuf), (*length_of)(const unsigned char *); \
        int slot_count;                                                        \
        const xtensa_slot_internal *slots;                                     \
        int field_count, operand_count;                                        \
        const xtensa_operand_internal *operands;                               \
        int signature_count;                                                   \
        const xtensa_iclass_internal *signatures;                              \
        int opcode_count;                                                      \
        const xtensa_opcode_internal *opcodes;                                 \
        void *spare2;                                                          \
        int file_count;                                                        \
        const xtensa_regfile_internal *files;                                  \
        int state_count;                                                       \
        const xtensa_state_internal *states;                                   \
        void *spare3;                                                          \
        int special_count;                                                     \
        const xtensa_sysreg_internal *specials;                                \
        void *spare4;                                                          \
        int highest_special[2];                                                \
        void *spare5[2];                                                       \
        int port_count;                                                        \
        const xtensa_interface_internal *ports;                                \
        void *spare6;                                                          \
        int unit_count;                                                        \
        const xtensa_funcUnit_internal *units;                                 \
        void *spare7;                                                          \
    } xtensa_isa_internal;

MODULE_DECLARATIONS

/* The macros of xtensa-config.h that matter here, each with its index in the array of integers
 * that a plugin calls xtensa_config_v1. */
#define CONFIG_MACROS(X)                 \
    X(XCHAL_HAVE_BE, 0)                  \
    X(XCHAL_HAVE_DENSITY, 1)             \
    X(XCHAL_HAVE_CONST16, 2)             \
    X(XCHAL_HAVE_L32R, 5)                \
    X(XSHAL_USE_ABSOLUTE_LITERALS, 6)    \
    X(XCHAL_HAVE_LOOPS, 16)              \
    X(XCHAL_HAVE_WIDE_BRANCHES, 34)      \
    X(XCHAL_HAVE_PREDICTED_BRANCHES, 35) \
    X(XCHAL_INST_FETCH_WIDTH, 50)        \
    X(XSHAL_ABI, 51)                     \
    X(XTHAL_ABI_CALL0, 53)

enum config_index {
#define X(macro, index) CONFIG_##macro = (index),
    CONFIG_MACROS(X)
#undef X
        CONFIG_V2_EARLIEST = 2 /* XTENSA_MARCH_EARLIEST, in xtensa_config_v2 */
};

#endif
