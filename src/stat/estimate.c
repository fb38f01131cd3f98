/* The mean, median or IQM at each x, with its band or without. */
#include "stat/each_group.h"

#include "base/wording.h"
#include "numeric/numeric.h"

/* Leaves an axis room to pad a band around the largest values that are read. */
static const double WIDEST_BAND = 1e305;

static void estimate(Run *run, GroupValues *group, DataPoint *point) {
    (void)run;
    const Estimator estimator = group->panel->options->estimator;
    double *values = group->values.items;
    point->y = estimator == ESTIMATOR_MEDIAN ? percentile_of(values, point->count, 50)
               : estimator == ESTIMATOR_IQM  ? interquartile_mean(values, point->count)
                                             : mean_of(values, point->count);
}

static double half_width(GroupValues *group, Band band, const DataPoint *point) {
    const size_t count = point->count;
    const double *values = group->values.items;
    const double mean =
        group->panel->options->estimator == ESTIMATOR_MEAN ? point->y : mean_of(values, count);
    const double deviation = deviation_of(values, count, mean);
    if (band.kind == BAND_SD)
        return band.level * deviation;
    if (band.kind == BAND_CI && group->known_freedom != count - 1) {
        group->known_freedom = count - 1;
        group->known_t = student_critical(count - 1, band.level);
    }
    return (band.kind == BAND_CI ? group->known_t : band.level) * (deviation / sqrt((double)count));
}

static Interval computed_band(Run *run, GroupValues *group, Band band, const DataPoint *point) {
    double *values = group->values.items;
    if (band.kind == BAND_BOOT)
        return bootstrap_interval(run, group->panel->options, band.level, values, point->count);
    if (band.kind == BAND_PI || band.kind == BAND_RANGE) {
        const double tail = band.kind == BAND_PI ? (100 - band.level) / 2 : 0,
                     lo = percentile_of(values, point->count, tail);
        return (Interval){lo, percentile_of(values, point->count, 100 - tail)};
    }
    const double half = fmin(half_width(group, band, point), WIDEST_BAND);
    return (Interval){point->y - half, point->y + half};
}

/* The checks have made sure that only one of the rows has a value. */
static Interval given_band(const PanelRows *panel, RowSet rows) {
    size_t at = 0;
    while (isnan(panel->y[row_set_at(rows, at)]))
        at++;
    const Row row = row_set_at(rows, at);
    return panel->err ? (Interval){panel->y[row] - panel->err[row], panel->y[row] + panel->err[row]}
                      : (Interval){panel->lo[row], panel->hi[row]};
}

static void estimate_with_band(Run *run, GroupValues *group, DataPoint *point) {
    const Band band = band_in_force(group->panel->options);
    const bool is_given = group->panel->err || group->panel->lo;
    estimate(run, group, point);
    if (band.kind == BAND_NONE || (!is_given && point->count < 2))
        return;
    const Interval edges =
        is_given ? given_band(group->panel, group->rows) : computed_band(run, group, band, point);
    if (!isnan(edges.lo) && !isnan(edges.hi)) {
        point->lo = edges.lo;
        point->hi = edges.hi;
    }
}

static Curves compute_with_band(Run *run, const PanelRows *rows) {
    const bool resamples = band_in_force(rows->options).kind == BAND_BOOT;
    return summarise_groups(
        run, rows,
        (Summariser){estimate_with_band, .passes = resamples ? rows->options->resamples : 1});
}

static Curves compute_without_band(Run *run, const PanelRows *rows) {
    return summarise_groups(run, rows, (Summariser){.summarise = estimate});
}

/* "a_std,none,b_std" is "a_std, b_std". */
static const char *column_words(Run *run, const char *list) {
    const Strings items = list_split(run, list);
    Strings names = {0};
    for (size_t i = 0; i < items.count; i++)
        if (!str_equal(items.items[i], "none"))
            PUSH(run, names, items.items[i]);
    return listed(run, &names);
}

static const char *band_words(Run *run, const StatOptions *options) {
    const Band band = band_in_force(options);
    const char *level = str_format(run, "%g", band.level), *plural = band.level == 1 ? "" : "s";
    if (options->err)
        return str_format(run, "±%s as given in the data", column_words(run, options->err));
    if (options->lo)
        return str_format(run, "%s to %s as given in the data", column_words(run, options->lo),
                          column_words(run, options->hi));
    switch (band.kind) {
    case BAND_CI:
        return str_format(run, "its %s%% confidence interval (Student's t)", level);
    case BAND_BOOT:
        return str_format(
            run, "its %s%% confidence interval (percentile bootstrap, %zu resamples, seed %zu)",
            level, options->resamples, options->seed);
    case BAND_SE:
        return str_format(run, "±%s standard error%s", level, plural);
    case BAND_SD:
        return str_format(run, "±%s sample standard deviation%s", level, plural);
    case BAND_PI:
        return str_format(run, "the central %s%% of the values (a percentile interval)", level);
    default:
        return "the range from minimum to maximum";
    }
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    const char *estimator = options->lo || options->err              ? "given value"
                            : options->estimator == ESTIMATOR_MEDIAN ? "median"
                            : options->estimator == ESTIMATOR_IQM    ? "interquartile mean (IQM)"
                                                                     : "mean";
    const char *start = str_format(run, "%s show the %s", words.y, estimator);
    return words.interval && options->band.kind != BAND_NONE
               ? str_format(run, "%s and %s %s", start, words.interval, band_words(run, options))
               : start;
}

const Stat STAT_estimate = {
    .compute = compute_with_band,
    .columns = "y,lo,hi",
    .describe = describe,
    .options = "estimator|band|resamples|seed|lo|hi|err",
    .verb = "averages",
    .interval_noun = "band",
};

const Stat STAT_estimate_without_band = {
    .compute = compute_without_band,
    .columns = "y,lo,hi",
    .describe = describe,
    .options = "estimator",
    .verb = "averages",
};
