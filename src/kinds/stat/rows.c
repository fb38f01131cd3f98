/* A point for each row, as it is: in a curve for each series, or for each unit. */
#include "kinds/stat/each_group.h"

static DataPoint row_point(const PanelRows *rows, double x, Row row) {
    const double y = rows->y[row], *shade = rows->shade ? &rows->shade[row] : NULL;
    const Interval band = isnan(y) ? (Interval){NAN, NAN} : row_band(rows, row);
    return (DataPoint){x, isnan(y) ? 0U : 1U, y, band.lo, band.hi, shade};
}

static size_t count_rows(const PanelRows *rows) {
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++)
        count += rows->groups[i].rows.count;
    return count;
}

/* A curve for each series, in the order of x. */
static Curves compute_with_band(Run *run, const PanelRows *rows) {
    const size_t count = count_rows(rows);
    DataPoint *points = NEW_ARRAY(run, DataPoint, count);
    const char **texts = rows->text ? NEW_ARRAY(run, const char *, count) : NULL;
    Curves curves = {0};
    for (size_t first = 0, end, next = 0; first < rows->count; first = end) {
        const size_t start = next;
        end = series_end(rows, first);
        for (const RowGroup *group = rows->groups + first; group < rows->groups + end; group++) {
            for (size_t i = 0; i < group->rows.count; i++, next++) {
                points[next] = row_point(rows, group->x, row_set_at(group->rows, i));
                if (texts)
                    texts[next] = column_text(run, rows->text, row_set_at(group->rows, i));
            }
        }
        PUSH(run, curves,
             (Curve){rows->groups[first].panel, rows->groups[first].series, points + start,
                     next - start, .channels = rows->shade ? "color" : NULL,
                     .texts = texts ? texts + start : NULL});
    }
    return curves;
}

static PanelRows without_band(const PanelRows *rows) {
    PanelRows bare = *rows;
    bare.lo = bare.hi = bare.err = NULL;
    bare.text = NULL;
    return bare;
}

static Curves compute(Run *run, const PanelRows *rows) {
    const PanelRows bare = without_band(rows);
    return compute_with_band(run, &bare);
}

typedef struct {
    Code series, unit;
    size_t turn;
    Row row;
    double x;
} PathStep;

static int compare_paths(const PathStep *a, const PathStep *b) {
    if (a->series != b->series)
        return a->series < b->series ? -1 : 1;
    return a->unit < b->unit ? -1 : a->unit > b->unit;
}

static int compare_steps(const void *left, const void *right) {
    const PathStep *a = left, *b = right;
    const int order = compare_paths(a, b);
    return order ? order : a->turn < b->turn ? -1 : a->turn > b->turn;
}

/* A curve for each unit of each series, in the order of the file or else of x. */
static Curves join_units(Run *run, const PanelRows *rows, bool follows_file) {
    const size_t count = count_rows(rows);
    PathStep *steps = NEW_ARRAY(run, PathStep, count), *next = steps;
    for (const RowGroup *group = rows->groups; group < rows->groups + rows->count; group++) {
        for (size_t i = 0; i < group->rows.count; i++, next++) {
            const Row row = row_set_at(group->rows, i);
            *next = (PathStep){group->series, rows->units ? codes_at(rows->units, row) : 0,
                               follows_file ? row : (size_t)(next - steps), row, group->x};
        }
    }
    qsort(steps, count, sizeof *steps, compare_steps);
    DataPoint *points = NEW_ARRAY(run, DataPoint, count);
    const char **texts = rows->text ? NEW_ARRAY(run, const char *, count) : NULL;
    Curves curves = {0};
    for (size_t i = 0; i < count; i++) {
        if (texts)
            texts[i] = column_text(run, rows->text, steps[i].row);
        if (i == 0 || compare_paths(&steps[i - 1], &steps[i]) != 0)
            PUSH(run, curves,
                 (Curve){rows->groups->panel, steps[i].series, .points = &points[i],
                         .texts = texts ? &texts[i] : NULL});
        curves.items[curves.count - 1].count++;
        points[i] = row_point(rows, steps[i].x, steps[i].row);
    }
    run_release(run, steps);
    return curves;
}

static Curves compute_paths(Run *run, const PanelRows *rows) {
    return join_units(run, rows, true);
}

/* By now a row is one unit's mean at one x. */
static Curves compute_units(Run *run, const PanelRows *rows) {
    const PanelRows bare = without_band(rows);
    return rows->units ? join_units(run, &bare, false) : (Curves){0};
}

static const char *with_band(Run *run, const char *start, const StatOptions *options,
                             MarkWords words) {
    const char *band = given_band_words(run, options);
    return band && words.interval ? str_format(run, "%s, and %s %s", start, words.interval, band)
                                  : start;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    return str_format(run, "with %s for each %s", words.y, options->unit ? options->unit : "row");
}

static const char *describe_with_band(Run *run, const StatOptions *options, MarkWords words) {
    return with_band(
        run, str_format(run, "%s show each %s", words.y, options->unit ? options->unit : "row"),
        options, words);
}

static const char *describe_paths(Run *run, const StatOptions *options, MarkWords words) {
    const char *whose = options->unit ? str_format(run, " of each %s", options->unit) : "";
    return with_band(run, str_format(run, "%s join the rows%s in their order", words.y, whose),
                     options, words);
}

const Stat STAT_rows = {.compute = compute, .columns = "y", .describe = describe};

const Stat STAT_units = {.compute = compute_units, .columns = "y", .describe = describe};

const Stat STAT_rows_with_band = {
    .compute = compute_with_band,
    .columns = "y,lo,hi",
    .describe = describe_with_band,
    .options = "lo|hi|err",
    .interval_noun = "error bar",
};

const Stat STAT_path = {
    .compute = compute_paths,
    .columns = "y,lo,hi",
    .describe = describe_paths,
    .options = "estimator|lo|hi|err",
    .interval_noun = "band",
};
