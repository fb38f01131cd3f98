/* The table of an array's places: a row for each element, and a column for each axis. */
#pragma once

#include "read/numpy/array.h"
#include "table/table.h"

typedef struct {
    Sizes shape;   /* the array's, less any axes of length 1 that have no name */
    Strings names; /* one for each of those */
} Places;

/* False if there is not a name for each axis. `axes` is that of --axes, or NULL. */
bool places_find(Run *run, const Array *array, const char *axes, Places *places);

/* The same, but failing is an error that shows the shape and commands to try. */
Places places_require(Run *run, const char *file, const Array *array, const char *axes);

/* `labels` is NULL, or has for each axis NULL or a column to show in place of 0, 1, 2. */
Table *places_table(Run *run, const char *file, const Places *places, const Column *const *labels);
