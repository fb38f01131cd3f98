/* Turns JSON values into rows of a table. */
#pragma once

#include "base/pattern.h"
#include "read/json/table_path.h"

/* Adds one row: a record's members at any depth, or else `node` in the column `value_name`. */
void json_add_row(RowWriter *writer, const cJSON *node, const char *value_name);

/* Adds the rows of `node`, at the end of a --select path. */
void json_add_rows(RowWriter *writer, const cJSON *node, JsonLayout layout, const char *value_name);

/* Binds a record's scalar members. Rows see them until bindings.count is set back. */
void json_bind_members(RowWriter *writer, const cJSON *record);

/* The same for the fields that --hline and the like ask for, by a name or a path such as
 * config.chance. */
void json_bind_fields(RowWriter *writer, const cJSON *object);

/* JSON tables that are stored by column, or as rows without keys. */

/* `layout` is LAYOUT_ARRAYS, LAYOUT_KEYED_COLUMNS, LAYOUT_SPLIT or LAYOUT_MATRIX. Of the first two,
 * each row's number or key goes to the column `index_name`, unless that is NULL; or, in place of
 * its number, its item of `labels`. */
void json_add_columns(RowWriter *writer, const cJSON *node, JsonLayout layout,
                      const char *index_name, const cJSON *labels);

/* The index_name for such a table at the end of a --select path. */
const char *json_columns_index(const RowWriter *writer, const cJSON *node, JsonLayout layout);

/* Whether an array of arrays has a header, or is rows of keys and a value, as TensorBoard's are. */
bool json_names_its_columns(const cJSON *matrix);

/* Whether an array is named like layer_acc, so that its index is the layer. */
bool json_is_per_layer(const cJSON *array);

/* --select: a path of keys, indexes and {name} captures that leads to the rows. */
typedef ARRAY(Pattern) Selector;

/* Steps are joined by dots, with "\." for a dot inside a key. "." is the whole document. */
Selector selector_parse(Run *run, const char *path);

void selector_walk(RowWriter *writer, const Selector *selector, const cJSON *root);

/* For an item of a top-level array or a line of JSON Lines. A first step that is a plain key
 * is looked up inside the item; any other stands for the item's index. */
void selector_walk_item(RowWriter *writer, const Selector *selector, const cJSON *item,
                        size_t index);

/* Whether its first step captures or chooses an item's number, as {run} and 0 do and * does not. */
bool selector_counts_items(const Selector *selector);

/* Adds what the writer has bound, such as the record's id, to the table's failed records. `lacked`
 * is the name of what it should have had. */
void json_add_failed(RowWriter *writer, const char *lacked);

/* The same for `child`, which gave no rows at that level of the path, if it should have. */
void json_add_if_failed(RowWriter *writer, const TablePath *path, size_t at, const cJSON *child);
