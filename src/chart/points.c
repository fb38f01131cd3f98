#include "chart/points.h"

#include "base/parallel.h"
#include "base/wording.h"
#include "table/row_set.h"

#include <stdlib.h>

enum { BATCH_WORK = 1 << 16 };

typedef struct {
    const Chart *chart;
    const RowSet *sets;
    ARRAY(size_t) batch_starts; /* and the end of the last */
    Summary *summaries;         /* per point */
} Job;

static void summarise_batch(Run *run, void *context, size_t batch) {
    const Job *job = context;
    const Chart *chart = job->chart;
    const size_t first = job->batch_starts.items[batch], end = job->batch_starts.items[batch + 1];
    Numbers values = {0};
    Method method = {0};
    for (size_t i = first; i < end; i++) {
        const StatOptions *options =
            &chart->panels.items[chart->panel_levels.of_row[i]].options->stat;
        Summary *summary = &job->summaries[i];
        row_set_gather(run, job->sets[i], chart->rows.y, &values);
        *summary = (Summary){.count = values.count, .y = NAN, .lo = NAN, .hi = NAN};
        if (method.options != options)
            method = (Method){.options = options, .without_band = !chart->mark->has_band};
        if (summary->count)
            chart->mark->summarise(run, &method, values.items, summary);
    }
    run_release(run, values.items);
}

static void plan_batches(Run *run, Job *job) {
    const StatOptions *options = &job->chart->panel_options->stat;
    const size_t count = job->chart->rows.points.first_rows.count,
                 passes = band_in_force(options).kind == BAND_BOOT ? options->resamples : 1;
    PUSH(run, job->batch_starts, 0);
    for (size_t i = 0, work = 0; i < count; i++) {
        work += job->sets[i].count * passes;
        if (work >= BATCH_WORK || i + 1 == count) {
            PUSH(run, job->batch_starts, i + 1);
            work = 0;
        }
    }
}

static void apply_given_band(Run *run, const Chart *chart, Summary *summaries) {
    const Mapping *data = &chart->rows.mapping;
    const double *lo = table_numbers(run, data->table, data->err ? data->err : data->lo);
    const double *hi = data->err ? NULL : table_numbers(run, data->table, data->hi);
    for (size_t row = 0; row < data->table->rows; row++) {
        const Code point = codes_at(&chart->rows.points.of_row, row);
        if (isnan(chart->rows.y[row]) || isnan(lo[row]) || (hi && isnan(hi[row])) ||
            chart->panels.items[chart->panel_levels.of_row[point]].options->stat.band.kind ==
                BAND_NONE)
            continue;
        summaries[point].lo = hi ? lo[row] : chart->rows.y[row] - lo[row];
        summaries[point].hi = hi ? hi[row] : chart->rows.y[row] + lo[row];
    }
}

/* Where a summary belongs. */
typedef struct {
    Code panel, series, unit, source;
    double x;
} Place;

typedef ARRAY(Place) Places;

static int compare_curves(const Place *a, const Place *b) {
    const Code keys[][2] = {{a->panel, b->panel}, {a->series, b->series}, {a->unit, b->unit}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static int compare_places(const void *left, const void *right) {
    const Place *a = left, *b = right;
    const int order = compare_curves(a, b);
    return order ? order : a->x < b->x ? -1 : a->x > b->x;
}

static void add_place(Run *run, const Chart *chart, const double *xs, Places *places, Code point,
                      Place place) {
    place.panel = chart->panel_levels.of_row[point];
    place.series = chart->series_levels.of_row[point];
    place.x = xs ? xs[point] : (double)chart->x_levels.of_row[point];
    if (xs ? !isnan(place.x) : place.x < (double)chart->categories->count)
        PUSH(run, *places, place);
}

static void thread_curves(Run *run, Chart *chart, Places places, const Summary *summaries,
                          bool as_traces) {
    size_t sorted = 1;
    while (sorted < places.count &&
           compare_places(&places.items[sorted - 1], &places.items[sorted]) <= 0)
        sorted++;
    if (sorted < places.count)
        qsort(places.items, places.count, sizeof *places.items, compare_places);
    Summary *points = NEW_ARRAY(run, Summary, places.count);
    for (size_t i = 0; i < places.count; i++) {
        const Place *place = &places.items[i];
        Panel *panel = &chart->panels.items[place->panel];
        Curves *curves = as_traces ? &panel->traces : &panel->curves;
        if (i == 0 || compare_curves(place - 1, place) != 0)
            PUSH(run, *curves, (Curve){place->series, &points[i], 0});
        curves->items[curves->count - 1].count++;
        points[i] = summaries[place->source];
        points[i].x = place->x;
    }
    run_release(run, places.items);
}

/* By now each row is one unit's mean at one point. */
static void add_traces(Run *run, Chart *chart, const double *xs) {
    const size_t rows = chart->rows.mapping.table->rows;
    const Groups units = groups_by_one(run, chart->rows.mapping.unit);
    Summary *summaries = NEW_ARRAY(run, Summary, rows);
    Places places = {0};
    for (Code row = 0; row < rows; row++) {
        summaries[row] = (Summary){.count = isnan(chart->rows.y[row]) ? 0U : 1U,
                                   .y = chart->rows.y[row],
                                   .lo = NAN,
                                   .hi = NAN};
        add_place(run, chart, xs, &places, codes_at(&chart->rows.points.of_row, row),
                  (Place){.unit = codes_at(&units.of_row, row), .source = row});
    }
    thread_curves(run, chart, places, summaries, true);
    run_release(run, summaries);
}

void points_summarise(Run *run, Chart *chart) {
    const size_t count = chart->rows.points.first_rows.count;
    const double *xs =
        chart->categories ? NULL : table_numbers(run, chart->points.table, chart->points.x);
    Job job = {chart, row_sets_of(run, &chart->rows.points),
               .summaries = NEW_ARRAY(run, Summary, count)};
    plan_batches(run, &job);
    parallel_for(run, "summarising", job.batch_starts.count - 1, summarise_batch, &job);
    if (chart->rows.mapping.err || chart->rows.mapping.lo)
        apply_given_band(run, chart, job.summaries);
    Places places = {0};
    for (Code point = 0; point < count; point++)
        add_place(run, chart, xs, &places, point, (Place){.source = point});
    size_t drawn = 0;
    for (size_t i = 0; i < places.count; i++) {
        const Summary *summary = &job.summaries[places.items[i].source];
        drawn += summary->count > 0;
        chart->chart_style.has_bands |= !isnan(summary->lo);
    }
    if (!drawn)
        fail_data(run, chart->rows.mapping.table->name, NULL, "no row has both %s and %s",
                  quoted(run, chart->rows.mapping.x->name),
                  quoted(run, chart->rows.mapping.y->name));
    thread_curves(run, chart, places, job.summaries, false);
    run_release(run, job.summaries);
    if (chart->panel_options->stat.traces && chart->rows.mapping.unit &&
        !chart->mark->needs_categories)
        add_traces(run, chart, xs);
}
