/* diff.h - `isagen diff`: say how two objects differ. */
#ifndef ISAGEN_DIFF_DIFF_H
#define ISAGEN_DIFF_DIFF_H

/* argv[0] is "diff". Returns the exit status: 0 if identical, 1 if different, 2 on trouble. */
int diff_command(int argc, char **argv);

#endif
