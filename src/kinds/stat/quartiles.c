/* The numbers of a box plot at each x, by matplotlib's rules. */
#include "kinds/stat/each_group.h"

/* McGill, Tukey and Larsen (1978): notches that do not overlap suggest different medians. */
static const double NOTCH_FACTOR = 1.57;

/* `notch` is half its height, or NaN for none. `dots` lists the outliers that are drawn. */
static const char CHANNELS[] = "mean|q1|median|q3|notch|outliers|dots";
enum { MEAN, Q1, MEDIAN, Q3, NOTCH, OUTLIERS, DOTS, CHANNEL_COUNT };

static const char COLUMNS[] = "mean,lo,q1,median,q3,hi,outliers";

static void find_whiskers(const Whiskers *rule, Numbers values, double q1, double q3,
                          DataPoint *point) {
    const double spread = q3 > q1 ? q3 - q1 : 0, reach = rule->reach > 0 ? rule->reach * spread : 0;
    const double low_fence =
        rule->by_percentile ? percentile_of(values.items, values.count, rule->low) : q1 - reach;
    const double high_fence =
        rule->by_percentile ? percentile_of(values.items, values.count, rule->high) : q3 + reach;
    double lo = q1, hi = q3;
    for (size_t i = 0; i < values.count; i++) {
        const double value = values.items[i];
        lo = value < lo && value >= low_fence ? value : lo;
        hi = value > hi && value <= high_fence ? value : hi;
    }
    point->lo = lo;
    point->hi = hi;
}

static void summarise(Run *run, GroupValues *group, DataPoint *point) {
    const StatOptions *options = group->panel->options;
    const Numbers values = group->values;
    Numbers more = numbers_create(run, CHANNEL_COUNT);
    more.items[MEAN] = group->sample.moments.mean;
    more.items[MEDIAN] = point->y = percentile_of(values.items, values.count, 50);
    const double q1 = more.items[Q1] = percentile_of(values.items, values.count, 25);
    const double q3 = more.items[Q3] = percentile_of(values.items, values.count, 75);
    more.items[NOTCH] =
        options->notch && isfinite(q3 - q1)
            ? NOTCH_FACTOR * (q3 - q1) / sqrt(median_effective_count(run, &group->sample))
            : (double)NAN;
    if (isnan(q1) || isnan(point->y) || isnan(q3)) {
        leave_out_undefined(run, point);
        return;
    }
    find_whiskers(&options->whiskers, values, q1, q3, point);
    for (size_t i = 0; i < values.count; i++)
        if (values.items[i] < point->lo || values.items[i] > point->hi)
            PUSH(run, more, values.items[i]);
    const size_t outliers = more.count - CHANNEL_COUNT;
    sort_values(more.items + CHANNEL_COUNT, outliers);
    more.items[OUTLIERS] = (double)outliers;
    more.items[DOTS] = options->outliers && !options->points ? (double)outliers : 0;
    point->more = more.items;
}

static Curves compute(Run *run, const PanelRows *rows) {
    return summarise_groups(
        run, rows,
        (Summariser){summarise, CHANNELS, .passes = 4, .needs_clusters = rows->options->notch});
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    const Whiskers *rule = &options->whiskers;
    const bool is_range = rule->by_percentile && rule->low == 0 && rule->high == 100;
    const char *reach =
        is_range ? "the minimum and maximum"
        : rule->by_percentile
            ? str_format(run, "the furthest values within percentiles %g to %g", rule->low,
                         rule->high)
            : str_format(run, "the furthest values within %g times the interquartile range (IQR)",
                         rule->reach);
    const char *notches =
        options->notch
            ? str_format(run, ", notches the median's 95%% confidence interval (±1.57 IQR/√n%s)",
                         clustering_words(run, &words.basis))
            : "";
    const char *outliers =
        options->outliers ? ", with outliers drawn singly" : ", with outliers not shown";
    return str_format(run, "%s show the median and quartiles%s, and whiskers %s%s", words.y,
                      notches, reach, is_range || options->points ? "" : outliers);
}

const Stat STAT_quartiles = {
    .compute = compute,
    .columns = COLUMNS,
    .describe = describe,
    .options = "whiskers|notch|outliers",
    .verb = "pools",
    .interval_noun = "whisker",
};

/* The mark around such a box reaches to the outliers, so it needs no dots for them. */
static StatOptions without_extras(const StatOptions *options) {
    StatOptions plain = *options;
    plain.notch = false;
    plain.points = true;
    return plain;
}

static Curves compute_plain(Run *run, const PanelRows *rows) {
    const StatOptions options = without_extras(rows->options);
    PanelRows plain = *rows;
    plain.options = &options;
    return compute(run, &plain);
}

static const char *describe_plain(Run *run, const StatOptions *options, MarkWords words) {
    const StatOptions plain = without_extras(options);
    return describe(run, &plain, words);
}

const Stat STAT_quartiles_without_outliers = {
    .compute = compute_plain,
    .columns = COLUMNS,
    .describe = describe_plain,
    .options = "whiskers",
    .verb = "pools",
    .interval_noun = "whisker",
};
