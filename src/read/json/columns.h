/* JSON tables that are stored by column, or as rows without keys. */
#pragma once

#include "read/json/writer.h"

/* `form` is FORM_ARRAYS, FORM_KEYED_COLUMNS, FORM_SPLIT or FORM_MATRIX. Of the first two, each
 * row's number or key goes to the column `index_name`, unless that is NULL; or, in place of its
 * number, its item of `labels`. */
void json_add_columns(RowWriter *writer, const cJSON *node, Form form, const char *index_name,
                      const cJSON *labels);

/* The index_name for such a table at the end of a --select path. */
const char *json_columns_index(const RowWriter *writer, const cJSON *node, Form form);

/* Whether an array of arrays has a header, or is rows of keys and a value, as TensorBoard's are. */
bool json_names_its_columns(const cJSON *matrix);

/* Whether an array is named like layer_acc, so that its index is the layer. */
bool json_is_per_layer(const cJSON *array);
