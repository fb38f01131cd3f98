#include "report/report.h"

typedef struct {
    const char *method;
    size_t least, most;
    Strings panels;
} Account;

static void count_rows(const Panel *panel, Account *account) {
    for (size_t i = 0; i < panel->curves[0].count; i++) {
        for (size_t j = 0; j < panel->curves[0].items[i].count; j++) {
            const size_t count = panel->curves[0].items[i].points[j].count;
            account->least = count ? size_min(account->least, count) : account->least;
            account->most = size_max(account->most, count);
        }
    }
}

static const char *value_words(Run *run, const TransformOptions *options, const char *unit) {
    const char *score =
        options->mink > 0
            ? str_format(run,
                         "MIN-K%% scores with K = %g (minus the mean of the lowest %g%% of the "
                         "log-probabilities, so higher is more surprising)",
                         options->mink, options->mink)
            : NULL;
    if (!options->baseline.column)
        return score ? str_format(run, "; values are %s", score) : "";
    return str_format(run, "; values are differences%s%s from %s = %s%s%s", score ? " of " : "",
                      score ? score : "", options->baseline.column, options->baseline.operand,
                      unit ? ", paired by " : "", unit ? unit : "");
}

static bool draws_given_band(const Chart *chart) {
    return chart->rows.mapping.lo || chart->rows.mapping.err;
}

static const char *sentence(Run *run, const Chart *chart, const Account *account) {
    const StatOptions *options = &chart->panel_options->stat;
    const char *range = account->least == account->most
                            ? str_format(run, "%zu", account->most)
                            : str_format(run, "%zu to %zu", account->least, account->most);
    const char *unit =
        options->unit ? str_format(run, ", counting each %s once", options->unit) : "";
    const char *size = draws_given_band(chart)
                           ? ""
                           : str_format(run, "; n = %s per %s%s", range, chart->mark->noun, unit);
    return str_format(run, "%s%s%s.", account->method,
                      value_words(run, chart->transform, options->unit), size);
}

typedef enum { BANDS_NONE, BANDS_LONE, BANDS_JOINED } BandsDrawn;

/* A band at one x alone is drawn as an error bar. */
static BandsDrawn bands_drawn(const Panel *panel) {
    BandsDrawn drawn = BANDS_NONE;
    for (size_t i = 0; i < panel->curves[0].count; i++) {
        const Curve *curve = &panel->curves[0].items[i];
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

static MarkWords words_for(const Chart *chart, const ChartStyle *style, const Panel *panel,
                           const Stat *stat) {
    MarkWords words = {0};
    const BandsDrawn bands = bands_drawn(panel);
    MarkOptions options = panel->options->mark;
    options.band_style = bands == BANDS_LONE ? BAND_STYLE_BARS : options.band_style;
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Mark *mark = chart->overlays.items[i].mark;
        if (chart->overlays.items[i].stat != stat)
            continue;
        words.y = words.y ? words.y : mark->y_words;
        if (mark->interval_words && bands != BANDS_NONE)
            words.interval = mark->interval_words(&options, style);
    }
    return words;
}

/* Each stat says what it shows, in the words of its marks. */
static const char *panel_method(Run *run, const Chart *chart, const ChartStyle *style,
                                const Panel *panel) {
    Strings clauses = {0};
    StatOptions options = panel->options->stat;
    if (!draws_given_band(chart))
        options.lo = options.hi = options.err = NULL;
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Stat *stat = chart->overlays.items[i].stat;
        const char *clause =
            overlays_first_with(&chart->overlays, stat) == i
                ? stat->describe(run, &options, words_for(chart, style, panel, stat))
                : NULL;
        if (clause)
            PUSH(run, clauses, clause);
        if (chart->overlays.items[i].move->words)
            PUSH(run, clauses, chart->overlays.items[i].move->words);
    }
    return strings_join(run, &clauses, ", ");
}

static void describe_chart(Run *run, const Chart *chart, const ChartStyle *style,
                           Strings *sentences) {
    ARRAY(Account) accounts = {0};
    for (size_t i = 0; i < chart->panels.count; i++) {
        const Panel *panel = &chart->panels.items[i];
        const char *method = panel_method(run, chart, style, panel);
        size_t at = 0;
        while (at < accounts.count && !str_equal(accounts.items[at].method, method))
            at++;
        if (at == accounts.count)
            PUSH(run, accounts, (Account){method, .least = SIZE_MAX});
        count_rows(panel, &accounts.items[at]);
        PUSH(run, accounts.items[at].panels, label_source(&panel->label));
    }
    for (size_t i = 0; i < accounts.count; i++) {
        const char *text = sentence(run, chart, &accounts.items[i]);
        if (accounts.count > 1)
            text =
                str_format(run, "%s: %s", strings_join(run, &accounts.items[i].panels, ", "), text);
        if (accounts.items[i].most && !strings_contain(sentences, text))
            PUSH(run, *sentences, text);
    }
}

const char *figure_describe(Run *run, const Figure *figure) {
    Strings sentences = {0};
    for (size_t i = 0; i < figure->charts.count; i++)
        describe_chart(run, figure->charts.items[i], &figure->styles[i], &sentences);
    return strings_join(run, &sentences, " ");
}
