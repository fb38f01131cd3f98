#include "table/mapping.h"

#include "table/groups.h"

ColumnList mapping_panel_columns(Run *run, const Mapping *mapping) {
    ColumnList columns = {0};
    columns_add_all(run, &columns, &mapping->split);
    columns_add(run, &columns, mapping->row);
    columns_add(run, &columns, mapping->col);
    return columns;
}

ColumnList mapping_line_columns(Run *run, const Mapping *mapping) {
    ColumnList columns = mapping_panel_columns(run, mapping);
    columns_add_all(run, &columns, &mapping->series);
    columns_add(run, &columns, mapping->final_x);
    return columns;
}

ColumnList mapping_point_columns(Run *run, const Mapping *mapping) {
    ColumnList columns = mapping_line_columns(run, mapping);
    columns_add(run, &columns, mapping->x);
    return columns;
}

ColumnList mapping_partner_columns(Run *run, const Mapping *mapping, const Column *condition) {
    const ColumnList all = mapping_point_columns(run, mapping);
    ColumnList columns = {0};
    FOR_EACH(const Column *const, column, all)
        if (!str_equal((*column)->name, condition->name))
            PUSH(run, columns, *column);
    return columns;
}

size_t mapping_estimator_at(Run *run, const Mapping *mapping, const StatOptions *options,
                            size_t row) {
    if (!mapping->estimator)
        return 0;
    return 1 + strings_find(&options->estimators.names, column_text(run, mapping->estimator, row));
}

bool mapping_is_second(Run *run, const Mapping *mapping, size_t row) {
    return mapping->second.count &&
           strings_contain(&mapping->second, mapping_y_name(run, mapping, row));
}

const char *mapping_y_name(Run *run, const Mapping *mapping, size_t row) {
    return mapping->variable ? column_text(run, mapping->variable, row) : mapping->y->name;
}

Rows mapping_find_strays(Run *run, const Mapping *mapping, const Column *replicate) {
    Rows strays = {0};
    if (!column_may_lack_values(replicate))
        return strays;
    const ColumnList columns = mapping_point_columns(run, mapping);
    Groups points = groups_by(run, &columns, mapping->table->rows);
    bool *has_named = NEW_ARRAY(run, bool, points.first_rows.count);
    for (Row row = 0; row < mapping->table->rows; row++) {
        if (!cell_has_value(column_cell(mapping->y, row)))
            continue;
        if (column_is_blank(run, replicate, row))
            PUSH(run, strays, row);
        else
            has_named[codes_at(&points.of_row, row)] = true;
    }
    const size_t blanks = strays.count;
    strays.count = 0;
    for (size_t i = 0; i < blanks; i++)
        if (has_named[codes_at(&points.of_row, strays.items[i])])
            strays.items[strays.count++] = strays.items[i];
    groups_release(run, &points);
    return strays;
}

Mapping mapping_without(Run *run, const Mapping *mapping, const Rows *dropped) {
    Rows kept = {0};
    for (Row row = 0, next = 0; row < mapping->table->rows; row++) {
        if (next < dropped->count && dropped->items[next] == row)
            next++;
        else
            PUSH(run, kept, row);
    }
    return mapping_take(run, mapping, kept.items, kept.count);
}

Mapping mapping_take(Run *run, const Mapping *mapping, const Row *rows, size_t count) {
    Mapping taken = *mapping;
    taken.table = table_take(run, mapping->table, rows, count);
    const Column **singles[] = {&taken.x,        &taken.y,      &taken.lo,        &taken.hi,
                                &taken.err,      &taken.unit,   &taken.color,     &taken.dash,
                                &taken.marker,   &taken.row,    &taken.col,       &taken.variable,
                                &taken.quantity, &taken.p,      &taken.positive,  &taken.mu,
                                &taken.sigma,    &taken.score,  &taken.estimator, &taken.final_x,
                                &taken.shade,    &taken.metric, &taken.text,      &taken.mask};
    ColumnList *lists[] = {&taken.series,        &taken.split, &taken.pooled,
                           &taken.leftovers,     &taken.seeds, &taken.samples,
                           &taken.other_numbers, &taken.ids,   &taken.recurring};
    for (size_t i = 0; i < COUNT_OF(singles); i++) {
        const Column *old = *singles[i];
        /* A replaced column is the mapping's own; the table keeps the original. */
        if (old)
            *singles[i] = table_exact(mapping->table, old->name) == old
                              ? table_exact(taken.table, old->name)
                              : column_take(run, old, rows, count);
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const ColumnList old = *lists[i];
        *lists[i] = (ColumnList){0};
        FOR_EACH(const Column *const, column, old)
            PUSH(run, *lists[i], table_exact(taken.table, (*column)->name));
    }
    return taken;
}

void mapping_replace(Run *run, const Column **column, Numbers values) {
    Column *replacement = column_of_numbers(run, (*column)->name, values);
    replacement->percent = (*column)->percent;
    *column = replacement;
}
