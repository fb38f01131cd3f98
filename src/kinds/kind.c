#include "kinds/kind.h"

#include "base/wording.h"

#define OVERLAY(stat, move, mark) PIECES(stat, move, mark, NULL, false)
#define OVERLAY_IF(options, stat, move, mark) PIECES(stat, move, mark, options, false)
#define OVERLAY_Y2(stat, move, mark) PIECES(stat, move, mark, "y2", true)
#define OVERLAY_Y2_IF(options, stat, move, mark) PIECES(stat, move, mark, options, true)
#define KIND(name, overlays) ROW(name, NULL, overlays)
#define VARIANT(name, option, overlays) ROW(name, option, overlays)

/* The rows declare their own pieces, so that a new one needs no header. */
#define PIECES(stat, move, mark, options, is_second)                                               \
    extern const Stat STAT_##stat;                                                                 \
    extern const Move MOVE_##move;                                                                 \
    extern const Mark MARK_##mark;
#define ROW(name, option, ...) __VA_ARGS__
#include "spec/kinds.def"
#undef ROW
#undef PIECES

#define PIECES(stat, move, mark, options, is_second)                                               \
    {&STAT_##stat, &MOVE_##move, &MARK_##mark, options, is_second},
#define ROW(name, option, ...) {#name, (const Overlay[]){__VA_ARGS__{0}}, KIND_##name, option},
static const Kind KINDS[] = {
#include "spec/kinds.def"
};

const Kind *kind_at(size_t index) {
    return index < COUNT_OF(KINDS) ? &KINDS[index] : NULL;
}

const Kind *kind_for(KindChoice choice) {
    const Kind *kind = KINDS;
    while (choice != KIND_AUTO && (kind->choice != choice || kind->needs))
        kind++;
    return kind;
}

const Kind *kind_under(Run *run, KindChoice choice, const Spec *spec) {
    const Kind *usual = kind_for(choice);
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        if (kind->choice == usual->choice && kind->needs && spec_turns_on(run, spec, kind->needs))
            return kind;
    return usual;
}

Overlays kind_overlays(Run *run, const Kind *kind, const Spec *spec) {
    Overlays overlays = {0};
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++)
        if ((!overlay->needs || spec_turns_on(run, spec, overlay->needs)) &&
            (!overlay->is_second || spec_turns_on(run, spec, "y2")))
            PUSH(run, overlays, *overlay);
    return overlays;
}

size_t overlays_first_like(const Overlays *overlays, size_t index) {
    const Overlay *own = &overlays->items[index];
    size_t first = 0;
    while (overlays->items[first].stat != own->stat ||
           overlays->items[first].is_second != own->is_second)
        first++;
    return first;
}

size_t overlays_second_main(const Overlays *overlays) {
    for (size_t i = 1; i < overlays->count; i++)
        if (overlays->items[i].is_second)
            return i;
    return 0;
}

static bool lists(const char *options, const char *option) {
    return options && word_listed(slice_of(option), options);
}

bool kind_obeys(const Kind *kind, const char *option) {
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++) {
        const bool piece_obeys = lists(overlay->stat->options, option) ||
                                 lists(overlay->move->options, option) ||
                                 lists(overlay->mark->options, option);
        /* What only the lines of a second axis would obey does not count. */
        if (lists(overlay->needs, option) || (piece_obeys && !overlay->is_second))
            return true;
    }
    return lists(kind->needs, option) || lists(kind_mark(kind)->encoding->options, option) ||
           !option_find(option)->some_kinds;
}

static void check_estimator(Run *run, const Kind *kind, const StatOptions *stat) {
    const Estimator estimator = stat->estimator;
    const bool tests = stat->test.is_given && kind_obeys(kind, "test");
    bool can_be_tested = false;
    FOR_EACH(const Estimator, each, stat->estimators.all)
        can_be_tested |= estimator_is_central(*each) || each->kind == ESTIMATOR_AUROC;
    if (tests && stat->rows_are_estimates)
        fail_usage(run, "add --unit COL, such as --unit seed, to reduce each one's curve",
                   "--test needs several values at a point, and this --reduce leaves one");
    if (stat->pvalue && kind_obeys(kind, "pvalue") && stat->rows_are_estimates)
        fail_usage(run, "max, min, first and last keep their point's",
                   "a p-value is that of one point, and this --reduce keeps none");
    if (tests && !can_be_tested)
        fail_usage(run, "--pvalue marks p-values that you have computed",
                   "--test compares means and AUROCs, not this --estimator");
    const char *shows_rows = stat->points && kind_obeys(kind, "points")   ? "points"
                             : stat->traces && kind_obeys(kind, "traces") ? "traces"
                                                                          : NULL;
    if (shows_rows && (estimator_detects(estimator) || estimator.kind == ESTIMATOR_COUNT))
        fail_usage(run, NULL, "--%s is on the scale of the values, and this --estimator is not",
                   shows_rows);
}

bool kind_detects(const Kind *kind, const StatOptions *options) {
    if (options->reduces && !options->unit && estimator_detects(options->estimator))
        return true;
    return kind_obeys(kind, "positive") &&
           (!kind_obeys(kind, "estimator") || estimator_detects(options->estimator));
}

void kind_check_options(Run *run, const Kind *kind, const Settings *settings) {
    const StatOptions *stat = &settings->panel.stat;
    const bool estimates = kind_obeys(kind, "estimator"), detects = kind_detects(kind, stat);
    if (stat->estimator.kind == ESTIMATOR_NONE && !stat_keeps_rows(kind_stat(kind)))
        fail_usage(run, "--kind scatter draws each row without joining them",
                   "--estimator none joins rows, so it needs --kind line");
    if (stat->reduces && stat->estimator.kind == ESTIMATOR_NONE)
        fail_usage(
            run, "drop one of them",
            "--reduce needs one value at each position, and --estimator none keeps every row");
    if (has_several_estimators(stat) && !estimates && !(stat->reduces && !stat->unit))
        fail_usage(run, "--kind bar, line and heatmap do",
                   "this kind of chart takes no estimators");
    if (stat->rows_are_estimates && kind_stat(kind)->x_source == X_COMPUTED)
        fail_usage(run, "max, min, first and last choose a point, with all of its rows",
                   "a ROC curve needs scores, and this --reduce leaves one number");
    if (estimates)
        check_estimator(run, kind, stat);
    if (detects && !stat->positive.column)
        fail_usage(run, "name the class to detect, such as --positive label=member",
                   "%s needs --positive", estimates ? "this --estimator" : "a ROC curve");
    if (detects && settings->transform.baseline.column)
        fail_usage(run, "--derive can take one score from another",
                   "--baseline would change the scores, and not compare their rates");

    if (settings->mapping.y2 && kind_obeys(kind, "y2") && settings->chart.horizontal)
        fail_usage(run, "drop one of them",
                   "--y2 is an axis on the right, so it cannot be --horizontal");
}
