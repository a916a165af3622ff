/* depend.h - the make rule that --MD asks for. */
#ifndef ISAGEN_DRIVER_DEPEND_H
#define ISAGEN_DRIVER_DEPEND_H

#include "base/source.h"

/* Says that target depends on every file that was read or named. */
struct span depend_rule(struct sources *sources, const char *target);

#endif
