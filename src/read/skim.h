/* Leaves unread the columns that a figure does not use. Which those are is asked once, of the
 * first rows, so it works on a pipe too. */
#pragma once

#include "read/inputs.h"
#include "read/reader.h"

/* One for each part of a figure. */
typedef struct Skim {
    const Spec *spec;
    const InputFile *first_file; /* whose captures the head is shown with */
    Tables joins;
    Dictionary *unused, *free_texts; /* NULL until it was asked */
} Skim;

/* For a reader to call between rows, with the bytes that `table` was read from so far. Returns
 * true once it need not be called again. */
bool skim_columns(Run *run, const ReadOptions *options, Table *table, size_t bytes);

/* Once all is read, numbers any hashed texts that have proved to recur, as ids do. */
void skim_finish(Run *run, Table *table);
