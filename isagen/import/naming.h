/* naming.h - names for a vendor's things that clash with nothing else in the description. */
#ifndef ISAGEN_IMPORT_NAMING_H
#define ISAGEN_IMPORT_NAMING_H

#include "ast.h"
#include "import/draft.h"

void naming_reserve(struct draft *draft, const char *name);

/* Reserves the words of these statements, but for those inside options that are off. */
void naming_reserve_stock(struct draft *draft, const struct node *statements,
                          const struct map *options);

/* A plain word that is like wish and is not yet in use. */
const char *naming_new(struct draft *draft, const char *wish);

/* The same, but made only once for each row of the plugin's tables. */
const char *naming_of(struct draft *draft, const void *row, const char *wish);

/* Gives a row a name that the stock description has declared. */
void naming_adopt(struct draft *draft, const void *row, const char *name);

/* The name that a row has been given, or NULL. */
const char *naming_find(const struct draft *draft, const void *row);

/* A register as the description must write it. */
const char *naming_register(struct draft *draft, const xtensa_regfile_internal *file, int number);

#endif
