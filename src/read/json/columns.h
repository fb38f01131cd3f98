/* JSON tables that are stored by column, or as rows without keys. */
#ifndef READ_JSON_COLUMNS_H
#define READ_JSON_COLUMNS_H

#include "read/json/writer.h"

/* `form` is FORM_ARRAYS, FORM_KEYED_COLUMNS, FORM_SPLIT or FORM_MATRIX. */
void json_add_columns(RowWriter *writer, const cJSON *node, Form form);

#endif
