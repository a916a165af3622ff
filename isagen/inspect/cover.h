/* cover.h - whether one form takes whatever another does. A yes is always right. */
#ifndef ISAGEN_INSPECT_COVER_H
#define ISAGEN_INSPECT_COVER_H

#include "inspect/survey.h"

/* A form as a step applies it to a rule's arguments, or with no template as it is written. */
struct use {
    const struct isa_form *form;
    const struct isa_template *template;
};

enum cover_mode {
    COVER_CHOICE, /* an address fits wherever it is, as when a form is chosen */
    COVER_REACH,  /* it must also be in reach */
};

/* A bit for each argument of `earlier` that may refuse what `later` takes; all are set if the two
 * differ in their suffixes, or if `earlier` has a condition. Gates are the caller's concern. */
uint32_t cover_gaps(const struct survey *survey, struct use earlier, struct use later,
                    enum cover_mode mode);

/* Whether the form might take what a template gives it. A no is always right. */
bool cover_may_fit(const struct survey *survey, struct use use);

/* Whether the two operands differ at most in the constants or registers that they take. */
bool cover_same_kind(const struct isa *isa, const struct isa_operand *earlier,
                     const struct isa_operand *later);

#endif
