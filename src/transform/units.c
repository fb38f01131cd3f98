/* --unit: what n counts. */
#include "transform/steps.h"

#include "base/wording.h"

Mapping average_units(Run *run, const Mapping *mapping) {
    ColumnList columns = mapping_point_columns(run, mapping);
    columns_add(run, &columns, mapping->unit);
    return reduce_rows(run, mapping, &columns, REDUCE_TO_MEAN);
}

Mapping drop_blank_units(Run *run, const Mapping *mapping) {
    const Rows blank = mapping_find_strays(run, mapping, mapping->unit);
    if (!blank.count)
        return *mapping;
    run_warn(run, "give them a value in the file, or leave them out with --where",
             "%s left out because %s is missing, the first at %s", counted(run, blank.count, "row"),
             quoted(run, mapping->unit->name), table_place(run, mapping->table, blank.items[0]));
    Rows kept = {0};
    for (Row row = 0, next = 0; row < mapping->table->rows; row++) {
        if (next < blank.count && blank.items[next] == row)
            next++;
        else
            PUSH(run, kept, row);
    }
    return mapping_take(run, mapping, kept.items, kept.count);
}
