/* Numbers the groups of rows that come a batch at a time, while their columns gain spellings. */
#ifndef TABLE_GROUP_TREE_H
#define TABLE_GROUP_TREE_H

#include "table/codes.h"

typedef ARRAY(Code) Branch; /* by code: a group plus one, or 0 */

/* One column's level of the tree. Each group of the level above is split by its codes. */
typedef struct {
    ARRAY(Branch) branches;
    size_t groups;
    size_t bytes; /* of the branches */
} GroupLevel;

/* Replaces each of `groups`, of which the level above has `above`, with its part at that code. */
void group_level_split(Run *run, GroupLevel *level, size_t above, const Code *codes, Code *groups,
                       size_t rows);

#endif
