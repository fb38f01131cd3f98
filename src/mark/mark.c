#include "mark/mark.h"

#define KIND(name) extern const Mark MARK_##name;
#include "spec/kinds.def"
#undef KIND

const Mark *mark_for(Kind kind) {
    static const Mark *const marks[] = {
        [KIND_AUTO] = &MARK_line,
#define KIND(name) [KIND_##name] = &MARK_##name,
#include "spec/kinds.def"
#undef KIND
    };
    return marks[kind];
}

void estimate_extend(const PanelOptions *options, const Summary *point, Range *range) {
    (void)options;
    range_add(range, point->y);
    range_add(range, point->lo);
    range_add(range, point->hi);
}

size_t estimate_stats_row(const Summary *point, double numbers[MOST_STATS_COLUMNS]) {
    numbers[0] = point->y;
    numbers[1] = point->lo;
    numbers[2] = point->hi;
    return 3;
}

static const char *band_words(Run *run, const PanelOptions *options) {
    const Band band = band_in_force(&options->stat);
    const char *level = str_format(run, "%g", band.level), *plural = band.level == 1 ? "" : "s";
    if (options->stat.err)
        return str_format(run, "±%s as given in the data", options->stat.err);
    if (options->stat.lo)
        return str_format(run, "%s to %s as given in the data", options->stat.lo, options->stat.hi);
    switch (band.kind) {
    case BAND_CI:
        return str_format(run, "its %s%% confidence interval (Student's t)", level);
    case BAND_BOOT:
        return str_format(run, "its %s%% confidence interval (percentile bootstrap, %zu resamples)",
                          level, options->stat.resamples);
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

const char *estimate_describe(Run *run, const PanelOptions *options, const char *subject,
                              const char *band) {
    const char *estimator = options->stat.lo || options->stat.err         ? "given value"
                            : options->stat.estimator == ESTIMATOR_MEDIAN ? "median"
                            : options->stat.estimator == ESTIMATOR_IQM ? "interquartile mean (IQM)"
                                                                       : "mean";
    const char *start = str_format(run, "%s show the %s", subject, estimator);
    return band ? str_format(run, "%s and %s %s", start, band, band_words(run, options)) : start;
}

Paint filled_paint(const SeriesStyle *style, Pen edge) {
    edge.width = style->width > 0 ? style->width : edge.width;
    return (Paint){.fill = style->color, .pen = edge, .hatch = style->dash};
}
