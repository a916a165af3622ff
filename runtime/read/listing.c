/* listing.c - the directives that shape a listing. */
#include "read/listing.h"

#include "read/reader.h"

void listing_start(struct assembler *as)
{
    diag_error(&as->diag, NOWHERE, "listings are not available");
}

void listing_statement(struct assembler *as)
{
    (void)as;
}

void listing_close(struct assembler *as)
{
    (void)as;
}

const struct directive listing_directives[] = {{0}};
