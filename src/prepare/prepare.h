/* The prepare stage: the rows and columns that guessing should see. */
#ifndef PREPARE_PREPARE_H
#define PREPARE_PREPARE_H

#include "spec/settings.h"
#include "table/table.h"

/* Refuses a mistake in --derive before a long read, rather than after it. */
void prepare_check_options(Run *run, const PrepareOptions *options);

/* Reads layers out of text, derives columns and filters rows. */
const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const MappingOptions *mapping);

#endif
