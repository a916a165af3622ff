/* views.h - number the rows that share an address.
 *
 * A row's view is 0 if its address is above that of the row before, and
 * otherwise one more than that row's. The source can name it, or claim that it is 0.
 */
#ifndef ISAGEN_DEBUG_VIEWS_H
#define ISAGEN_DEBUG_VIEWS_H

#include "debug/rows.h"

enum { VIEW_UNKNOWN = -1 };

/* The view option of a .loc. */
struct view_request {
    struct symbol *symbol; /* NULL if it is a number */
    location where;        /* NOWHERE if there is no such option */
    bool resets;           /* -0 */
};

/* Reads what follows the word "view". */
bool views_read(struct assembler *as, struct view_request *request);

/* Defines or checks the view of the list's last row, now or during layout. */
void views_grant(struct assembler *as, struct row_list *list, const struct view_request *request);

void views_prepare(struct assembler *as);

/* Addresses are final: reports the claims that were false. */
void views_check(struct assembler *as);

#endif
