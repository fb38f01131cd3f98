/* Turns JSON values into rows of a table. */
#pragma once

#include "read/json/writer.h"

/* Adds one row: a record's members at any depth, or else `node` in the column `value_name`. */
void json_add_row(RowWriter *writer, const cJSON *node, const char *value_name);

/* Adds the rows of `node`, at the end of a --select path. */
void json_add_rows(RowWriter *writer, const cJSON *node, Form form, const char *value_name);

/* Binds a record's scalar members. Rows see them until bindings.count is set back. */
void json_bind_members(RowWriter *writer, const cJSON *record);

/* The same for the fields that --hline and the like ask for, by a name or a path such as
 * config.chance. */
void json_bind_fields(RowWriter *writer, const cJSON *object);
