/* field.h - which bits of an instruction a field expression means. */
#ifndef ISAGEN_RESOLVE_FIELD_H
#define ISAGEN_RESOLVE_FIELD_H

#include "resolve/resolver.h"

enum { TRAILER_START = 64 };

/* An attempt to resolve something in one frame. Lacking a field is not an error yet, since the
 * next format may have it. */
struct attempt {
    struct resolver *r;
    const struct frame *frame;
    const struct node *missing; /* the name that the frame lacks */
    unsigned trailer;           /* the size in bytes of the trailer that was used, or 0 */
    unsigned work;              /* definitions followed, which is bounded */
};

/* Whether name is a field here, a trailer, or a `field` definition. */
bool field_exists(const struct attempt *attempt, const char *name);

/* A field, a slice or a join. Returns false after an error, or with attempt->missing set. */
bool field_bits(struct attempt *attempt, const struct node *node, struct bits *bits);

/* Counts one more definition followed; returns false after an error if there were too many. */
bool attempt_follow(struct attempt *attempt, struct declared *declared);

/* Runs try in each format, shortest first, until one has every field that it needs. Reports a
 * field that none has. */
bool field_try_formats(struct resolver *r, bool (*try)(struct attempt *attempt, void *context),
                       void *context);

/* Reports attempt->missing, if set, as something that this frame lacks. Returns false. */
bool attempt_fail(const struct attempt *attempt);

/* A frame, with its row in `slots`. If it is at most 64 bits wide, its name is a field. */
struct frame *frame_create(struct resolver *r, const struct node *statement,
                           const struct bits *bits, unsigned format);
void frame_add_field(struct resolver *r, struct frame *frame, const char *name,
                     const struct bits *bits);

struct bits bits_range(unsigned low, unsigned width);

/* The low bits of value at those positions. */
struct isa_word bits_spread(const struct bits *bits, uint64_t value);
struct isa_rows bits_runs(struct resolver *r, const struct bits *bits);

/* Whether value fits the bits as an unsigned number; reports it if not. */
bool bits_hold(struct resolver *r, const struct bits *bits, const struct node *value,
               uint64_t *number);

static inline struct isa_word word_or(struct isa_word a, struct isa_word b)
{
    return (struct isa_word){{a.half[0] | b.half[0], a.half[1] | b.half[1]}};
}

static inline struct isa_word word_and(struct isa_word a, struct isa_word b)
{
    return (struct isa_word){{a.half[0] & b.half[0], a.half[1] & b.half[1]}};
}

static inline struct isa_word word_without(struct isa_word a, struct isa_word b)
{
    return (struct isa_word){{a.half[0] & ~b.half[0], a.half[1] & ~b.half[1]}};
}

static inline bool word_any(struct isa_word word)
{
    return word.half[0] || word.half[1];
}

/* "bits 23:20, 4", for messages. */
const char *word_describe(struct resolver *r, struct isa_word mask);

#endif
