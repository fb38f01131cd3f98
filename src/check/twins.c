/* One file that is counted twice, as runs/s2 and the link runs/latest are. */
#include "check/check.h"

#include "base/wording.h"

#include <stdlib.h>

static int compare_row_with_twin(const void *key, const void *item) {
    const Row row = *(const Row *)key;
    const Twin *twin = item;
    return row < twin->first_row ? -1 : row >= twin->end;
}

/* A baseline that is linked into two folders is right in two panels, but not twice in a point. */
void check_twin_files(Run *run, const Table *table, const MappedRows *rows) {
    const Table *drawn = rows->mapping.table;
    Dictionary *visits = dictionary_create(run);
    ARRAY(const Twin *) visitors = {0};
    for (Row row = 0; table->twins.count && row < drawn->rows; row++) {
        const Row read_row = table_read_row(drawn, row);
        const Twin *twin = bsearch(&read_row, table->twins.items, table->twins.count, sizeof *twin,
                                   compare_row_with_twin);
        if (!twin)
            continue;
        const size_t visit[] = {twin->file, codes_at(&rows->points.of_row, row)};
        const Code code =
            dictionary_intern(run, visits, (Slice){(const char *)visit, sizeof visit});
        if (code == visitors.count)
            PUSH(run, visitors, twin);
        if (visitors.items[code] != twin) {
            run_warn(run, "leave one out with --where, or narrow the pattern",
                     "%s and %s are one file, so its rows are counted twice",
                     quoted(run, visitors.items[code]->path), quoted(run, twin->path));
            return;
        }
    }
}
