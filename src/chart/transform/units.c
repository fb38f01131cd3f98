/* What n counts: units, rows that have a class, and each file once. */
#include "chart/transform/steps.h"

#include "base/parallel.h"
#include "base/wording.h"

MappedRows average_units(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    ColumnList columns = mapping_point_columns(run, mapping);
    columns_add(run, &columns, mapping->unit);
    columns_add(run, &columns, mapping->positive);
    if (!groups_any_repeat(run, &columns, mapping->table->rows))
        return *rows;
    Groups units = groups_by(run, &columns, mapping->table->rows);
    const Numbers means = group_means(run, &units, rows->y);
    return with_points(run, with_values(run, row_per_group(run, mapping, &units, means)));
}

static Mapping without_blanks(Run *run, const Mapping *mapping, const Column *column,
                              const Rows *blank) {
    if (!blank->count)
        return *mapping;
    run_warn(run, "give them a value in the file, or leave them out with --where",
             "%s left out because %s is missing, the first at %s",
             counted(run, blank->count, "row"), quoted(run, column->name),
             table_place(run, mapping->table, blank->items[0]));
    return mapping_without(run, mapping, blank);
}

Mapping drop_blank_units(Run *run, const Mapping *mapping) {
    const Rows blank = mapping_find_strays(run, mapping, mapping->unit);
    return without_blanks(run, mapping, mapping->unit, &blank);
}

/* Among words, None is a word too, as in attack = none; and so is whatever --positive names. */
static bool lacks_class(Run *run, const Column *column, bool is_text, const char *positive,
                        Row row) {
    if (cell_has_value(column_cell(column, row)))
        return false;
    const char *text = column_text(run, column, row);
    return !is_text ||
           !(word_listed(slice_of(text), "none|-") || (*text && str_equal(text, positive)));
}

Mapping drop_unlabelled(Run *run, const Mapping *mapping, const char *positive) {
    Rows blank = {0};
    const bool may_lack = column_may_lack_values(mapping->positive),
               is_text = column_has_text(mapping->positive);
    for (Row row = 0; may_lack && row < mapping->table->rows; row++)
        if (lacks_class(run, mapping->positive, is_text, positive, row))
            PUSH(run, blank, row);
    return blank.count < mapping->table->rows
               ? without_blanks(run, mapping, mapping->positive, &blank)
               : *mapping;
}

typedef struct {
    RowSet *sets;
    const double *values;
    Numbers means;
} Averaging;

static void average(Run *run, void *context, Stretch groups) {
    const Averaging *all = context;
    Numbers own = {0};
    for (size_t i = groups.first; i < groups.end; i++) {
        row_set_gather(run, all->sets[i], all->values, &own);
        all->means.items[i] = own.count ? mean_of(own.items, own.count) : (double)NAN;
    }
    run_release(run, own.items);
}

Numbers group_means(Run *run, const Groups *groups, const double *values) {
    const size_t count = groups->first_rows.count;
    Averaging all = {row_sets_of(run, groups), values, numbers_create(run, count)};
    parallel_stretches(run, count, parallel_parts(run, groups->of_row.count), average, &all);
    row_sets_release(run, all.sets);
    return all.means;
}

Mapping row_per_group(Run *run, const Mapping *mapping, Groups *groups, Numbers values) {
    Mapping reduced =
        mapping_take(run, mapping, groups->first_rows.items, groups->first_rows.count);
    mapping_replace(run, &reduced.y, values);
    groups_release(run, groups);
    return reduced;
}

static int compare_row_with_twin(const void *key, const void *item) {
    const Row row = *(const Row *)key;
    const Twin *twin = item;
    return row < twin->first_row ? -1 : row >= twin->end;
}

/* As runs/s2 and the link runs/latest are. A baseline that is linked into two folders is right in
 * two panels, but not twice in a point. */
Mapping drop_twin_files(Run *run, const Mapping *mapping) {
    const Table *table = mapping->table;
    const ColumnList columns = mapping_point_columns(run, mapping);
    Groups points = groups_by(run, &columns, table->rows);
    Dictionary *visits = dictionary_create(run);
    ARRAY(const Twin *) visitors = {0};
    Rows again = {0};
    for (Row row = 0; row < table->rows; row++) {
        const Row read_row = table_read_row(table, row);
        const Twin *twin = bsearch(&read_row, table->twins.items, table->twins.count, sizeof *twin,
                                   compare_row_with_twin);
        if (!twin)
            continue;
        const size_t visit[] = {twin->file, codes_at(&points.of_row, row)};
        const Code code =
            dictionary_intern(run, visits, (Slice){(const char *)visit, sizeof visit});
        if (code == visitors.count)
            PUSH(run, visitors, twin);
        if (visitors.items[code] == twin)
            continue;
        if (!again.count)
            run_warn(run, "leave one out with --where, or narrow the pattern",
                     "%s and %s are one file, whose rows are counted once",
                     quoted(run, visitors.items[code]->path), quoted(run, twin->path));
        PUSH(run, again, row);
    }
    groups_release(run, &points);
    return again.count ? mapping_without(run, mapping, &again) : *mapping;
}
