/* The summary's rows as a paper gives them: to the digits that their bands support. */
#include "write/tables/tables.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "scene/scale/ticks.h"

/* Significant digits: of a band's half-width, of a value that has none, and of any at most. */
enum { BAND_DIGITS = 2, VALUE_DIGITS = 3, MOST_DIGITS = 6 };

bool result_has_rivals_at_x(const Result *result) {
    size_t count = 0;
    FOR_EACH(const Series, series, result->rows->chart->series)
        if (series->is_second == result->rows->series->is_second && ++count > 1)
            return result->has_series && result->has_x;
    return false;
}

static double decimals_for(double size, int digits) {
    return digits - 1 - floor(log10(size));
}

static bool is_exact_to(double value, double decimals) {
    const double scaled = value * pow(10, decimals);
    return !(fabs(scaled - round(scaled)) > 1e-6);
}

/* 0.61 ± 0.02 in a file does not become 0.610 ± 0.020. */
static bool are_exact_to(Result *const *results, size_t count, double decimals) {
    for (size_t i = 0; i < count; i++)
        if (!is_exact_to(results[i]->point->y, decimals) ||
            !is_exact_to(results[i]->band.lo, decimals) ||
            !is_exact_to(results[i]->band.hi, decimals))
            return false;
    return true;
}

/* By the typical band, or without bands by the typical value and by how close the values lie. */
static Rounding rounding_of(Run *run, Result *const *results, size_t count) {
    Numbers sizes = {0}, halves = {0};
    Range all = {0};
    bool is_uneven = false;
    for (size_t i = 0; i < count; i++) {
        const double y = results[i]->point->y, below = y - results[i]->band.lo,
                     above = results[i]->band.hi - y;
        range_add(&all, y);
        if (isfinite(y) && y != 0)
            PUSH(run, sizes, fabs(y));
        if (isfinite(below + above) && below + above > 0)
            PUSH(run, halves, (below + above) / 2);
        is_uneven |=
            !isnan(results[i]->band.lo) && (!(fabs(above - below) <= 1e-6 * (above + below)) ||
                                            curve_is_of_boxes(results[i]->rows->curve));
    }
    const double size = sizes.count ? percentile_of(sizes.items, sizes.count, 50) : 0,
                 usual = size > 0 ? decimals_for(size, VALUE_DIGITS) : 0;
    double decimals = usual;
    if (halves.count)
        decimals = decimals_for(percentile_of(halves.items, halves.count, 50), BAND_DIGITS);
    else if (all.most > all.least)
        decimals = fmax(usual, decimals_for(all.most - all.least, BAND_DIGITS));
    decimals = fmax(size > 0 ? fmin(decimals, decimals_for(size, MOST_DIGITS)) : decimals, 0);
    while (decimals > 0 && decimals <= MOST_DIGITS && are_exact_to(results, count, decimals - 1) &&
           decimals > usual - VALUE_DIGITS + 1)
        decimals--;
    return (Rounding){(int)decimals, is_uneven};
}

/* The rows of one measure have one key. */
static const char *measure_key(Run *run, const Result *result) {
    const Chart *chart = result->rows->chart;
    const Mapping *points = &chart->points;
    Buffer key = {0};
    buffer_format(run, &key, "%zu %d", result->rows->part, result->rows->series->is_second);
    const ColumnList places = mapping_panel_columns(run, points),
                     all = mapping_point_columns(run, points);
    FOR_EACH(const Column *const, column, all) {
        if (!mapping_names_metrics(points, *column))
            continue;
        const Row point = columns_contain(&places, *column)           ? result->rows->panel->point
                          : columns_contain(&points->series, *column) ? result->rows->series->point
                          : chart->categories ? chart->x_levels.rows[(size_t)result->point->x]
                                              : 0;
        buffer_format(run, &key, " %ju", (uintmax_t)column_key(*column, point));
    }
    return key.items;
}

/* By measure; or else by measure and x, where the measure's digits would leave next to nothing of
 * the values there, as of a perplexity of 8.71 beside one of 48,210. */
static void choose_digits(Run *run, const Results *results, bool by_x) {
    enum { LOST_DIGITS = 2 };
    typedef ARRAY(Result *) Alike;
    Dictionary *keys = dictionary_create(run);
    ARRAY(Alike) groups = {0};
    FOR_EACH(Result, result, *results) {
        const char *key =
            str_format(run, "%s %a", measure_key(run, result), by_x ? result->point->x : 0);
        const Code code = dictionary_intern(run, keys, slice_of(key));
        if (code == groups.count)
            PUSH(run, groups, (Alike){0});
        PUSH(run, groups.items[code], result);
    }
    FOR_EACH(const Alike, group, groups) {
        const Rounding own = rounding_of(run, group->items, group->count);
        const Result *first = group->items[0];
        const bool shares_column =
            group->count == 1 && (first->rows->chart->options->horizontal || !first->has_x);
        FOR_EACH(Result *const, result, *group) {
            if (!by_x)
                (*result)->rounding = own;
            else if (!shares_column && own.decimals >= (*result)->rounding.decimals + LOST_DIGITS)
                (*result)->rounding.decimals = own.decimals;
        }
    }
}

static bool has_own_series(Run *run, const Chart *chart) {
    const ColumnList places = mapping_panel_columns(run, &chart->points);
    FOR_EACH(const Column *const, column, chart->points.series)
        if (!columns_contain(&places, *column))
            return true;
    return false;
}

/* Not where bars are coloured by their x, nor where all stand over the file's name. */
static bool has_own_x(const Chart *chart) {
    const bool is_one_place = chart->categories && chart->categories->count == 1;
    return !columns_contain(&chart->points.series, chart->points.x) &&
           !(is_one_place && column_is_nameless(chart, chart->points.x));
}

static void add_rows(Run *run, Results *results, Result result) {
    const Curve *curve = result.rows->curve;
    result.plot = result.plan->plots.items;
    while (result.plot->panel != result.rows->panel)
        result.plot++;
    result.has_series = has_own_series(run, result.rows->chart);
    result.has_x = has_own_x(result.rows->chart);
    const bool is_box = curve_is_of_boxes(curve);
    for (result.point = curve->points; result.point < curve->points + curve->count;
         result.point++) {
        result.band = (Interval){point_channel(curve, result.point, is_box ? "q1" : "lo"),
                                 point_channel(curve, result.point, is_box ? "q3" : "hi")};
        if (results->count == MAX_TABLE_CELLS)
            fail_data(run, NULL, "--where, --top and --reduce keep fewer, and --stats writes all",
                      "more than the limit of %d numbers for a paper", MAX_TABLE_CELLS);
        if (result.point->count)
            PUSH(run, *results, result);
    }
}

Results results_of(Run *run, const Figure *figure, const bool *wanted) {
    PagePlan *plans = NEW_ARRAY(run, PagePlan, figure->pages.count);
    for (size_t page = 0; page < figure->pages.count; page++)
        if (!wanted || wanted[page])
            plans[page] = plan_page(run, figure, &figure->pages.items[page], (PageSize){0});
    Results results = {0};
    for (size_t part = 0; part < figure->charts.count; part++) {
        Summary *summary = NEW(run, Summary);
        *summary = summary_of(run, figure, part, wanted);
        FOR_EACH(const SummaryCurve, rows, summary->curves)
            add_rows(run, &results, (Result){summary, rows, .plan = &plans[rows->page]});
    }
    choose_digits(run, &results, false);
    choose_digits(run, &results, true);
    return results;
}

static Label number_in(Run *run, const Result *result, double value, bool has_sign) {
    if (isinf(value))
        return label_literal(run, value > 0 ? "∞" : "−∞");
    const PanelOptions *options = result->rows->panel->options;
    const bool is_second = result->rows->series->is_second;
    const Axis *axis =
        is_second ? &result->plot->second : axis_of_values(result->plan, result->plot);
    TickFormat format = is_second ? options->y2_axis.format : options->y_axis.format;
    format.plus &= has_sign;
    return tick_label_decimal(run, &axis->scale, &format, value, result->rounding.decimals);
}

Label result_number(Run *run, const Result *result, double value) {
    return number_in(run, result, value, true);
}

Label result_width(Run *run, const Result *result, double width) {
    return number_in(run, result, width, false);
}
