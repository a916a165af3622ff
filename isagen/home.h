/* home.h - the files that come with isagen, wherever this copy of it lies. */
#ifndef ISAGEN_HOME_H
#define ISAGEN_HOME_H

#include "base/arena.h"

struct home {
    const char *descriptions; /* the folder of the stock descriptions */
    const char *headers;      /* the folder that holds isa/ and driver/ */
    const char *library;      /* the runtime's archive */
};

struct home home_find(struct arena *arena);

#endif
