#include "read/json/columns.h"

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
    const cJSON *member;
    cJSON_ArrayForEach(member, object) {
        const char *name = str_format(writer->run, "%s%s", prefix, member->string);
        const Form form = json_array_form(member);
        if (position && cJSON_IsObject(member))
            collect_arrays(writer, member, str_format(writer->run, "%s.", name), position, cursors);
        if (form != FORM_VALUES && form != FORM_MATRIX)
            continue;
        if (position ? json_count(member) == json_count(position) : !str_equal(name, "seeds"))
            PUSH(writer->run, *cursors, (Cursor){name, member->child});
        else if (position && name_kind(name) == NAME_METRIC)
            run_warn(writer->run, NULL, "%s: %s is left out: it has %s, but %s has %zu",
                     writer->table->name, quoted(writer->run, name),
                     counted(writer->run, json_count(member), "item"),
                     quoted(writer->run, position->string), json_count(position));
    }
}

static void add_arrays(RowWriter *writer, const cJSON *object) {
    const cJSON *position = json_position_member(object, true);
    const cJSON *per_layer = position ? NULL : json_per_layer_member(object);
    Cursors cursors = {0};
    collect_arrays(writer, object, "", position, &cursors);
    /* Beside a per-layer array, a matrix of predictions would only add empty layers. */
    size_t kept = 0;
    for (size_t i = 0; i < cursors.count; i++)
        if (!per_layer || !cJSON_IsArray(cursors.items[i].next))
            cursors.items[kept++] = cursors.items[i];
    cursors.count = kept;
    const char *index_name = json_index_name(writer);
    if (per_layer && str_equal(index_name, "index"))
        index_name = "layer";
    const bool indexed = !position && !json_member(object, index_name);
    for (size_t row = 0, left = cursors.count; left > 0; row++) {
        const NumberText index = number_format((double)row);
        const size_t path = json_enter(writer, index.text);
        if (indexed)
            json_add_text(writer, index_name, index.text);
        for (size_t i = 0; i < cursors.count; i++) {
            Cursor *cursor = &cursors.items[i];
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

static void add_keyed_columns(RowWriter *writer, const cJSON *object) {
    ARRAY(const cJSON *) next = {0};
    const cJSON *column, *label;
    bool has_position = false;
    cJSON_ArrayForEach(column, object) {
        PUSH(writer->run, next, column->child);
        has_position |= name_is_position(column->string);
    }
    const char *key_name = has_position ? "index" : "layer";
    cJSON_ArrayForEach(label, object->child) {
        const size_t path = json_enter(writer, label->string);
        size_t i = 0;
        if (!json_member(object, key_name))
            json_add_text(writer, key_name, label->string);
        cJSON_ArrayForEach(column, object) {
            /* Columns nearly always list their labels in one order, which saves the search. */
            const cJSON *cell = next.items[i];
            next.items[i++] = cell->next;
            json_add_cell(
                writer, column->string,
                str_equal(cell->string, label->string) ? cell : json_member(column, label->string));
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
    const cJSON *level;
    cJSON_ArrayForEach(level, name)
        if (*column_name(run, level))
            PUSH(run, levels, column_name(run, level));
    return strings_join(run, &levels, "_");
}

static Strings column_names(Run *run, const cJSON *array) {
    Strings names = {0};
    const cJSON *name;
    cJSON_ArrayForEach(name, array)
        PUSH(run, names, column_name(run, name));
    return names;
}

static void add_matrix_rows(RowWriter *writer, const cJSON *row, const Strings *names,
                            const cJSON *labels) {
    const cJSON *label = labels && !strings_contain(names, "index") ? labels->child : NULL;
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

static void add_matrix(RowWriter *writer, const cJSON *matrix) {
    Run *run = writer->run;
    const cJSON *first = matrix->child;
    if (json_array_form(first) == FORM_VALUES && !json_has_number(first)) {
        const Strings names = column_names(run, first);
        add_matrix_rows(writer, first->next, &names, NULL);
    } else if (json_count(first) == 3 && first->child->valuedouble > RECENT_TIME) {
        const Strings names = list_split(run, "Wall time,Step,Value");
        add_matrix_rows(writer, first, &names, NULL);
    } else {
        const char *path = buffer_text(&writer->path), *dot = *path ? "." : "";
        json_refuse(writer,
                    str_format(run, "name its two levels, as with one of\n--select %s\n--select %s",
                               shell_word(run, str_format(run, "%s%s{layer}.{sample}", path, dot)),
                               shell_word(run, str_format(run, "%s%s{sample}.{layer}", path, dot))),
                    "an array of arrays does not say which way the layers run");
    }
}

void json_add_columns(RowWriter *writer, const cJSON *node, Form form) {
    if (form == FORM_ARRAYS) {
        add_arrays(writer, node);
    } else if (form == FORM_KEYED_COLUMNS) {
        add_keyed_columns(writer, node);
    } else if (form == FORM_SPLIT) {
        const Strings names = column_names(writer->run, json_member(node, "columns"));
        add_matrix_rows(writer, json_member(node, "data")->child, &names,
                        json_member(node, "index"));
    } else {
        add_matrix(writer, node);
    }
}
