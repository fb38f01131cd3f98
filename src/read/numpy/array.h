/* One array in the format of numpy.save, and its elements as a column. */
#pragma once

#include "read/reader.h"

#define NPY_MAGIC "\x93NUMPY"

/* No header that is read is longer. */
enum { NPY_HEADER_BYTES = 1 << 14 };

typedef struct {
    const char *place;   /* for messages */
    const char *problem; /* why its elements cannot be read, or NULL */
    const char *hint;    /* to go with that */
    char type;           /* NumPy's letter: f, i, u, b, U or S */
    size_t item_size;
    bool is_big_endian, is_fortran;
    Sizes shape;
    size_t count;  /* of elements; over MAX_ROWS, only that it is so */
    size_t offset; /* of the first */
} Array;

/* `head` is the start of the file. A header that makes no sense is an error. */
Array array_header(Run *run, const Source *source, const char *place, Slice head);

/* Refuses an array that has a problem, no elements or too many. */
void array_check(Run *run, const Array *array);

/* Its elements with the last axis running fastest, however they are stored. `file` is all of it. */
Column *array_column(Run *run, const Array *array, Slice file, const char *name);

/* The table of an array's places: a row for each element, and a column for each axis. */
typedef struct {
    Sizes shape;   /* the array's, less any axes of length 1 that have no name */
    Strings names; /* one for each of those */
} Places;

/* False if there is not a name for each axis. `axes` is that of --axes, or NULL. */
bool places_find(Run *run, const Array *array, const char *axes, Places *places);

/* The same, but failing is an error that shows the shape and commands to try. */
Places places_require(Run *run, const Source *source, const Array *array, const char *axes);

/* `labels` is NULL, or has for each axis NULL or a column to show in place of 0, 1, 2. */
Table *places_table(Run *run, const char *file, const Places *places, const Column *const *labels);

/* The column with a cell for each row of that table, from `given` with one for each place of
 * `axis`. */
Column *places_spread(Run *run, const Places *places, size_t axis, const Column *given);

/* Which of an archive's arrays make the table. */
typedef struct {
    const char *name; /* without .npy */
    size_t file;      /* its place in the archive */
    Array array;
    Code shape; /* the same for arrays of one shape */
    bool is_read;
} Member;

typedef ARRAY(Member) Members;

/* Marks as read those that --select names, with the labels and spreads of their shape; or else all
 * of the shape that the options ask for, or that looks most like results. Returns one of them. */
const Member *members_choose(Run *run, const char *file, const Members *members,
                             const ReadOptions *options);

/* Whether it holds text, or has a name such as layers, seed or model. */
bool member_labels(const Member *member);

/* Whether an option names it. */
bool member_is_asked_for(Run *run, const Member *member, const ReadOptions *options);

/* "acc (4 by 3)" */
const char *member_summary(Run *run, const Member *member);

/* Whether it has one value for each place of one of the several axes of `shape`. */
bool list_runs_along(const Member *member, const Sizes *shape);

/* Which axis that is. Of several of its length, it is that of samples, or else the first. */
size_t list_axis(const Member *list, const Places *places);
bool axis_is_of_samples(const char *name);

/* The list beside a matrix that may hold its samples' classes, by its name or as it is wanted; or
 * NULL. */
const Member *list_of_classes(const Members *members, const Sizes *shape, const Strings *wanted);

/* The files in a zip archive that is held in memory, through minizip. */
typedef struct Zip Zip;

/* `bytes` must outlive it. Close it with run_release. */
Zip *zip_open(Run *run, const char *place, Slice bytes);

const Strings *zip_names(const Zip *zip);

/* The start of a file, in a buffer that the caller releases. */
Buffer zip_peek(Zip *zip, size_t index, size_t count);

/* All of it. Together, the files that are read must keep to the limits on size and expansion. */
Buffer zip_read(Zip *zip, size_t index);
