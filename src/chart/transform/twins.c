/* One file that would be counted twice, as runs/s2 and the link runs/latest would. */
#include "chart/transform/steps.h"

#include "base/wording.h"

static int compare_row_with_twin(const void *key, const void *item) {
    const Row row = *(const Row *)key;
    const Twin *twin = item;
    return row < twin->first_row ? -1 : row >= twin->end;
}

/* A baseline that is linked into two folders is right in two panels, but not twice in a point. */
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
