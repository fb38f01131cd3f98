/* Output paths, and replacing files safely. */
#pragma once

#include "chart/figure/figure.h"

/* The path for each page. A value cannot lead out of its folder, and two values never share a
 * file, even where the file system ignores case. Pages with the same values do share one. */
Strings out_paths(Run *run, const Figure *figure, const char *pattern);

/* From the extension; FORMAT_AUTO if that names none. */
Format out_named_format(Run *run, const char *path);

/* The same, or else --format. */
Format out_format(Run *run, const OutputOptions *options, const char *path);

/* Tells an earlier run's output from a file that was named by mistake, as the first of the runs is
 * in `layerplot --stats runs/a.csv runs/b.csv`. */
typedef enum {
    FILE_ANY, /* its name says what it is, as fig.pdf does */
    FILE_PICTURE,
    FILE_TABLE,
    FILE_NUMBERS,
    FILE_STATS,
    FILE_DEPFILE,
    FILE_SPEC
} FileKind;

/* Fails unless the file at `place`, which is not empty, is of that kind. `name` is the user's. */
void refuse_other_kind(Run *run, FileKind kind, const char *place, const char *name);

typedef struct {
    const char *path; /* "-" is standard output */
    Slice bytes;
    FileKind kind;
} Output;

typedef ARRAY(Output) Outputs;

/* Returns 0 or an errno. */
int write_all(int descriptor, Slice bytes);

/* Replaces all of the files as one step, or none. `targets` has their paths without links. */
void replace_files(Run *run, const Outputs *files, const Strings *targets);

/* Each file is written beside its place, and all are renamed only once all are written. After
 * any failure or fatal signal the old files are whole and nothing new is left. A link is
 * followed, and a pipe or a device is written through. No file of `inputs` is replaced, nor one
 * of another kind. */
void deliver(Run *run, const Outputs *outputs, const Strings *inputs);
