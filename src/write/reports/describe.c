#include "write/reports/report.h"

#include "table/names.h"

typedef struct {
    const char *method;
    size_t least, most;
    Strings panels;
} Account;

/* Where each row is a point of its own, n is that of a whole curve. */
static void count_rows(const Chart *chart, const Curve *curve, Account *account) {
    for (size_t i = 0, total = 0; i < curve->count; i++) {
        total += curve->points[i].count;
        if (!total || (stat_keeps_rows(chart->stat) && i + 1 < curve->count))
            continue;
        account->least = size_min(account->least, total);
        account->most = size_max(account->most, total);
        total = 0;
    }
}

/* What the bands or the tests of that overlay's stat rest on. */
static Basis basis_of(Run *run, const Chart *chart, size_t overlay) {
    Basis basis = {0};
    FOR_EACH(const Panel, panel, chart->panels)
        FOR_EACH(const Curve, curve, panel->curves[overlay])
            if (curve->basis)
                basis_merge(run, &basis, curve->basis);
    return basis;
}

static const char *range_words(Run *run, size_t least, size_t most) {
    return least == most ? str_format(run, "%zu", most)
                         : str_format(run, "%zu to %zu", least, most);
}

/* " values from 3 seeds and 20 prompts", or "" if there are no clusters. */
static const char *cluster_words(Run *run, const Chart *chart) {
    const Basis basis = basis_of(run, chart, 0);
    Buffer words = {0};
    for (size_t i = 0; i < basis.clusters.count; i++) {
        const ClusterCount *count = &basis.clusters.items[i];
        buffer_format(run, &words, "%s%s %s", i ? " and " : " values from ",
                      range_words(run, count->least, count->most), name_of_items(run, count->name));
    }
    return buffer_text(&words);
}

static const char *sentence(Run *run, const Chart *chart, const Account *account,
                            const char *values) {
    const StatOptions *options = &chart->panel_options->stat;
    const char *range = range_words(run, account->least, account->most);
    const char *unit = options->unit && !chart->transform->keeps_units
                           ? str_format(run, ", counting each %s once", options->unit)
                           : "";
    const char *noun = !stat_keeps_rows(chart->stat) ? chart->mark->noun
                       : chart->mark->joins_points   ? "line"
                                                     : "series";
    if (mapping_has_band(&chart->rows.mapping) ||
        (options->rows_are_estimates && account->most == 1))
        return str_format(run, "%s%s.", account->method, values);
    return str_format(run, "%s%s; n = %s%s per %s%s.", account->method, values, range,
                      cluster_words(run, chart), noun, unit);
}

typedef enum { BANDS_NONE, BANDS_LONE, BANDS_JOINED } BandsDrawn;

/* A band at one x alone is drawn as an error bar. */
static BandsDrawn bands_drawn(const Curves *curves) {
    BandsDrawn drawn = BANDS_NONE;
    FOR_EACH(const Curve, curve, *curves) {
        bool follows_band = false;
        for (const DataPoint *point = curve->points; point < curve->points + curve->count;
             point++) {
            if (!point->count)
                continue;
            if (follows_band && !isnan(point->lo) && (drawn || point->hi > point->lo))
                return BANDS_JOINED;
            follows_band = !isnan(point->lo);
            drawn = point->hi > point->lo ? BANDS_LONE : drawn;
        }
    }
    return drawn;
}

/* What the marks that share that overlay's stat and axis call it. */
static MarkWords words_for(Run *run, const Chart *chart, const ChartStyle *style,
                           const Panel *panel, size_t overlay) {
    MarkWords words = {.basis = basis_of(run, chart, overlay)};
    const BandsDrawn bands = bands_drawn(&panel->curves[overlay]);
    const bool shades = bands == BANDS_JOINED && !bands_are_bars(&panel->options->mark, style);
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Mark *mark = chart->overlays.items[i].mark;
        if (overlays_first_like(&chart->overlays, i) != overlay)
            continue;
        words.y = words.y ? words.y : mark->y_words;
        words.stars |= mark->has_stars;
        if (mark->has_intervals && bands != BANDS_NONE)
            words.interval = mark->can_shade && shades ? "shaded bands" : "error bars";
    }
    return words;
}

static bool draws_anything(const Chart *chart, size_t overlay) {
    FOR_EACH(const Panel, panel, chart->panels)
        FOR_EACH(const Curve, curve, panel->curves[overlay])
            if (curve_has_values(curve))
                return true;
    return false;
}

/* Each stat on one axis says what it shows, in the words of its marks. */
static const char *axis_method(Run *run, const Chart *chart, const ChartStyle *style,
                               const Panel *panel, bool is_second) {
    Strings clauses = {0};
    StatOptions options = panel->options->stat;
    if (!mapping_has_band(&chart->rows.mapping))
        options.lo = options.hi = options.err = NULL;
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Overlay *overlay = &chart->overlays.items[i];
        if (overlay->is_second != is_second || overlay->stat->judges ||
            overlays_first_like(&chart->overlays, i) != i || !draws_anything(chart, i))
            continue;
        const char *const own[] = {
            overlay->stat->describe(run, &options, words_for(run, chart, style, panel, i)),
            overlay->move->describe ? overlay->move->describe(run, &options) : NULL};
        for (size_t j = 0; j < COUNT_OF(own); j++)
            if (own[j])
                PUSH(run, clauses, own[j]);
    }
    return strings_join(run, &clauses, ", ");
}

static const char *panel_method(Run *run, const Chart *chart, const ChartStyle *style,
                                const Panel *panel) {
    const char *first = axis_method(run, chart, style, panel, false);
    if (!chart->second)
        return first;
    const char *second = axis_method(run, chart, style, panel, true),
               *names = chart->points.options->y2;
    return str_equal(first, second) ? str_format(run, "%s, with %s on the right axis", first, names)
                                    : str_format(run, "%s; for %s, on the right axis, %c%s", first,
                                                 names, to_lower(*second), second + 1);
}

void add_sentence(Run *run, Strings *sentences, const char *text) {
    if (text && !strings_contain(sentences, text))
        PUSH(run, *sentences, text);
}

static const char *partial_words(Run *run, const Chart *chart) {
    Strings units = {0};
    FOR_EACH(const Column *const, column, chart->facts.lacking)
        PUSH(run, units, name_of_items(run, (*column)->name));
    if (!units.count)
        return NULL;
    const bool can_be_faint = !chart->value_categories;
    return str_format(run, "%s %s lacks over a tenth of the %s that the others have.",
                      can_be_faint ? "A faint" : "At least one", chart->mark->noun,
                      strings_join(run, &units, " or "));
}

static const char *overall_words(Run *run, const Chart *chart) {
    if (!chart_has_overall(chart))
        return NULL;
    bool is_partial = false;
    FOR_EACH(const Panel, panel, chart->panels)
        FOR_EACH(const Curve, curve, panel->curves[0])
            for (size_t i = 0; chart->series.items[curve->series].is_overall && i < curve->count;
                 i++)
                is_partial |= curve->points[i].is_partial;
    return str_format(run, "%s is the unweighted mean of the other lines%s.",
                      chart->options->overall,
                      is_partial ? ", and faint where some have no value" : "");
}

static void add_results(Run *run, const Chart *chart, const ChartStyle *style, Strings *sentences) {
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Stat *stat = chart->overlays.items[i].stat;
        if (stat->judges)
            add_sentence(run, sentences,
                         stat->describe(run, &chart->panel_options->stat,
                                        words_for(run, chart, style, chart->panels.items, i)));
        if (stat->judges && chart->second)
            add_sentence(run, sentences, "Lines on the right axis are not marked.");
        add_sentence(run, sentences, chart_findings(run, chart, i));
    }
    add_sentence(run, sentences, overall_words(run, chart));
    add_sentence(run, sentences, partial_words(run, chart));
    add_sentence(run, sentences,
                 chart_has_infinities(chart) ? "Triangles mark infinite values." : NULL);
    if (style->gaps.count) {
        const Strings names = list_split(run, chart->options->fill_between);
        add_sentence(run, sentences,
                     str_format(run, "The gap between %s and %s is shaded.", names.items[0],
                                names.items[1]));
    }
    add_sentence(run, sentences, chart_peaks(run, chart, ANNOTATION_MAX));
    add_sentence(run, sentences, chart_peaks(run, chart, ANNOTATION_MIN));
}

static void describe_chart(Run *run, const Chart *chart, const ChartStyle *style,
                           Strings *sentences) {
    ARRAY(Account) accounts = {0};
    FOR_EACH(const Panel, panel, chart->panels) {
        const char *method = panel_method(run, chart, style, panel);
        size_t at = 0;
        while (at < accounts.count && !str_equal(accounts.items[at].method, method))
            at++;
        if (at == accounts.count)
            PUSH(run, accounts, (Account){method, .least = SIZE_MAX});
        const Curves curves = panel_main_curves(run, chart, panel);
        FOR_EACH(const Curve, curve, curves)
            if (!chart->series.items[curve->series].is_overall)
                count_rows(chart, curve, &accounts.items[at]);
        PUSH(run, accounts.items[at].panels, label_source(&panel->label));
    }
    for (size_t i = 0; i < accounts.count; i++) {
        const char *text = sentence(run, chart, &accounts.items[i],
                                    i && chart->points.estimator ? "" : value_words(run, chart));
        /* An estimator's sentence names it. */
        if (accounts.count > 1 &&
            (!chart->points.estimator || spec_overrides(chart->spec, NULL, NULL)))
            text =
                str_format(run, "%s: %s", strings_join(run, &accounts.items[i].panels, ", "), text);
        add_sentence(run, sentences, accounts.items[i].most ? text : NULL);
    }
    add_sentence(run, sentences, reduction_words(run, chart));
    add_sentence(run, sentences, ranking_words(run, chart));
    add_results(run, chart, style, sentences);
}

const char *figure_describe(Run *run, const Figure *figure) {
    Strings sentences = {0};
    for (size_t i = 0; i < figure->charts.count; i++)
        describe_chart(run, figure->charts.items[i], &figure->styles[i], &sentences);
    return strings_join(run, &sentences, " ");
}
