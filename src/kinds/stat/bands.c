/* The band around an estimate, computed or given, and what a caption calls it. */
#include "kinds/stat/uncertainty.h"

#include "base/wording.h"

/* Leaves an axis room to pad a band around the largest values that are read. */
static const double WIDEST_BAND = 1e305;

static Interval around(double centre, double half) {
    half = half > WIDEST_BAND ? WIDEST_BAND : half;
    return (Interval){centre - half, centre + half};
}

/* So many standard errors around a mean, trimmed or not, with the baseline's own. */
static Interval error_band(Run *run, GroupValues *group, Band band, DataPoint *point) {
    const Sample *baseline = group_baseline(group->panel, group->source);
    const bool is_trimmed = group->panel->options->estimator.kind == ESTIMATOR_IQM;
    const double percent = band.kind == BAND_SE ? 0 : band.level;
    StandardError (*const error_of)(Run *, const Sample *, double) =
        is_trimmed ? trimmed_error : sample_error;
    StandardError error = error_of(run, &group->sample, percent);
    group->basis->methods |= METHOD_USUAL;
    if (baseline && baseline->moments.count > 1)
        error = errors_combined(error, error_of(run, baseline, percent));
    if (band.kind == BAND_SE || isnan(error.size))
        return around(point->y, band.level * error.size);
    if (group->known_freedom != error.freedom) {
        group->known_freedom = error.freedom;
        group->known_t = student_critical(error.freedom, band.level);
    }
    point->is_unsure = point->count == 2 || error.freedom <= 1;
    return around(point->y, group->known_t * error.size);
}

double share_of(const Sample *sample, double shift, double whole) {
    const double count = (double)sample->moments.count;
    return round((sample->moments.mean + shift) / whole * count) / count;
}

static Interval wilson_of(Run *run, const Sample *sample, double share, double whole,
                          double percent) {
    return wilson_interval(share, sample_trials(run, sample, share, whole, percent), percent);
}

/* For right or wrong answers, as a share. */
static Interval share_band(Run *run, GroupValues *group, double whole, double percent) {
    const Sample *own = &group->sample, *baseline = group_baseline(group->panel, group->source);
    if (group->panel->options->is_paired_difference) {
        double gains = 0, losses = 0;
        for (size_t i = 0; i < own->moments.count; i++) {
            gains += own->items[i] > 0;
            losses += own->items[i] < 0;
        }
        group->basis->methods |= METHOD_PAIRED;
        return paired_shares_interval(gains, losses, (double)own->moments.count, percent);
    }
    group->basis->methods |= METHOD_SCORE;
    const double share = share_of(own, baseline ? baseline->moments.mean : 0, whole);
    const Interval edges = wilson_of(run, own, share, whole, percent);
    if (!baseline)
        return edges;
    const double other = share_of(baseline, 0, whole);
    return difference_interval(share, edges, other,
                               wilson_of(run, baseline, other, whole, percent));
}

/* `values` is a copy of the sample's, to reorder. */
static Interval median_edges(Run *run, const Sample *sample, double *values, double percent,
                             Basis *basis) {
    const size_t count = sample->moments.count, sure_rank = median_rank(run, sample, percent),
                 skipped = sure_rank ? sure_rank - 1 : 0;
    basis->methods |= sure_rank ? METHOD_USUAL : METHOD_RANGE;
    select_rank(values, count, skipped);
    const double lo = values[skipped];
    select_rank(values, count, count - 1 - skipped);
    return (Interval){lo, values[count - 1 - skipped]};
}

static Interval median_band(Run *run, GroupValues *group, double percent, double median) {
    const Sample *baseline = group_baseline(group->panel, group->source);
    Basis own = {0};
    const Interval edges = median_edges(run, &group->sample, group->values.items, percent, &own);
    group->basis->methods |= own.methods;
    if (own.methods & METHOD_RANGE || !baseline || baseline->moments.count < 2)
        return edges;
    double *values = sample_copy(run, baseline);
    const double centre = percentile_of(values, baseline->moments.count, 50);
    const Interval theirs = median_edges(run, baseline, values, percent, group->basis);
    run_release(run, values);
    return difference_interval(median, edges, 0,
                               (Interval){theirs.lo - centre, theirs.hi - centre});
}

static Interval spread_band(GroupValues *group, Band band, const DataPoint *point) {
    const Moments *moments = &group->sample.moments;
    if (band.kind == BAND_RANGE)
        return (Interval){moments->least, moments->most};
    if (band.kind == BAND_SD)
        return around(point->y, band.level * moments->deviation);
    const double tail = (100 - band.level) / 2,
                 lo = percentile_of(group->values.items, point->count, tail);
    return (Interval){lo, percentile_of(group->values.items, point->count, 100 - tail)};
}

Interval computed_band(Run *run, GroupValues *group, Band band, DataPoint *point) {
    const PanelRows *panel = group->panel;
    const Sample *baseline = group_baseline(panel, group->source);
    const EstimatorKind estimator = panel->options->estimator.kind;
    const double whole = group_whole(panel, group->source);
    if (band_shows_spread(band))
        return spread_band(group, band, point);
    if (isinf(point->y))
        return (Interval){NAN, NAN};
    /* The baseline differs from itself by nothing, for certain. */
    if (group->source->is_baseline && estimator_is_central(panel->options->estimator))
        return (Interval){point->y, point->y};
    if (baseline)
        basis_add_clusters(run, group->basis, &baseline->clusters);
    if (band.kind == BAND_BOOT)
        return bootstrap_interval(run, bootstrap_of(panel->options), band.level, &group->sample,
                                  baseline);
    if (estimator == ESTIMATOR_MEDIAN)
        return median_band(run, group, band.level, point->y);
    if (estimator != ESTIMATOR_MEAN || band.kind != BAND_CI || whole == 0)
        return error_band(run, group, band, point);
    const Interval shares = share_band(run, group, whole, band.level);
    return (Interval){whole * shares.lo, whole * shares.hi};
}

static const char *usual_method(const StatOptions *options) {
    switch (options->estimator.kind) {
    case ESTIMATOR_MEDIAN:
        return "order statistics";
    case ESTIMATOR_IQM:
        return "Yuen's t";
    case ESTIMATOR_AUROC:
        return "DeLong's";
    default:
        return options->is_unpaired_difference ? "Welch's t" : "Student's t";
    }
}

static const char *interval_methods(Run *run, const StatOptions *options, unsigned methods) {
    const bool is_auroc = options->estimator.kind == ESTIMATOR_AUROC;
    const char *usual = usual_method(options),
               *other = methods & METHOD_PAIRED                       ? "Bonett and Price's"
                        : is_auroc || options->is_unpaired_difference ? "Newcombe's score interval"
                                                                      : "Wilson's";
    if (!(methods & (METHOD_SCORE | METHOD_PAIRED)))
        return usual;
    if (!(methods & METHOD_USUAL))
        return other;
    return str_format(run, "%s, or %s %s", usual, other,
                      is_auroc ? "with few rows or near 0 or 1" : "for right or wrong answers");
}

static const char *bootstrap_method(Run *run, const StatOptions *options, const Basis *basis) {
    const bool is_by_class = estimator_detects(options->estimator) && !basis->clusters.count;
    return str_format(run, "percentile bootstrap%s, %zu resamples, seed %zu%s%s",
                      is_by_class                       ? " of each class"
                      : options->is_unpaired_difference ? " of both sides"
                                                        : "",
                      options->resamples, options->seed,
                      basis->methods & METHOD_WIDENED ? ", and no narrower than Wilson's" : "",
                      basis->methods & METHOD_FROM_ZERO
                          ? "; from 0 where too few negative rows bound the threshold"
                          : "");
}

static const char *error_method(const StatOptions *options) {
    if (estimator_detects(options->estimator))
        return " (DeLong's)";
    return options->is_unpaired_difference ? " (Welch's)" : "";
}

const char *band_words(Run *run, const StatOptions *options, const Basis *basis) {
    const Band band = band_in_force(options);
    const char *clustering = clustering_words(run, basis), *plural = band.level == 1 ? "" : "s";
    const bool has_ranges = options->estimator.kind == ESTIMATOR_MEDIAN && band.kind == BAND_CI &&
                            basis->methods & METHOD_RANGE;
    if (band.kind == BAND_RANGE || (has_ranges && basis->methods == METHOD_RANGE))
        return "the range from minimum to maximum";
    if (band.kind == BAND_SE)
        return str_format(run, "±%g standard error%s%s%s", band.level, plural,
                          error_method(options), clustering);
    if (band.kind == BAND_SD)
        return str_format(run, "±%g sample standard deviation%s", band.level, plural);
    if (band.kind == BAND_PI)
        return str_format(run, "the central %g%% of the values (a percentile interval)",
                          band.level);
    return str_format(run, "its %g%% confidence interval (%s%s)%s", band.level,
                      band.kind == BAND_BOOT ? bootstrap_method(run, options, basis)
                                             : interval_methods(run, options, basis->methods),
                      clustering,
                      has_ranges ? ", or the range where the values are too few for one" : "");
}

Interval row_band(const PanelRows *rows, Row row) {
    Interval edges = {NAN, NAN};
    if (rows->err)
        edges = (Interval){rows->y[row] - rows->err[row], rows->y[row] + rows->err[row]};
    else if (rows->lo)
        edges = (Interval){rows->lo[row], rows->hi[row]};
    return isnan(edges.lo) || isnan(edges.hi) ? (Interval){NAN, NAN} : edges;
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

const char *given_band_words(Run *run, const StatOptions *options) {
    const char *source = options->is_unpaired_difference || options->is_paired_difference
                             ? "as given in the data, added in quadrature to the baseline's"
                             : "as given in the data";
    if (options->err)
        return str_format(run, "±%s %s", column_words(run, options->err), source);
    return options->lo ? str_format(run, "%s to %s %s", column_words(run, options->lo),
                                    column_words(run, options->hi), source)
                       : NULL;
}
