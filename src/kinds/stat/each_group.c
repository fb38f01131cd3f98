#include "kinds/stat/each_group.h"

#include "base/parallel.h"
#include "base/scratch.h"
#include "base/wording.h"

/* Values looked at in one task: fewer would not pay for a thread. */
enum { BATCH_WORK = 1 << 16 };

typedef struct {
    const PanelRows *rows;
    Summariser summariser;
    ARRAY(size_t) ends; /* of each batch of groups */
    DataPoint *points;  /* per group */
    Basis *bases;       /* per batch */
} Batches;

static void summarise_group(Run *run, Summariser summariser, GroupValues *group, DataPoint *point) {
    const PanelRows *rows = group->panel;
    if (!summariser.needs_clusters || !rows->ids.count) {
        group->sample =
            (Sample){group->values.items, .moments = moments_of(group->values.items, point->count)};
        summariser.summarise(run, group, point);
        return;
    }
    group->sample = sample_of(run, &rows->ids, group->source->rows, rows->y);
    basis_add_clusters(run, group->basis, &group->sample.clusters);
    summariser.summarise(run, group, point);
    sample_discard(run, &group->sample);
}

typedef struct {
    const Batches *batches;
    size_t index;
} Batch;

static void summarise_batch(Run *run, void *context) {
    const Batches *batches = ((const Batch *)context)->batches;
    const size_t batch = ((const Batch *)context)->index;
    const PanelRows *rows = batches->rows;
    PanelRows own = *rows;
    StatOptions options;
    GroupValues group = {.panel = &own, .basis = &batches->bases[batch]};
    for (size_t i = batch ? batches->ends.items[batch - 1] : 0; i < batches->ends.items[batch];
         i++) {
        group.source = &rows->groups[i];
        if (group.source->estimator) {
            options = with_estimator(rows->options, group.source->estimator);
            own.options = &options;
        }
        row_set_gather(run, group.source->rows, rows->y, &group.values);
        batches->points[i] = bare_point(group.source->x, group.values.count, NAN, NULL);
        batches->points[i].is_partial = group.source->is_partial;
        if (group.values.count)
            summarise_group(run, batches->summariser, &group, &batches->points[i]);
    }
    run_release(run, group.values.items);
}

/* Each point's clusters take a few small blocks. On one heap, the threads would queue for them. */
static void summarise_apart(Run *run, void *context, size_t index) {
    scratch_keep(run, scratch_run(run, summarise_batch, &(Batch){context, index}));
}

void leave_out_undefined(Run *run, DataPoint *point) {
    run_warn(run, NULL, "a point whose values hold both inf and -inf is undefined, and left out");
    point->count = 0;
}

size_t series_end(const PanelRows *rows, size_t first) {
    size_t end = first + 1;
    while (end < rows->count && rows->groups[end].series == rows->groups[first].series &&
           rows->groups[end].panel == rows->groups[first].panel)
        end++;
    return end;
}

Curves curves_of_groups(Run *run, const PanelRows *rows, const DataPoint *points,
                        const char *channels, const Basis *basis) {
    const char **texts = rows->text ? NEW_ARRAY(run, const char *, rows->count) : NULL;
    for (size_t i = 0; texts && i < rows->count; i++)
        texts[i] = column_text(run, rows->text, row_set_at(rows->groups[i].rows, 0));
    Curves curves = {0};
    for (size_t first = 0, end; first < rows->count; first = end) {
        end = series_end(rows, first);
        Curve curve = group_curve(&rows->groups[first], points + first, end - first, channels);
        curve.texts = texts ? texts + first : NULL;
        curve.basis = basis;
        PUSH(run, curves, curve);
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
    batches.bases = NEW_ARRAY(run, Basis, batches.ends.count + 1);
    parallel_for(run, "summarising", batches.ends.count, summarise_apart, &batches);
    for (size_t i = 1; i < batches.ends.count; i++)
        basis_merge(run, batches.bases, &batches.bases[i]);
    return curves_of_groups(run, rows, batches.points, summariser.channels, batches.bases);
}
