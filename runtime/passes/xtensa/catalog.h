/* catalog.h - the passes of this folder. Each is `const struct pass pass_NAME`. */
#ifndef ISAGEN_PASSES_XTENSA_CATALOG_H
#define ISAGEN_PASSES_XTENSA_CATALOG_H

/* In order of rank, which is the order in which they prepare for layout. */
#define XTENSA_PASSES(X) \
    X(regions)           \
    X(section_renaming)  \
    X(bundles)           \
    X(literals)          \
    X(literal_pools)     \
    X(target_align)      \
    X(workarounds)       \
    X(relaxation)        \
    X(loops)             \
    X(trampolines)       \
    X(link_relaxation)   \
    X(core_note)         \
    X(pieces)            \
    X(property_tables)

#endif
