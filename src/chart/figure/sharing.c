/* Which parts draw the same thing along an axis, and so can share it. */
#include "chart/figure/figure.h"

static bool are_scaled_alike(const AxisOptions *one, const AxisOptions *other) {
    const Limits *a = &one->limits, *b = &other->limits;
    return one->log == other->log && a->has_low == b->has_low && a->has_high == b->has_high &&
           a->low == b->low && a->high == b->high;
}

/* An accuracy, a difference of two and the layer of the best are three measures. */
static const char *measure_of(Run *run, const Chart *chart) {
    const TransformOptions *transform = chart->transform;
    const char *estimate = stat_label(run, chart->stat, &chart->panel_options->stat).instead;
    if (reduction_gives_position(transform->reduce))
        estimate = transform->reduce.column;
    return str_format(run, "%s %d %d %s", label_source(&chart->measures.axes[0]),
                      transform->baseline.column != NULL, transform->scores.count > 0,
                      estimate ? estimate : "");
}

static const char *position_of_chart(Run *run, const Chart *chart) {
    if (chart->stat->x_source == X_FROM_VALUES)
        return label_source(&chart->measures.axes[0]);
    if (chart->stat->x_label)
        return chart->stat->x_label;
    return str_format(run, "%s %d", chart->points.x->name, chart->transform->relative_x);
}

static const AxisOptions *options_of(const Chart *chart, Subject subject) {
    return subject == SUBJECT_X ? &chart->panel_options->x_axis : &chart->panel_options->y_axis;
}

bool parts_may_share(const Figure *figure, const Chart *one, const Chart *other, Subject subject) {
    const Share share = figure->options->share;
    const bool is_asked = subject == SUBJECT_X
                              ? share == SHARE_BOTH || share == SHARE_X || share == SHARE_COL
                              : share == SHARE_BOTH || share == SHARE_Y || share == SHARE_ROW;
    const bool has_numbers =
        subject == SUBJECT_X ? !one->categories && !other->categories : subject == SUBJECT_VALUES;
    return is_asked && has_numbers && one->options->share == share &&
           other->options->share == share &&
           are_scaled_alike(options_of(one, subject), options_of(other, subject));
}

bool parts_share(Run *run, const Figure *figure, const Chart *one, const Chart *other,
                 Subject subject) {
    if (!parts_may_share(figure, one, other, subject))
        return false;
    const char *typed = options_of(one, subject)->label;
    const char *(*drawn)(Run *, const Chart *) =
        subject == SUBJECT_X ? position_of_chart : measure_of;
    return (typed && str_equal(typed, options_of(other, subject)->label)) ||
           str_equal(drawn(run, one), drawn(run, other));
}
