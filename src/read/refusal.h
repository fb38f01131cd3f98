/* What is not read, with a command that converts it. */
#pragma once

#include "read/source.h"

typedef struct {
    const char *command; /* from standard input to standard output */
    const char *proviso; /* which ends in a space; or NULL */
} Conversion;

/* Each takes an .npy or an .npz file. */
extern const Conversion FROM_NUMPY_OBJECTS, FROM_NUMPY_BFLOAT16;

/* Its last line can be pasted in a shell. */
const char *conversion_hint(Run *run, const Source *source, const Conversion *conversion);
