/* Columns that are lined up with spaces, as print and numpy.savetxt write them. */
#pragma once

#include "base/str.h"

typedef struct {
    size_t gap;          /* the fewest spaces between two fields; 0 if the file is not aligned */
    bool drops_comments; /* as savetxt's footer */
} Alignment;

/* Rewrites whole lines in place as padded TSV. Rules such as "---- ----" become blank lines. */
void aligned_to_tabs(char *text, size_t length, Alignment alignment);
