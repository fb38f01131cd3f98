/* What holds between options: mistakes that take two of them, and what one implies for another. */
#include "spec/settings.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"

static double page_length(Run *run, const char *name, double length, double dpi) {
    const double points = length < 0 ? -length * POINTS_PER_INCH / dpi : length;
    if (points > MAX_PAGE_INCHES * POINTS_PER_INCH)
        fail_usage(run, "a bare number is inches; write 800px or 12cm for other units",
                   "--%s is over the limit of %d inches", name, MAX_PAGE_INCHES);
    return points;
}

static void check_axis(Run *run, const AxisOptions *axis, char name) {
    const Limits *limits = &axis->limits;
    if (axis->log &&
        ((limits->has_low && limits->low <= 0) || (limits->has_high && limits->high <= 0)))
        fail_usage(run, NULL, "--%clim must be positive with --log%c", name, name);
}

static void check_statistics(Run *run, const StatOptions *options) {
    const BandKind band = options->band.kind;
    const EstimatorKind estimator = options->estimator.kind;
    const bool has_error = estimator == ESTIMATOR_MEAN || estimator == ESTIMATOR_AUROC,
               has_interval = has_error || estimator_is_central(options->estimator);
    static const char *const names[] = {[BAND_CI] = "ci", [BAND_T] = "t", [BAND_SE] = "se"};
    const bool needs_error = band == BAND_T || band == BAND_SE;
    if ((band == BAND_CI && !has_interval) || (needs_error && !has_error))
        fail_usage(run, "--band boot works with any estimator",
                   "--band %s describes the mean, not this --estimator", names[band]);
    const bool shows_spread = band_shows_spread(options->band) || options->lo || options->err;
    if (shows_spread && (estimator_detects(options->estimator) || estimator == ESTIMATOR_COUNT))
        fail_usage(run, "--band boot works with any estimator",
                   "this band is on the scale of the values, and this --estimator is not");
    if (options->test.is_given && options->pvalue)
        fail_usage(run, "drop one of them", "--test computes p-values, but --pvalue gives them");
    if (options->density && options->proportion)
        fail_usage(run, NULL, "give either --density or --proportion");
    if (!options->lo != !options->hi)
        fail_usage(run, "--err takes a half-width", "--lo and --hi go together");
    if (options->lo && options->err)
        fail_usage(run, NULL, "give either --lo and --hi, or --err");
    if ((options->lo || options->err) && band != BAND_AUTO && band != BAND_NONE)
        fail_usage(run, "drop one of them", "--band computes a band, but %s gives one",
                   options->err ? "--err" : "--lo");
}

static void check_estimators(Run *run, StatOptions *options) {
    for (size_t i = 1; i <= options->estimators.all.count; i++) {
        const StatOptions own = with_estimator(options, i);
        check_statistics(run, &own);
    }
    options->estimator = options->estimators.all.items[0];
}

static void list_scores(Run *run, TransformOptions *options) {
    if (options->scores.count && options->mink.count)
        fail_usage(run, "write mink:K among the scores", "give either --score or --mink");
    if (options->scores.count || options->mink.count > 1)
        options->score_column = options->scores.count ? METHOD_COLUMN : K_COLUMN;
    FOR_EACH(const double, percent, options->mink)
        PUSH(run, options->scores,
             (Score){options->mink_pp ? SCORE_MIN_K_PP : SCORE_MIN_K, *percent,
                     .name = str_format(run, "%s", number_format(*percent).text)});
    bool standardises = false;
    FOR_EACH(const Score, score, options->scores)
        standardises |= score->kind == SCORE_MIN_K_PP;
    if (options->mink_pp && !standardises)
        fail_usage(run, "add --mink 20, or mink-pp:20 to --score", "--mink-pp needs a K");
    if (standardises && !options->mink_pp)
        options->mink_pp = "mu,sigma";
}

static void list_copies(Run *run, Settings *settings) {
    const TransformOptions *transform = &settings->transform;
    Copies scores = {transform->mink.count ? "--mink" : "--score", transform->score_column, {0}};
    FOR_EACH(const Score, score, transform->scores)
        PUSH(run, scores.values, score->name);
    if (scores.column)
        PUSH(run, settings->prepare.copies, scores);
    if (has_several_estimators(&settings->panel.stat))
        PUSH(run, settings->prepare.copies,
             (Copies){"--estimator", ESTIMATOR_COLUMN, settings->panel.stat.estimators.names});
}

/* Asks the reader for a column, unless an option makes it. */
static void want(Run *run, Settings *settings, const char *name) {
    FOR_EACH(const Copies, copies, settings->prepare.copies)
        if (str_equal(copies->column, name))
            return;
    PUSH(run, settings->read.wanted, name);
}

static void want_all(Run *run, Settings *settings, const char *list) {
    const Strings names = list && !str_equal(list, "none") ? list_split(run, list) : (Strings){0};
    FOR_EACH(const char *const, name, names)
        want(run, settings, *name);
}

static void list_annotating_columns(Run *run, Settings *settings) {
    ReadOptions *read = &settings->read;
    FOR_EACH(const Labelling, labelling, settings->chart.labels)
        PUSH(run, read->texts, labelling->text_column);
    if (settings->mapping.text)
        PUSH(run, read->texts, settings->mapping.text);
    FOR_EACH(const char *const, name, read->texts)
        PUSH(run, read->beside, *name);
    FOR_EACH(const Annotation, annotation, settings->panel.annotations)
        if (annotation->column)
            PUSH(run, read->beside, annotation->column);
    FOR_EACH(const Score, score, settings->transform.scores)
        if (score->kind == SCORE_ZLIB)
            PUSH(run, read->texts, score->column);
}

static void list_wanted_columns(Run *run, Settings *settings) {
    const MappingOptions *mapping = &settings->mapping;
    const StatOptions *stat = &settings->panel.stat;
    const char *const lists[] = {mapping->x,
                                 mapping->y,
                                 mapping->y2,
                                 mapping->series,
                                 mapping->color,
                                 mapping->dash,
                                 mapping->marker,
                                 mapping->panel,
                                 mapping->row,
                                 mapping->col,
                                 stat->unit,
                                 stat->lo,
                                 stat->hi,
                                 stat->err,
                                 stat->pvalue,
                                 stat->positive.column,
                                 stat->test.partner.column,
                                 settings->transform.mink_pp,
                                 mask_column(&settings->transform),
                                 settings->read.axes,
                                 settings->transform.reduce.column,
                                 settings->transform.baseline.column};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        want_all(run, settings, lists[i]);
    FOR_EACH(const char *const, list, mapping->pool)
        want_all(run, settings, *list);
    FOR_EACH(const Condition, where, settings->prepare.where)
        want(run, settings, where->column);
    FOR_EACH(const Condition, split, settings->prepare.split)
        want(run, settings, split->column);
    FOR_EACH(const Score, score, settings->transform.scores)
        if (score->column)
            want(run, settings, score->column);
}

static void fill_implied_statistics(Settings *settings) {
    StatOptions *stat = &settings->panel.stat;
    TransformOptions *transform = &settings->transform;
    if (stat->positive_scores == SCORES_AUTO)
        stat->positive_scores = transform->scores.count ? SCORES_LOW : SCORES_HIGH;
    if (stat->correction == CORRECTION_AUTO)
        stat->correction = stat->pvalue ? CORRECTION_NONE : CORRECTION_HOLM;
    /* A difference from the baseline is tested against it by being tested against zero. */
    if (stat->test.partner.column &&
        str_equal(stat->test.partner.column, transform->baseline.column) &&
        str_equal(stat->test.partner.operand, transform->baseline.operand))
        stat->test = (Test){.number = 0, .is_given = true};
    stat->rows_are_independent = str_equal(stat->unit, "none");
    stat->unit = stat->rows_are_independent ? NULL : stat->unit;
    transform->stat = stat;
    stat->is_unpaired_difference = transform->baseline.column && !stat->unit;
    stat->is_paired_difference = transform->baseline.column && stat->unit;
    stat->log_x = settings->panel.x_axis.log;
    stat->log_y = settings->panel.y_axis.log;
    transform->positive = stat->positive.operand;
    transform->keeps_units = stat->estimator.kind == ESTIMATOR_NONE;
    stat->reduces = transform->reduce.column != NULL;
    stat->rows_are_estimates =
        stat->reduces && !stat->unit && !reduction_keeps_point(transform->reduce);
}

/* Options that decide something in another group, so that each stage needs only its own. */
static void fill_implied(Run *run, Settings *settings) {
    list_scores(run, &settings->transform);
    list_copies(run, settings);
    fill_implied_statistics(settings);
    settings->transform.order = settings->chart.order;
    list_wanted_columns(run, settings);
    list_annotating_columns(run, settings);
    const Venue *venue = venue_or_default(settings->page.venue);
    settings->read.keeps_lists = settings->transform.scores.count > 0;
    settings->render.typeface = venue->typeface;
    if (settings->render.outline_text == SWITCH_AUTO)
        settings->render.outline_text = venue->outlines_text ? SWITCH_ON : SWITCH_OFF;
}

void settings_complete(Run *run, Settings *settings) {
    PageOptions *page = &settings->page;
    page->width = page_length(run, "width", page->width, settings->render.dpi);
    page->height = page_length(run, "height", page->height, settings->render.dpi);
    const Venue *venue = page->venue.venue;
    if (venue && !page->venue.one_column && page->height <= 0)
        page->height = venue->aspect * (page->width > 0 ? page->width : venue->width);
    check_axis(run, &settings->panel.x_axis, 'x');
    check_axis(run, &settings->panel.y_axis, 'y');
    if (settings->chart.equal_aspect && settings->panel.x_axis.log != settings->panel.y_axis.log)
        fail_usage(run, NULL, "--equal-aspect needs both axes to be logarithmic, or neither");
    check_estimators(run, &settings->panel.stat);
    fill_implied(run, settings);
    if (settings->mapping.panel && settings->mapping.row && settings->mapping.col)
        fail_usage(run, NULL, "--panel cannot be used with both --row and --col");
}
