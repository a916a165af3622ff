/* catalog.h - the passes of this folder. Each is `const struct pass pass_NAME`. */
#ifndef ISAGEN_PASSES_ARC_CATALOG_H
#define ISAGEN_PASSES_ARC_CATALOG_H

// clang-format off
#define ARC_PASSES(X) \
    X(aligned_commons) X(attributes) X(delay_slots) X(extensions) X(operand_slips) X(short_forms) \
    X(tls_markers)
// clang-format on

#endif
