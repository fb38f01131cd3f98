/* JSON tables that are stored by column, or as rows without keys. */
#include "read/json/rows.h"

#include "base/number.h"
#include "base/wording.h"
#include "table/names.h"

/* Seconds since 1970 at the start of 2001: a number above this opens a TensorBoard row. */
static const double RECENT_TIME = 1e9;

static Strand strand_of(Run *run, const char *prefix, const cJSON *member) {
    return (Strand){*prefix ? str_format(run, "%s%s", prefix, member->string) : member->string,
                    member, member->child};
}

/* Beside an array of positions, only arrays of its length are columns; the rest are settings. */
static void collect_arrays(RowWriter *writer, const cJSON *object, const PathStep *step,
                           const char *prefix, const cJSON *position, Strands *strands) {
    Run *run = writer->run;
    FOR_EACH_CHILD(member, object) {
        const JsonLayout layout = json_array_layout(member);
        if (!member->child || !step_admits(step, member->string))
            continue;
        const char *name = strand_of(run, prefix, member).name;
        if (position && cJSON_IsObject(member))
            collect_arrays(writer, member, step, str_format(run, "%s.", name), position, strands);
        if (layout != LAYOUT_VALUES && layout != LAYOUT_MATRIX)
            continue;
        if (position ? json_count(member) == json_count(position) : !str_equal(name, "seeds"))
            PUSH(run, *strands, (Strand){name, member, member->child});
        else if (position && means_measure(name_kind(name)) && !json_is_pair(member))
            run_warn(run, NULL, "%s: %s is left out: it has %s, but %s has %zu",
                     writer->table->name, quoted(run, name),
                     counted(run, json_count(member), "item"), quoted(run, position->string),
                     json_count(position));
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

/* Members that the step names are all taken. Of any others, lists go before objects. */
void json_find_columns(RowWriter *writer, const cJSON *object, const PathStep *step,
                       const char *prefix, Strands *strands) {
    const size_t count = strands->count;
    const bool names_them = step->listed && !step->excludes;
    const cJSON *position = json_position_member(object, true);
    if (cJSON_IsObject(object) && !names_them)
        collect_arrays(writer, object, step, prefix,
                       position && step_admits(step, position->string) ? position : NULL, strands);
    if (!cJSON_IsObject(object) || strands->count > count)
        return;
    FOR_EACH_CHILD(member, object)
        if ((names_them || member->child) && step_admits(step, member->string))
            PUSH(writer->run, *strands, strand_of(writer->run, prefix, member));
}

const char *json_index_name(const RowWriter *writer, const cJSON *node, JsonLayout layout) {
    if (layout == LAYOUT_KEYED_COLUMNS) {
        FOR_EACH_CHILD(column, node)
            if (name_is_position(column->string))
                return "index";
        return "layer";
    }
    if (json_position_member(node, true))
        return NULL;
    for (size_t i = 0; i < writer->bindings.count; i++)
        if (name_is_layer(writer->bindings.items[i].name))
            return "sample";
    return strstr(buffer_text(&writer->path), "layer") || has_per_layer(node) ? "layer" : "index";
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

void json_add_tuples(RowWriter *writer, const cJSON *node) {
    Run *run = writer->run;
    if (cJSON_IsObject(node)) {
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
