/* catalog.h - the passes of this folder. Each is `const struct pass pass_NAME`. */
#ifndef ISAGEN_PASSES_ARC_CATALOG_H
#define ISAGEN_PASSES_ARC_CATALOG_H

#define ARC_PASSES(X)

#endif
