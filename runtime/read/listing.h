/* listing.h - the source beside the bytes that it made, in GNU's layout. */
#ifndef ISAGEN_READ_LISTING_H
#define ISAGEN_READ_LISTING_H

#include "object/assembler.h"
#include "syntax/directive.h"

extern const struct directive listing_directives[];

void listing_start(struct assembler *as);
void listing_statement(struct assembler *as);
void listing_close(struct assembler *as);

#endif
