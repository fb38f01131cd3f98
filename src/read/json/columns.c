#include "read/json/rows.h"

#include "base/number.h"
#include "base/wording.h"
#include "table/names.h"

/* Seconds since 1970 at the start of 2001: a number above this opens a TensorBoard row. */
static const double RECENT_TIME = 1e9;

typedef struct {
    const char *name;
    const cJSON *next;
} Cursor;

typedef ARRAY(Cursor) Cursors;

/* Beside an array of positions, only arrays of its length are columns; the rest are settings. */
static void collect_arrays(RowWriter *writer, const cJSON *object, const char *prefix,
                           const cJSON *position, Cursors *cursors) {
    FOR_EACH_CHILD(member, object) {
        const char *name = str_format(writer->run, "%s%s", prefix, member->string);
        const JsonLayout layout = json_array_layout(member);
        if (position && cJSON_IsObject(member))
            collect_arrays(writer, member, str_format(writer->run, "%s.", name), position, cursors);
        if (layout != LAYOUT_VALUES && layout != LAYOUT_MATRIX)
            continue;
        if (position ? json_count(member) == json_count(position) : !str_equal(name, "seeds"))
            PUSH(writer->run, *cursors, (Cursor){name, member->child});
        else if (position && means_measure(name_kind(name)) && !json_is_pair(member))
            run_warn(writer->run, NULL, "%s: %s is left out: it has %s, but %s has %zu",
                     writer->table->name, quoted(writer->run, name),
                     counted(writer->run, json_count(member), "item"),
                     quoted(writer->run, position->string), json_count(position));
    }
}

bool json_is_per_layer(const cJSON *array) {
    const Words words = words_of(slice_of(array->string ? array->string : ""));
    return json_array_layout(array) == LAYOUT_VALUES &&
           (words_have_pair(&words, "per|by", "layer") ||
            (words_at(&words, 0, "layer|layerwise") && !words_at(&words, 1, "norm") &&
             !strpbrk(array->string, "0123456789") && means_measure(name_kind(array->string))));
}

static bool has_per_layer(const cJSON *object) {
    FOR_EACH_CHILD(member, object)
        if (json_is_per_layer(member))
            return true;
    return false;
}

const char *json_columns_index(const RowWriter *writer, const cJSON *node, JsonLayout layout) {
    if (layout == LAYOUT_KEYED_COLUMNS) {
        FOR_EACH_CHILD(column, node)
            if (name_is_position(column->string))
                return "index";
        return "layer";
    }
    if (layout != LAYOUT_ARRAYS || json_position_member(node, true))
        return NULL;
    const char *name = json_index_name(writer);
    return str_equal(name, "index") && has_per_layer(node) ? "layer" : name;
}

static void add_arrays(RowWriter *writer, const cJSON *object, const char *index_name,
                       const cJSON *label) {
    const cJSON *position = json_position_member(object, true);
    const bool per_layer = !position && has_per_layer(object);
    Cursors cursors = {0};
    collect_arrays(writer, object, "", position, &cursors);
    /* Beside a per-layer array, a matrix of predictions would only add empty layers. */
    size_t kept = 0;
    for (size_t i = 0; i < cursors.count; i++)
        if (!per_layer || !cJSON_IsArray(cursors.items[i].next))
            cursors.items[kept++] = cursors.items[i];
    cursors.count = kept;
    for (size_t row = 0, left = cursors.count; left > 0; row++) {
        const NumberText index = number_format((double)row);
        const size_t path = json_enter(writer, index.text);
        if (index_name && label)
            json_add_cell(writer, index_name, label);
        else if (index_name)
            json_add_text(writer, index_name, index.text);
        label = label ? label->next : NULL;
        FOR_EACH(Cursor, cursor, cursors) {
            if (!cursor->next)
                continue;
            json_add_cell(writer, cursor->name, cursor->next);
            cursor->next = cursor->next->next;
            left -= !cursor->next;
        }
        json_end_row(writer);
        buffer_truncate(&writer->path, path);
    }
}

/* The columns are the members that have the same keys as the first. */
static void add_keyed_columns(RowWriter *writer, const cJSON *object, const char *index_name) {
    const cJSON *first = json_first_keyed_column(object);
    Cursors cursors = {0};
    ARRAY(const cJSON *) columns = {0};
    FOR_EACH_CHILD(column, object) {
        if (first && json_member(column, first->child->string) && json_is_flat(column) &&
            json_count(column) == json_count(first)) {
            PUSH(writer->run, cursors, (Cursor){column->string, column->child});
            PUSH(writer->run, columns, column);
        }
    }
    FOR_EACH_CHILD(label, first) {
        const size_t path = json_enter(writer, label->string);
        if (index_name)
            json_add_text(writer, index_name, label->string);
        for (size_t i = 0; i < cursors.count; i++) {
            /* Columns nearly always list their labels in one order, which saves the search. */
            const cJSON *cell = cursors.items[i].next;
            cursors.items[i].next = cell->next;
            json_add_cell(writer, cursors.items[i].name,
                          str_equal(cell->string, label->string)
                              ? cell
                              : json_member(columns.items[i], label->string));
        }
        json_end_row(writer);
        buffer_truncate(&writer->path, path);
    }
}

static const char *column_name(Run *run, const cJSON *name) {
    if (!cJSON_IsArray(name))
        return cJSON_IsString(name) ? name->valuestring
                                    : str_format(run, "%s", number_format(name->valuedouble).text);
    Strings levels = {0};
    FOR_EACH_CHILD(level, name)
        if (*column_name(run, level))
            PUSH(run, levels, column_name(run, level));
    return strings_join(run, &levels, "_");
}

static Strings column_names(Run *run, const cJSON *array) {
    Strings names = {0};
    FOR_EACH_CHILD(name, array)
        PUSH(run, names, column_name(run, name));
    return names;
}

static void add_matrix_rows(RowWriter *writer, const cJSON *row, const Strings *names,
                            const cJSON *labels) {
    const cJSON *label = labels && !strings_contain(names, "index") ? labels->child : NULL;
    writer->is_unique = true;
    for (size_t index = 0; row; row = row->next, index++) {
        const size_t path = json_enter(writer, number_format((double)index).text);
        if (!cJSON_IsArray(row) || json_count(row) != names->count)
            json_refuse(writer, NULL,
                        str_format(writer->run, "the row does not have the %s of the others",
                                   counted(writer->run, names->count, "item")));
        if (label) {
            json_add_cell(writer, "index", label);
            label = label->next;
        }
        const cJSON *cell = row->child;
        for (size_t i = 0; i < names->count; i++, cell = cell->next)
            json_add_cell(writer, names->items[i], cell);
        json_end_row(writer);
        buffer_truncate(&writer->path, path);
    }
}

static bool has_header(const cJSON *matrix) {
    return json_array_layout(matrix->child) == LAYOUT_VALUES && !json_has_number(matrix->child) &&
           json_has_number(matrix->child->next);
}

/* [[0, 0.5], [10, 0.4]], [["the", 0.5], ...] or [[9, 6, 0.5], ...]: keys that differ, and a value.
 */
static bool holds_tuples(const cJSON *matrix) {
    const size_t width = json_count(matrix->child);
    bool has_fraction = false, differs = false;
    if (width < 2 || width > 3 || json_count(matrix) <= width)
        return false;
    FOR_EACH_CHILD(row, matrix) {
        if (!cJSON_IsArray(row) || json_count(row) != width)
            return false;
        const cJSON *cell = row->child;
        for (; cell->next; cell = cell->next)
            if (cJSON_IsNumber(cell) ? !number_is_whole(cell->valuedouble)
                                     : !cJSON_IsString(cell) || width > 2)
                return false;
        if (!cJSON_IsNumber(cell) && !cJSON_IsNull(cell))
            return false;
        has_fraction |= !number_is_whole(cell->valuedouble) || cJSON_IsString(row->child);
        differs |= !cJSON_Compare(row->child, matrix->child->child, true);
    }
    return has_fraction && differs;
}

static bool is_tensorboard(const cJSON *matrix) {
    return json_count(matrix->child) == 3 && cJSON_IsArray(matrix->child) &&
           matrix->child->child->valuedouble > RECENT_TIME;
}

static const char *tuple_names(const cJSON *matrix) {
    const Words words = words_of(slice_of(matrix->string ? matrix->string : ""));
    if (is_tensorboard(matrix))
        return "Wall time,Step,Value";
    if (json_count(matrix->child) == 3)
        return words_have(&words, "head|heads") ? "layer,head,value" : "row,column,value";
    return cJSON_IsString(matrix->child->child)           ? "name,value"
           : words_have(&words, "layer|layers|layerwise") ? "layer,value"
                                                          : "x,value";
}

bool json_names_its_columns(const cJSON *matrix) {
    return has_header(matrix) || is_tensorboard(matrix) || holds_tuples(matrix);
}

void json_add_columns(RowWriter *writer, const cJSON *node, JsonLayout layout,
                      const char *index_name, const cJSON *labels) {
    Run *run = writer->run;
    if (index_name && json_is_container(json_member(node, index_name)))
        index_name = NULL;
    if (layout == LAYOUT_ARRAYS) {
        add_arrays(writer, node, index_name, labels ? labels->child : NULL);
    } else if (layout == LAYOUT_KEYED_COLUMNS) {
        add_keyed_columns(writer, node, index_name);
    } else if (layout == LAYOUT_SPLIT) {
        const Strings names = column_names(run, json_member(node, "columns"));
        add_matrix_rows(writer, json_member(node, "data")->child, &names,
                        json_member(node, "index"));
    } else if (has_header(node)) {
        const Strings names = column_names(run, node->child);
        add_matrix_rows(writer, node->child->next, &names, NULL);
    } else {
        const Strings names = list_split(run, tuple_names(node));
        add_matrix_rows(writer, node->child, &names, NULL);
    }
}
