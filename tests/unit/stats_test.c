/* The expected numbers are other libraries': see the scripts in ../reference. */
#include "unit/test.h"

#include "base/numeric/numeric.h"
#include "read/inputs.h"

static const double AGREEMENT = 1e-9;

static const Table *reference(Run *run, const char *name) {
    ReadOptions options = {.delimiter = '\t', .decimal = '.'};
    PUSH(run, options.inputs, str_format(run, "tests/reference/%s.tsv", name));
    return inputs_read(run, &options, 1, NULL, &(Strings){0}).tables[0];
}

static double number_at(const Table *table, const char *name, size_t row) {
    return column_cell(table_exact(table, name), row).number;
}

/* One group, through the main stat of the kind that `options` choose. */
static Curve summarise(Run *run, const Settings *options, const double *values, size_t count) {
    const RowGroup group = {.rows = {.count = (Row)count}};
    const PanelRows rows = {&options->panel.stat, &group, 1, .y = values};
    return kind_for(options->mapping.kind)->overlays[0].stat->compute(run, &rows).items[0];
}

static Numbers values_of(Run *run, const Table *table, size_t row) {
    Numbers values = {0};
    const Column *samples = table_exact(reference(run, "samples"), "values");
    assert_true(cell_parse_list(
        run, slice_of(column_text(run, samples, (size_t)number_at(table, "sample", row))),
        &values));
    return values;
}

/* Summarises the row's sample under `options`, which are NAME=VALUE between spaces. */
static Curve summarise_sample(Run *run, const Table *table, size_t row, const char *options) {
    const Numbers values = values_of(run, table, row);
    char *lines = str_format(run, "%s", options);
    for (char *at = lines; (at = strchr(at, ' ')); at++)
        *at = is_letter(at[1]) ? '\n' : ' ';
    const Spec spec = spec_from_lines(run, lines);
    return summarise(run, spec_settings(run, &spec, NULL), values.items, values.count);
}

static void t_quantiles_agree_with_scipy(Run *run) {
    const Table *table = reference(run, "student");
    for (size_t row = 0; row < table->rows; row++)
        assert_close(
            student_critical(number_at(table, "freedom", row), number_at(table, "level", row)),
            number_at(table, "t", row), AGREEMENT);
}

static void estimates_and_bands_agree_with_scipy(Run *run) {
    const Table *table = reference(run, "estimates");
    for (size_t row = 0; row < table->rows; row++) {
        const DataPoint summary =
            summarise_sample(run, table, row, column_text(run, table_exact(table, "options"), row))
                .points[0];
        const double lo = number_at(table, "lo", row), hi = number_at(table, "hi", row);
        assert_close(summary.y, number_at(table, "y", row), AGREEMENT);
        assert_close(summary.lo, summary.count > 1 ? lo : (double)NAN, AGREEMENT);
        assert_close(summary.hi, summary.count > 1 ? hi : (double)NAN, AGREEMENT);
        /* Beside a mean of 1e9, the edges alone would agree with any width at all. */
        if (summary.count > 1 && hi - lo > 1e-12 * fabs(hi))
            assert_close(summary.hi - summary.lo, hi - lo, 1e-6);
    }
}

static void boxes_agree_with_matplotlib(Run *run) {
    static const char *const columns[] = {"mean", "lo", "q1", "median", "q3", "hi", "outliers"};
    const Table *table = reference(run, "boxes");
    for (size_t row = 0; row < table->rows; row++) {
        const char *options = str_format(run, "kind=box notch whiskers=%s",
                                         column_text(run, table_exact(table, "whiskers"), row));
        const Curve box = summarise_sample(run, table, row, options);
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            assert_close(point_channel(&box, box.points, columns[i]),
                         number_at(table, columns[i], row), AGREEMENT);
        assert_close(box.points->y + point_channel(&box, box.points, "notch"),
                     number_at(table, "notch", row), AGREEMENT);
    }
}

static void densities_agree_with_scipy(Run *run) {
    const Table *table = reference(run, "densities");
    const Overlay *violin = &kind_for(KIND_violin)->overlays[1];
    for (size_t row = 0; row < table->rows; row++) {
        const Numbers values = values_of(run, table, row);
        const RowGroup group = {.rows = {.count = (Row)values.count}};
        const PanelRows rows = {&(StatOptions){.seed = 0}, &group, 1, .y = values.items};
        const Curve curve = violin->stat->compute(run, &rows).items[0];
        const ValueList densities = point_list(&curve, curve.points, "densities");
        assert_close(densities.items[0], number_at(table, "least", row), AGREEMENT);
        assert_close(densities.items[densities.count - 1], number_at(table, "most", row),
                     AGREEMENT);
        if (densities.count % 2)
            assert_close(densities.items[densities.count / 2], number_at(table, "middle", row),
                         AGREEMENT);
    }
}

static void fits_agree_with_statsmodels(Run *run) {
    static const char *const columns[] = {"r", "y", "lo", "hi"};
    const Table *table = reference(run, "fits");
    for (size_t row = 0; row < table->rows; row++) {
        const Numbers values = values_of(run, table, row);
        RowGroup *groups = NEW_ARRAY(run, RowGroup, values.count);
        for (size_t i = 0; i < values.count; i++)
            groups[i] = (RowGroup){.x = (double)i, .rows = {.first = (Row)i, .count = 1}};
        const PanelRows rows = {&(StatOptions){.seed = 0}, groups, values.count, .y = values.items};
        const Curve line = kind_for(KIND_scatter)->overlays[1].stat->compute(run, &rows).items[0];
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            assert_close(point_channel(&line, &line.points[line.count - 1], columns[i]),
                         number_at(table, columns[i], row), AGREEMENT);
    }
}

/* Two bootstraps agree only to their sampling noise, here a few percent of the band's width. */
static void bootstrap_bands_agree_with_scipy(Run *run) {
    const Table *table = reference(run, "bootstrap");
    for (size_t row = 0; row < table->rows; row++) {
        const char *options = str_format(run, "band=boot resamples=100000 estimator=%s",
                                         column_text(run, table_exact(table, "estimator"), row));
        const DataPoint summary = summarise_sample(run, table, row, options).points[0];
        const double lo = number_at(table, "lo", row), hi = number_at(table, "hi", row);
        assert_true(fabs(summary.lo - lo) < 0.03 * (hi - lo) &&
                    fabs(summary.hi - hi) < 0.03 * (hi - lo));
    }
}

static double coverage(Run *run, const char *band, size_t count) {
    enum { TRIALS = 4000 };
    const Spec spec = spec_from_lines(run, band);
    const Settings *options = spec_settings(run, &spec, NULL);
    Random random = {count};
    double values[10], covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        for (size_t i = 0; i < count; i++)
            values[i] = normal(&random);
        const DataPoint summary = summarise(run, options, values, count).points[0];
        covered += summary.lo <= 0 && summary.hi >= 0;
    }
    return 100 * covered / TRIALS;
}

/* The printed figures are the table in docs/statistics.md. Their standard error is 0.3 to 0.7. */
static void coverage_is_as_claimed(Run *run) {
    static const size_t counts[] = {3, 5, 10};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const double student = coverage(run, "band=ci", counts[i]),
                     bootstrap = coverage(run, "band=boot", counts[i]);
        print_message("n = %zu: ci covers %.1f%%, boot %.1f%%\n", counts[i], student, bootstrap);
        assert_true(fabs(student - 95) < 1.1);
        assert_true(bootstrap < student - 3);
    }
}

static void selection_agrees_with_counting(Run *run) {
    Random random = {5};
    for (int round = 0; round < 300; round++) {
        const size_t count = 1 + pick(&random, 300), rank = pick(&random, count),
                     kinds = 1 + pick(&random, 400);
        double *values = NEW_ARRAY(run, double, count);
        for (size_t i = 0; i < count; i++)
            values[i] = (double)(round % 3 ? pick(&random, kinds) : i);
        select_rank(values, count, rank);
        for (size_t i = 0; i < count; i++)
            assert_true(i < rank ? values[i] <= values[rank] : values[i] >= values[rank]);
        sort_values(values, count);
        for (size_t i = 1; i < count; i++)
            assert_true(values[i - 1] <= values[i]);
    }
}

static void moments_survive_extreme_sizes(Run *run) {
    (void)run;
    static const double sizes[] = {1e-200, 1e200, 1e299};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double values[] = {sizes[i], 2 * sizes[i], 3 * sizes[i]};
        assert_close(mean_of(values, 3), 2 * sizes[i], 1e-15);
        const Moments moments = moments_of(values, 3);
        assert_close(moments.deviation, sizes[i], 1e-15);
    }
    assert_close(mean_of((double[]){0.1, 0.1, 0.1}, 3), 0.1, 0);
}

/* 1 to n have the variance n (n + 1) / 12, wherever they are moved to. */
static void moments_lose_little_far_from_zero(Run *run) {
    enum { COUNT = 100001, STEP = 7919 };
    double *values = NEW_ARRAY(run, double, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        values[i] = 1e12 + (double)(i * STEP % COUNT);
    const Moments moments = moments_of(values, COUNT);
    assert_close(moments.mean, 1e12 + (COUNT - 1) / 2.0, 1e-15);
    assert_close(moments.deviation, sqrt(COUNT * (COUNT + 1.0) / 12), 1e-12);
    assert_close(moments_of((double[]){1e-200, 2e-200, 1, 2, 4e200}, 5).deviation, 4e200 / sqrt(5),
                 1e-15);
}

static void min_k_rounds_its_count_down(Run *run) {
    (void)run;
    assert_close(min_k_score((double[]){-1, -8, -2, -4, -3}, 5, 59), 6, 0);
    assert_close(min_k_score((double[]){-1, -8, -2, -4, -3}, 5, 60), 5, 0);
    assert_close(min_k_score((double[]){-1, -8, -2, -4}, 4, 20), NAN, 0);
}

const TestCase STATS_TESTS[] = {
    CASE(t_quantiles_agree_with_scipy),  CASE(estimates_and_bands_agree_with_scipy),
    CASE(boxes_agree_with_matplotlib),   CASE(densities_agree_with_scipy),
    CASE(fits_agree_with_statsmodels),   CASE(bootstrap_bands_agree_with_scipy),
    CASE(coverage_is_as_claimed),        CASE(selection_agrees_with_counting),
    CASE(moments_survive_extreme_sizes), CASE(moments_lose_little_far_from_zero),
    CASE(min_k_rounds_its_count_down),   {0}};
