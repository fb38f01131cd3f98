/* Work spread over threads. Where a thread cannot be started, the caller's does the work. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/run.h"

#include <signal.h>

/* A task gets a Run of its own on the same heap. It may allocate and fail, but not warn. */
typedef void (*Task)(Run *run, void *context, size_t index);

/* Calls `task` for each index below `count`. If several fail, the lowest index's error is
 * raised, as it would be on one thread. `stage` names the work for progress reports, or is NULL. */
void parallel_for(Run *run, const char *stage, size_t count, Task task, void *context);

/* A thread started between these two inherits the mask, so signals reach only the caller's. */
sigset_t signals_hold_all(void);
void signals_restore(const sigset_t *before);

typedef struct Background Background;

/* Starts `body` beside the caller. Destroying the heap waits for it, so `body` must use only
 * what was allocated before it started, and must not allocate from the heap or fail. */
Background *background_start(Run *run, RunBody body, void *context);
void background_wait(Background *background);

#endif
