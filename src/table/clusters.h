/* Which rows belong together. Bands, baselines, tests and fitted lines all ask here. */
#pragma once

#include "base/numeric/sample.h"
#include "table/groups.h"
#include "table/mapping.h"

/* A column whose rows with one value are not independent of each other. */
typedef struct {
    const Column *column;
    bool is_of_runs;      /* seed, fold */
    bool may_count_draws; /* sample, which beside prompt may number the generations of each */
} Id;

typedef ARRAY(Id) Ids;

/* The mapping's ids that some rows share while they agree in `together`; or with NULL, all of
 * them. There are none under --unit, which says what is independent. */
Ids ids_shared(Run *run, const Mapping *mapping, const ColumnList *together);

/* The clusters among those rows, of which the first `first_class` are one class. An id that comes
 * once in each class makes no clusters, since two files may each number their texts from 0. */
Clusters clusters_of(Run *run, const Ids *ids, const Rows *rows, size_t first_class);

/* The values that those rows have, with their clusters. With none, its count is 0. */
Sample sample_of(Run *run, const Ids *ids, RowSet rows, const double *values);
void sample_discard(Run *run, Sample *sample);
