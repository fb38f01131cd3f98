/* One array in the format of numpy.save, and its elements as a column. */
#pragma once

#include "read/axes.h"
#include "table/column.h"

#define NPY_MAGIC "\x93NUMPY"

/* No header that is read is longer. */
enum { NPY_HEADER_BYTES = 1 << 14 };

typedef struct {
    const char *place;   /* for messages */
    const char *problem; /* why its elements cannot be read, or NULL */
    char type;           /* NumPy's letter: f, i, u, b, U or S */
    size_t item_size;
    bool is_big_endian, is_fortran;
    Sizes shape;
    size_t count;  /* of elements; over MAX_ROWS, only that it is so */
    size_t offset; /* of the first */
} Array;

/* `head` is the start of the file. A header that makes no sense is an error. */
Array array_header(Run *run, const char *place, Slice head);

/* Refuses an array that has a problem, no elements or too many. */
void array_check(Run *run, const Array *array);

/* Its elements with the last axis running fastest, however they are stored. `file` is all of it. */
Column *array_column(Run *run, const Array *array, Slice file, const char *name);
