/* aligned_commons.c - .lcomm and .lcommon with an alignment, which otherwise follows the size. */
#include "directives/directives.h"
#include "layout/pass.h"

enum { LARGEST_DEFAULT_LOG2 = 4 };

const struct pass pass_aligned_commons = {
    .name = "aligned_commons",
    .directives =
        (const struct directive[]){
            {"lcomm", directives_aligned_lcomm, LARGEST_DEFAULT_LOG2},
            {"lcommon", directives_aligned_lcomm, LARGEST_DEFAULT_LOG2},
            {0},
        },
};
