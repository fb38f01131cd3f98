/* Work in a heap of its own, whose memory can all be given back at once. */
#ifndef BASE_SCRATCH_H
#define BASE_SCRATCH_H

#include "base/run.h"

typedef struct Scratch Scratch;

/* Calls `body`, and passes on its messages and any failure. What it allocated lasts until the
 * result is given to run_release. */
Scratch *scratch_run(Run *run, RunBody body, void *context);

#endif
