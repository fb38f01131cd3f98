/* Turns JSON values into rows of a table. */
#ifndef READ_JSON_ROWS_H
#define READ_JSON_ROWS_H

#include "read/json/writer.h"

/* Adds the rows of `node`. A bare number goes to the column `value_name`. */
void json_add_rows(RowWriter *writer, const cJSON *node, Form form, const char *value_name);

/* Binds a record's scalar members. Rows see them until bindings.count is set back. */
void json_bind_members(RowWriter *writer, const cJSON *record);

#endif
