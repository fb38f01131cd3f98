/* Finding the header among a file's first rows. */
#ifndef READ_CSV_HEADER_H
#define READ_CSV_HEADER_H

#include "read/csv/sample.h"

typedef struct {
    Strings names;      /* distinct and not empty */
    size_t first, last; /* its rows in the sample; last > first for pandas' stacked headers */
    bool is_data;       /* that row holds numbers, and the columns are named 0, 1, 2 */
} Header;

/* The row that names the columns, after any comments and titles; the row count if none does. */
size_t header_locate(const Sample *sample);

/* With `is_matrix`, a first row of numbers is data unless it counts 0, 1, 2. */
Header header_read(Run *run, const char *file, const Sample *sample, bool is_matrix);

#endif
