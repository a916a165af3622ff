/* rewrite.h - apply a description's alias, choose, stretch and relax rules. */
#ifndef ISAGEN_ASM_REWRITE_H
#define ISAGEN_ASM_REWRITE_H

#include "asm/instruction.h"

/* Bounds the work of rules that feed one another. */
enum { DEEPEST_REWRITE = 4 };

/* What one instruction turned into. Every member is matched. */
struct sequence {
    unsigned count;
    unsigned marker; /* a relocation for the first byte, or 0 ... */
    struct expression marker_target;
    struct instruction items[ISA_MAX_SEQUENCE];
};

/* Applies aliases and, unless the instruction is exact, choose rules. The result of an alias,
 * and each member of a step of several without labels, goes through the rules again. If nothing
 * fits, says why in terms of what was written and returns false. */
bool rewrite_select(struct assembler *as, const struct instruction *written,
                    struct sequence *result);

/* The same in silence. */
bool rewrite_attempt(const struct assembler *as, const struct instruction *written,
                     struct sequence *result);

const struct isa_rule *rewrite_rule_from(const struct assembler *as,
                                         const struct instruction *instruction, unsigned first);

/* The first rule of this kind whose pattern and condition the instruction meets, or NULL. */
static inline const struct isa_rule *rewrite_rule(const struct assembler *as,
                                                  const struct instruction *instruction,
                                                  enum isa_rule_kind kind)
{
    unsigned first = instruction->mnemonic->rule[kind];
    return first ? rewrite_rule_from(as, instruction, first) : NULL;
}

/* The member that a template makes of an instruction, not matched yet. Returns false if an
 * argument cannot be worked out. */
bool rewrite_member(const struct assembler *as, const struct instruction *instruction,
                    const struct isa_template *template, struct instruction *member);

/* Builds one step of such a rule, with no further rewriting. Returns false, silently, if its
 * condition fails or a member does not match. */
bool rewrite_step(const struct assembler *as, const struct instruction *instruction,
                  const struct isa_step *step, struct sequence *result);

/* The bytes that the first `count` members take. */
static inline uint32_t rewrite_size(const struct sequence *sequence, unsigned count)
{
    uint32_t size = 0;
    for (unsigned i = 0; i < count && i < sequence->count; i++)
        size += sequence->items[i].size;
    return size;
}

/* For a sequence that will lie whole in the piece, from this offset: makes its labels and marker.
 */
void rewrite_anchor(struct assembler *as, struct sequence *sequence, struct piece *piece,
                    uint32_t offset);

/* Appends it to the current section. */
void rewrite_emit(struct assembler *as, struct sequence *sequence);

#endif
