/* Work in a heap of its own, whose memory can all be given back at once. */
#pragma once

#include "base/run.h"

typedef struct Scratch Scratch;

/* Calls `body`, and passes on its messages and any failure. What it allocated lasts until the
 * result is given to run_release. */
Scratch *scratch_run(Run *run, RunBody body, void *context);

/* Makes what it holds the run's own. */
void scratch_keep(Run *run, Scratch *scratch);

/* Calls `body` where there is another way to the result. If it succeeds, its memory and messages
 * are the run's. If it fails, other than for lack of memory, it leaves no trace. */
bool scratch_attempt(Run *run, RunBody body, void *context);

/* Gives up an attempt unless it has `what` it needs. The words are for a debugger. */
void attempt_needs(Run *run, bool has_it, const char *what);
