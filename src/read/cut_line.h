/* The last line of a log that is still being written, or whose job was killed. */
#pragma once

#include "table/column.h"

/* Whether `field`, with which a file ends, is only the start of one of the column's numbers. */
bool number_is_cut(const Column *column, Slice field);

void warn_of_cut_line(Run *run, const char *file, size_t line);
