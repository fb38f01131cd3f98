/* What a caption says of the steps before and after the stat: scores, baselines, reductions and
 * ranks. */
#include "write/reports/report.h"

#include "base/wording.h"
#include "chart/naming.h"
#include "table/names.h"

/* --where may have left some out. */
static Scores drawn_scores(Run *run, const Chart *chart) {
    const Mapping *rows = &chart->rows.mapping;
    Scores drawn = {0};
    FOR_EACH(const Score, score, chart->transform->scores) {
        bool is_drawn = !rows->score;
        for (size_t row = 0; !is_drawn && row < rows->table->rows; row++)
            is_drawn = str_equal(column_text(run, rows->score, row), score->name);
        if (is_drawn)
            PUSH(run, drawn, *score);
    }
    return drawn;
}

static const char *definition_of(Run *run, const Score *score) {
    switch (score->kind) {
    case SCORE_LOSS:
        return "minus the mean log-probability";
    case SCORE_ZLIB:
        return str_format(run, "the loss over the compressed bytes of %s", score->column);
    case SCORE_REFERENCE:
        return str_format(run, "the loss less that of %s", score->column);
    default:
        return str_format(run, "minus the mean of the lowest %g%% of the %slog-probabilities",
                          score->percent, score->kind == SCORE_MIN_K_PP ? "standardised " : "");
    }
}

static const char *score_words(Run *run, const Chart *chart) {
    const TransformOptions *options = chart->transform;
    const Scores scores = drawn_scores(run, chart);
    Strings items = {0};
    FOR_EACH(const Score, score, scores)
        PUSH(run, items,
             options->mink.count
                 ? score->name
                 : str_format(run, "%s is %s", score->name, definition_of(run, score)));
    if (!options->mink.count)
        return str_format(run, "scores that are higher for a more surprising text (%s)",
                          strings_join(run, &items, "; "));
    return str_format(run,
                      "MIN-K%%%s scores with K = %s (minus the mean of the lowest %s%% of the "
                      "%slog-probabilities, so higher is more surprising)",
                      options->mink_pp ? "++" : "", strings_join(run, &items, ", "),
                      items.count != 1 ? "K" : items.items[0],
                      options->mink_pp ? "standardised " : "");
}

const char *value_words(Run *run, const Chart *chart) {
    const TransformOptions *options = chart->transform;
    const Condition *baseline = &options->baseline;
    const char *score = options->scores.count ? score_words(run, chart) : NULL,
               *unit = options->stat->unit;
    const char *values = options->reduce.column ? "the curves' values" : "values";
    if (!baseline->column)
        return score ? str_format(run, "; %s are %s", values, score) : "";
    const char *from =
        baseline_is_previous(table_find(chart->rows.mapping.table, baseline->column), baseline)
            ? str_format(run, "the previous %s", baseline->column)
            : str_format(run, "%s = %s", baseline->column, baseline->operand);
    return str_format(run, "; %s are differences%s%s from %s%s%s", values, score ? " of " : "",
                      score ? score : "", from, unit ? ", paired by " : "", unit ? unit : "");
}

static const char *result_words(Run *run, Reduction reduction, const char *position) {
    static const char *const words[] = {[REDUCE_MAX] = "its highest point",
                                        [REDUCE_MIN] = "its lowest point",
                                        [REDUCE_FIRST] = "its first point",
                                        [REDUCE_LAST] = "its last point",
                                        [REDUCE_MEAN] = "the mean of its points",
                                        [REDUCE_RANGE] = "its highest point less its lowest"};
    if (!reduction_gives_position(reduction))
        return words[reduction.kind];
    if (reduction.kind < REDUCE_RISES_TO)
        return str_format(run, "the %s of %s", position,
                          words[reduction.kind == REDUCE_ARGMAX ? REDUCE_MAX : REDUCE_MIN]);
    return str_format(run, "the first %s at which it is at %s %g", position,
                      reduction.kind == REDUCE_RISES_TO ? "least" : "most", reduction.level);
}

const char *reduction_words(Run *run, const Chart *chart) {
    const Reduction reduction = chart->transform->reduce;
    const StatOptions *options = chart->transform->stat;
    const ReducedCurves *curves = &chart->facts.reduced;
    if (!reduction.column)
        return NULL;
    const char *position = chart->transform->relative_x
                               ? str_format(run, "relative %s", reduction.column)
                               : reduction.column;
    const bool names_estimator = !options->unit && !has_several_estimators(options) &&
                                 !mapping_has_band(&chart->rows.mapping);
    const StatOptions of_curves = curve_options(chart->kind, options);
    Buffer words = {0};
    buffer_format(run, &words, "Each %s%scurve%s%s along %s is reduced to %s.",
                  options->unit ? options->unit : "", options->unit ? "'s " : "",
                  names_estimator ? " of the " : "",
                  names_estimator ? estimator_noun(run, &of_curves) : "", reduction.column,
                  result_words(run, reduction, position));
    const bool is_best_value = reduction.kind <= REDUCE_MIN,
               is_best_place = reduction.kind == REDUCE_ARGMAX || reduction.kind == REDUCE_ARGMIN;
    if ((is_best_value || is_best_place) && curves->longest > 1)
        buffer_format(run, &words,
                      " That was chosen as the best of up to %zu %s on these same data%s.",
                      curves->longest, name_of_items(run, reduction.column),
                      is_best_value ? ", so it is an optimistic number" : "");
    if (curves->unreached)
        buffer_format(run, &words, " Curves that never get there are left out (%zu of %zu).",
                      curves->unreached, curves->count);
    if (curves->passes_by)
        buffer_add_text(run, &words,
                        " Points that lack over a tenth of their curve's units are passed by.");
    return words.items;
}

const char *ranking_words(Run *run, const Chart *chart) {
    const Ranking *ranking = &chart->ranking;
    if (ranking->kept == ranking->count)
        return NULL;
    const Label measure = ranking->measures
                              ? label_in_sentence(run, value_label(run, chart, ranking->measures,
                                                                   chart->panels.items->point))
                              : (Label){0};
    return str_format(run, "Only the %s %zu of %zu %s%s%s are shown.",
                      chart->options->sort == SORT_ASCENDING ? "bottom" : "top", ranking->kept,
                      ranking->count, ranking->is_of_series ? "series" : "categories",
                      ranking->measures ? " by " : "", label_source(&measure));
}
