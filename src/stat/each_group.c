#include "stat/each_group.h"

#include "base/parallel.h"

/* Values looked at in one task: fewer would not pay for a thread. */
enum { BATCH_WORK = 1 << 16 };

typedef struct {
    const PanelRows *rows;
    Summariser summariser;
    ARRAY(size_t) ends; /* of each batch of groups */
    DataPoint *points;  /* per group */
} Batches;

static void summarise_batch(Run *run, void *context, size_t batch) {
    const Batches *batches = context;
    const PanelRows *rows = batches->rows;
    GroupValues group = {.panel = rows};
    for (size_t i = batch ? batches->ends.items[batch - 1] : 0; i < batches->ends.items[batch];
         i++) {
        group.rows = rows->groups[i].rows;
        row_set_gather(run, group.rows, rows->y, &group.values);
        batches->points[i] =
            (DataPoint){rows->groups[i].x, group.values.count, .y = NAN, .lo = NAN, .hi = NAN};
        if (group.values.count)
            batches->summariser.summarise(run, &group, &batches->points[i]);
    }
    run_release(run, group.values.items);
}

Curves summarise_groups(Run *run, const PanelRows *rows, Summariser summariser) {
    Batches batches = {rows, summariser, .points = NEW_ARRAY(run, DataPoint, rows->count)};
    Curves curves = {0};
    for (size_t i = 0, work = 0; i < rows->count; i++) {
        const RowGroup *group = &rows->groups[i];
        if (i == 0 || group->series != group[-1].series)
            PUSH(run, curves,
                 (Curve){.series = group->series,
                         .points = &batches.points[i],
                         .channels = summariser.channels});
        curves.items[curves.count - 1].count++;
        work += group->rows.count * size_max(summariser.passes, 1);
        if (work >= BATCH_WORK || i + 1 == rows->count) {
            PUSH(run, batches.ends, i + 1);
            work = 0;
        }
    }
    parallel_for(run, "summarising", batches.ends.count, summarise_batch, &batches);
    return curves;
}
