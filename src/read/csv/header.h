/* Finding the header among a file's first rows. */
#pragma once

#include "read/csv/sample.h"
#include "table/column.h"

typedef struct {
    Strings names;           /* distinct and not empty */
    Strings written;         /* its first row, with a cell for each column */
    const Heading *headings; /* per column under a header that pandas stacked; else NULL */
    size_t first, last;      /* its rows in the sample; last > first for pandas' stacked headers */
    bool is_data;            /* that row holds numbers, and the columns are named 0, 1, 2 */
} Header;

/* The row that names the columns, after any comments and titles; the row count if none does. */
size_t header_locate(const Sample *sample);

/* Whether the rows have one field more than the header: their names, as in R, or an empty one. */
bool header_is_short(const Sample *sample, size_t header, char delimiter);

/* With `is_matrix`, a first row of numbers is data unless it counts 0, 1, 2. */
Header header_read(Run *run, const char *file, const Sample *sample, char delimiter,
                   bool is_matrix);

/* A step of header_read: joins the names of any further rows on, as acc_mean. */
void header_stack(Run *run, const Sample *sample, Header *header);
