/* Tells an earlier run's output from a file that was named by mistake, as the first of the runs is
 * in `layerplot --stats runs/a.csv runs/b.csv`. */
#pragma once

#include "base/str.h"

typedef enum {
    FILE_ANY, /* its name says what it is, as fig.pdf does */
    FILE_PICTURE,
    FILE_STATS,
    FILE_DEPFILE,
    FILE_SPEC
} FileKind;

/* Fails unless the file at `place`, which is not empty, is of that kind. `name` is the user's. */
void refuse_other_kind(Run *run, FileKind kind, const char *place, const char *name);
