/* traits.h - the words that may follow `is` in a description.
 *
 * A trait is a fact about an instruction that some pass acts on. Its bit is
 * its place in this list, and generated tables refer to it by name.
 */
#ifndef ISAGEN_ISA_TRAITS_H
#define ISAGEN_ISA_TRAITS_H

#define ISA_TRAITS(X)                                                                      \
    X(BRANCH, branch)               /* transfers control on a condition */                 \
    X(JUMP, jump)                   /* always transfers control, and never comes back */   \
    X(CALL, call)                   /* comes back to the next instruction */               \
    X(LOOP, loop)                   /* starts a hardware loop; its last operand ends it */ \
    X(ENTRY, entry)                 /* opens a function and must be aligned */             \
    X(NOT_LAST, not_last)           /* may not end a hardware loop */                      \
    X(POOLED, pooled)               /* loads a literal; its last operand says which */     \
    X(WINDOW_RETURN, window_return) /* returns and rotates the register window */          \
    X(TRANSFER, transfer)           /* may not stand in a delay slot */                    \
    X(DELAYED, delayed)             /* the next instruction is its delay slot */

enum isa_trait_number {
#define X(upper, lower) TRAIT_NUMBER_##upper,
    ISA_TRAITS(X)
#undef X
        TRAIT_COUNT
};

enum isa_trait {
#define X(upper, lower) TRAIT_##upper = 1 << TRAIT_NUMBER_##upper,
    ISA_TRAITS(X)
#undef X
};

#endif
