/* Finding the header among a file's first rows. */
#ifndef READ_CSV_HEADER_H
#define READ_CSV_HEADER_H

#include "read/csv/sample.h"

typedef struct {
    Strings names;      /* distinct and not empty */
    size_t first, last; /* its rows in the sample; last > first for pandas' stacked headers */
} Header;

/* The row that names the columns, after any comments and titles; the row count if none does. */
size_t header_locate(const Sample *sample);

Header header_read(Run *run, const char *file, const Sample *sample);

#endif
