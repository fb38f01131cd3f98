/* Turns the JSON values that a path has led to into rows of a table. */
#pragma once

#include "read/json/select.h"

/* How far into an object a list of labels is looked for. */
enum { NEARBY_MEMBERS = 64 };

/* A value on the way to a column. Below a {*} step, several are walked side by side. */
typedef struct {
    const char *name;
    const cJSON *node;
    const cJSON *next; /* its child that is due */
} Strand;

typedef ARRAY(Strand) Strands;

/* One row, with a cell for each strand, or for each member of it at any depth. */
void json_add_row(RowWriter *writer, const Strands *strands);

/* One row of those members of `record` that `step` admits. */
void json_add_record(RowWriter *writer, const cJSON *record, const PathStep *step);

/* Binds the scalars of a record and of its settings, unless `next` is about to make rows of them.
 * Rows see them until bindings.count is set back. */
void json_bind_members(RowWriter *writer, const cJSON *record, const PathStep *next);

/* The same for the scalars that options name, plainly or by a path such as config.chance. */
void json_bind_fields(RowWriter *writer, const cJSON *object, const PathStep *next);

/* Adds the members of `object` that a {*} step sets side by side, with `prefix` before their names.
 */
void json_find_columns(RowWriter *writer, const cJSON *object, const PathStep *step,
                       const char *prefix, Strands *strands);

/* The column for the indexes or keys of a value at the end of a path; NULL if they need none. */
const char *json_index_name(const RowWriter *writer, const cJSON *node, JsonLayout layout);

/* Whether an array is named like layer_acc, so that its index is the layer. */
bool json_is_per_layer(const cJSON *array);

/* Whether an array of arrays has a header, or is rows of keys and a value, as TensorBoard's are. */
bool json_names_its_columns(const cJSON *matrix);

/* The rows of such an array, or of a LAYOUT_SPLIT. */
void json_add_tuples(RowWriter *writer, const cJSON *node);

/* If `child`, which gave no rows, should have, adds what is bound to the table's failed records. */
void json_add_if_failed(RowWriter *writer, const cJSON *child);
