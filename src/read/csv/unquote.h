/* Runs libcsv over one block of a big file, so that quoted text too is parsed on all cores. */
#ifndef READ_CSV_UNQUOTE_H
#define READ_CSV_UNQUOTE_H

#include "read/csv/dialect.h"

#include <stdint.h>

typedef ARRAY(uint32_t) FieldEnds;

/* Fills `fields` with the fields of `lines`, each followed by a newline, and adds the places of
 * those newlines to `ends`. Returns the number of rows, or 0 unless every line is one whole row:
 * a block cannot know that it starts inside quotes, but the block before it then fails here. */
size_t unquote_lines(Run *run, Slice lines, const Dialect *dialect, Buffer *fields,
                     FieldEnds *ends);

#endif
