/* checks.h - the checks, which report only what they can prove or show by an example. */
#ifndef ISAGEN_INSPECT_CHECKS_H
#define ISAGEN_INSPECT_CHECKS_H

#include "inspect/survey.h"

/* Also that a source can write them. */
void check_operands(struct survey *survey);

/* Sets dead[i] for each form of description->forms that is never chosen. */
void check_forms(struct survey *survey, bool *dead);
void check_overlaps(struct survey *survey, const bool *dead);

void check_rules(struct survey *survey);
void check_cycles(struct survey *survey);

#endif
