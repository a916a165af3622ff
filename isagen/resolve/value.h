/* value.h - the values that passes and settings are given. */
#ifndef ISAGEN_RESOLVE_VALUE_H
#define ISAGEN_RESOLVE_VALUE_H

#include "layout/pass.h"
#include "resolve/resolver.h"

/* Reads what is written as the parameter's kind. owner names what takes it, for messages. */
struct isa_argument value_resolve(struct resolver *r, const struct pass_parameter *parameter,
                                  const struct node *written, const char *owner);

#endif
