/* All of a chart's input as one table. */
#ifndef READ_INPUTS_H
#define READ_INPUTS_H

#include "read/files.h"
#include "spec/settings.h"
#include "table/table.h"

/* Joins `in_memory`, which may be NULL, and the files by column name. Captures and `file` become
 * columns. The result has at least one row. */
Table *inputs_read(Run *run, const ReadOptions *options, const Table *in_memory,
                   Dependencies *dependencies);

#endif
