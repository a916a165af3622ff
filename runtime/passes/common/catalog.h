/* catalog.h - the passes that suit any architecture. Each is `const struct pass pass_NAME`. */
#ifndef ISAGEN_PASSES_COMMON_CATALOG_H
#define ISAGEN_PASSES_COMMON_CATALOG_H

#define COMMON_PASSES(X) X(cpus) X(long_branches)

#endif
