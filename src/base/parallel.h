/* Work spread over threads. Where a thread cannot be started, the caller's does the work. */
#pragma once

#include "base/run.h"

#include <signal.h>

/* The cores that the run may use. */
size_t parallel_threads(const Run *run);

/* A task gets a Run of its own on the same heap. It may allocate, warn and fail. */
typedef void (*Task)(Run *run, void *context, size_t index);

/* Calls `task` for each index below `count`. The caller gets the warnings, and the first error,
 * just as it would on one thread. `stage` names the work for progress reports, or is NULL. */
void parallel_for(Run *run, const char *stage, size_t count, Task task, void *context);

/* The rows from `first` up to `end`, as one of several parts. */
typedef struct {
    size_t part, first, end;
} Stretch;

typedef void (*StretchTask)(Run *run, void *context, Stretch rows);

/* A part for each core, if there are rows enough to pay for the threads. */
size_t parallel_parts(const Run *run, size_t rows);
void parallel_stretches(Run *run, size_t rows, size_t parts, StretchTask task, void *context);

/* As parallel_for, with a task for each column, if they have rows enough. */
void parallel_columns(Run *run, size_t rows, size_t columns, Task task, void *context);

/* A thread started between these two inherits the mask, so signals reach only the caller's. */
sigset_t signals_hold_all(void);
void signals_restore(const sigset_t *before);

typedef struct Background Background;

/* It gets no Run, so it cannot allocate from the heap, warn or fail. */
typedef void (*BackgroundWork)(void *context);

/* Starts `task` beside the caller. Destroying the heap waits for it. */
Background *background_start(Run *run, BackgroundWork task, void *context);
void background_wait(Background *background);
