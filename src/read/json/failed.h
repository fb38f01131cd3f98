/* Records that have no rows where the others have theirs, as their run failed. */
#pragma once

#include "read/json/table_path.h"

/* Adds what the writer has bound, such as the record's id, to the table's failed records. `lacked`
 * is the name of what it should have had. */
void json_add_failed(RowWriter *writer, const char *lacked);

/* The same for `child`, which gave no rows at that level of the lead, if it should have. */
void json_add_if_failed(RowWriter *writer, const Lead *lead, size_t at, const cJSON *child);
