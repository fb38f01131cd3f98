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
        group.source = &rows->groups[i];
        row_set_gather(run, group.source->rows, rows->y, &group.values);
        group.moments = moments_of(group.values.items, group.values.count);
        batches->points[i] =
            (DataPoint){rows->groups[i].x, group.moments.count, .y = NAN, .lo = NAN, .hi = NAN};
        if (group.moments.count)
            batches->summariser.summarise(run, &group, &batches->points[i]);
    }
    run_release(run, group.values.items);
}

size_t series_end(const PanelRows *rows, size_t first) {
    size_t end = first + 1;
    while (end < rows->count && rows->groups[end].series == rows->groups[first].series &&
           rows->groups[end].panel == rows->groups[first].panel)
        end++;
    return end;
}

Curves curves_of_groups(Run *run, const PanelRows *rows, const DataPoint *points,
                        const char *channels) {
    const char **texts = rows->text ? NEW_ARRAY(run, const char *, rows->count) : NULL;
    for (size_t i = 0; texts && i < rows->count; i++)
        texts[i] = column_text(run, rows->text, row_set_at(rows->groups[i].rows, 0));
    Curves curves = {0};
    for (size_t first = 0, end; first < rows->count; first = end) {
        end = series_end(rows, first);
        PUSH(run, curves,
             (Curve){rows->groups[first].panel, rows->groups[first].series, points + first,
                     end - first, .channels = channels, .texts = texts ? texts + first : NULL});
    }
    return curves;
}

Curves summarise_groups(Run *run, const PanelRows *rows, Summariser summariser) {
    Batches batches = {rows, summariser, .points = NEW_ARRAY(run, DataPoint, rows->count)};
    for (size_t i = 0, work = 0; i < rows->count; i++) {
        work += rows->groups[i].rows.count * size_max(summariser.passes, 1);
        if (work >= BATCH_WORK || i + 1 == rows->count) {
            PUSH(run, batches.ends, i + 1);
            work = 0;
        }
    }
    parallel_for(run, "summarising", batches.ends.count, summarise_batch, &batches);
    return curves_of_groups(run, rows, batches.points, summariser.channels);
}
