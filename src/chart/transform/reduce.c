/* --reduce: each curve along a column becomes one number. A curve is met point by point in any
 * order, so millions of them need no sorting. */
#include "chart/transform/steps.h"

#include "base/wording.h"
#include "table/names.h"

/* Means that differ by no more than this share are a tie, as of 0.1 and 0.2 with 0.15 and 0.15. */
static const double ROUNDING = 1e-13;

/* What the points so far show of one curve. */
typedef struct {
    double value, position; /* of the chosen point */
    double sum, least, most;
    Row row;    /* one of the chosen point's */
    Row points; /* that have a value */
    bool has_chosen;
} Tally;

static int compare_values(double a, double b) {
    if (a == b || (isfinite(a - b) && fabs(a - b) <= ROUNDING * fabs(b)))
        return 0;
    return a < b ? -1 : 1;
}

/* Whether a point takes the place of the chosen one. Ties go to the earliest. */
static bool is_chosen(Reduction reduction, const Tally *tally, double value, double position) {
    const bool is_earlier = !tally->has_chosen || position < tally->position;
    const int lead = tally->has_chosen ? compare_values(value, tally->value) : 0;
    switch (reduction.kind) {
    case REDUCE_RISES_TO:
        return is_earlier && compare_values(value, reduction.level) >= 0;
    case REDUCE_FALLS_TO:
        return is_earlier && compare_values(value, reduction.level) <= 0;
    case REDUCE_LAST:
        return !tally->has_chosen || !is_earlier;
    case REDUCE_MAX:
    case REDUCE_ARGMAX:
        return lead ? lead > 0 : is_earlier;
    case REDUCE_MIN:
    case REDUCE_ARGMIN:
        return lead ? lead < 0 : is_earlier;
    default:
        return is_earlier;
    }
}

static void tally_point(Reduction reduction, Tally *tally, double value, double position, Row row) {
    tally->least = tally->points && tally->least < value ? tally->least : value;
    tally->most = tally->points && tally->most > value ? tally->most : value;
    tally->sum += value;
    tally->points++;
    if (is_chosen(reduction, tally, value, position))
        *tally = (Tally){value,       position, tally->sum,    tally->least,
                         tally->most, row,      tally->points, true};
}

/* Beside "embed", layer_3 is still layer 3. */
static double position_at(Run *run, const Mapping *mapping, Row row) {
    const Column *x = mapping->x;
    const Cell cell = column_cell(x, row);
    const double position =
        cell.kind == CELL_TEXT ? name_layer_number(column_text(run, x, row)) : cell_rank(cell);
    if (isnan(position))
        fail_data(run, table_place(run, mapping->table, row),
                  leaving_hint(run, x->name, column_text(run, x, row)),
                  "--reduce finds the position %s, which is no number",
                  quoted(run, column_text(run, x, row)));
    return position;
}

static double result_of(Run *run, const Mapping *mapping, Reduction reduction, const Tally *tally) {
    if (!tally->has_chosen)
        return NAN;
    if (reduction_gives_position(reduction))
        return position_at(run, mapping, tally->row);
    if (reduction.kind == REDUCE_MEAN)
        return tally->sum / tally->points;
    return reduction.kind == REDUCE_RANGE ? tally->most - tally->least : tally->value;
}

typedef struct {
    Run *run;
    const Transformed *rows;
    const Mapping *mapping;
    Reduction reduction;
    ColumnList keys; /* that tell the curves apart */
    Groups curves;
    Tally *tallies;
    ReducedCurves found;
} Reducer;

StatOptions curve_options(const Kind *kind, const StatOptions *given) {
    StatOptions options = *given;
    options.rows_are_estimates = false;
    if (kind_detects(kind, given) && !estimator_detects(given->estimator))
        options.estimator = (Estimator){.kind = ESTIMATOR_AUROC};
    return options;
}

/* Under --unit each row is a point of its unit's curve. Otherwise the rows of a point are
 * estimated. */
static void tally_curves(Reducer *reducer, const Kind *kind) {
    Run *run = reducer->run;
    const Mapping *mapping = reducer->mapping;
    const MappedRows *rows = &reducer->rows->final;
    const bool *is_partial = reducer->rows->facts.is_partial;
    const StatOptions options = curve_options(kind, reducer->rows->options->stat);
    const DataPoint *estimates = mapping->unit ? NULL : estimate_points(run, rows, &options);
    const double *positions =
        positions_along(run, mapping->table, mapping->x, reducer->rows->options);
    const size_t count = estimates ? rows->points.first_rows.count : mapping->table->rows;
    for (size_t i = 0; i < count; i++) {
        const Row row = estimates ? rows->points.first_rows.items[i] : (Row)i;
        const double value = estimates ? estimates[i].y : rows->y[i];
        if (estimates && is_partial && is_partial[i])
            reducer->found.passes_by = true;
        else if (!isnan(value) && !isnan(positions[row]))
            tally_point(reducer->reduction,
                        &reducer->tallies[codes_at(&reducer->curves.of_row, row)], value,
                        positions[row], row);
    }
}

/* " (model small, prompt 3)" */
static const char *curve_name(const Reducer *reducer, Row row) {
    Run *run = reducer->run;
    Strings keys = {0};
    FOR_EACH(const Column *const, column, reducer->keys)
        if (*(*column)->name)
            PUSH(run, keys,
                 str_format(run, "%s %s", (*column)->name, column_text(run, *column, row)));
    return keys.count ? str_format(run, " (%s)", listed(run, &keys)) : "";
}

/* What the user may have meant another way. */
static void note_order_of_steps(const Reducer *reducer, bool keeps_points) {
    Run *run = reducer->run;
    const Mapping *mapping = reducer->mapping;
    if (mapping->unit && mapping->positive &&
        estimator_detects(reducer->rows->options->stat->estimator))
        run_note(run, "without --unit, the curve of the rates is reduced",
                 "each %s's own curve is reduced to a score, and those scores are judged",
                 mapping->unit->name);
    if (!keeps_points && !mapping->unit && mapping->ids.count && !mapping->positive)
        run_note(run,
                 str_format(run, "--unit %s reduces the curve of each, and shows how those vary",
                            shell_word(run, mapping->ids.items[0]->name)),
                 "each number is from one curve through all %s, so it has no band",
                 name_of_items(run, mapping->ids.items[0]->name));
    if (reducer->rows->options->stat->smoothing.is_given)
        run_warn(run, NULL,
                 "--smooth comes after --reduce, so it averages over %s and not along %s",
                 quoted(run, mapping->final_x->name), quoted(run, mapping->x->name));
}

static void review_curves(Reducer *reducer) {
    Run *run = reducer->run;
    const Mapping *mapping = reducer->mapping;
    ReducedCurves *found = &reducer->found;
    Row first_unreached = 0;
    for (size_t i = 0; i < reducer->curves.first_rows.count; i++) {
        const Tally *tally = &reducer->tallies[i];
        found->count += tally->points > 0;
        found->longest = size_max(found->longest, tally->points);
        if (tally->points && !tally->has_chosen && found->unreached++ == 0)
            first_unreached = reducer->curves.first_rows.items[i];
    }
    const char *verb = reducer->reduction.kind == REDUCE_RISES_TO ? "rise" : "fall";
    if (!found->count)
        fail_data(run, mapping->table->name, NULL, "no row has both %s and %s",
                  quoted(run, mapping->x->name), quoted(run, mapping->y->name));
    if (found->unreached == found->count)
        fail_data(run, mapping->table->name, NULL, "no curve %ss to %g", verb,
                  reducer->reduction.level);
    if (found->unreached)
        run_warn(run, NULL, "%zu of %s never %s%s to %g, and %s left out, the first from %s%s",
                 found->unreached, counted(run, found->count, "curve"), verb,
                 found->unreached == 1 ? "s" : "", reducer->reduction.level,
                 found->unreached == 1 ? "is" : "are",
                 table_place(run, mapping->table, first_unreached),
                 curve_name(reducer, first_unreached));
    if (found->longest == 1)
        run_note(run, NULL, "each curve has one point along %s, so --reduce changes nothing",
                 quoted(run, mapping->x->name));
}

/* All rows of each chosen point, from which the figure computes its band and its tests as ever. */
static Mapping keep_chosen_points(const Reducer *reducer, RowFacts *facts) {
    Run *run = reducer->run;
    const Groups *points = &reducer->rows->final.points;
    const Sample *const *baselines = reducer->rows->facts.baselines;
    bool *is_kept = NEW_ARRAY(run, bool, points->first_rows.count);
    for (size_t i = 0; i < reducer->curves.first_rows.count; i++)
        if (reducer->tallies[i].has_chosen)
            is_kept[codes_at(&points->of_row, reducer->tallies[i].row)] = true;
    Rows rows = {0};
    ARRAY(const Sample *) theirs = {0};
    for (Row row = 0; row < points->of_row.count; row++) {
        if (!is_kept[codes_at(&points->of_row, row)])
            continue;
        PUSH(run, rows, row);
        if (baselines)
            PUSH(run, theirs, baselines[row]);
    }
    facts->baselines = theirs.items;
    return mapping_take(run, reducer->mapping, rows.items, rows.count);
}

/* A curve that has no result keeps its place, with a missing value. */
static Mapping row_per_curve(const Reducer *reducer) {
    Run *run = reducer->run;
    const Rows *firsts = &reducer->curves.first_rows;
    const Numbers results = numbers_create(run, firsts->count);
    Row *rows = NEW_ARRAY(run, Row, firsts->count);
    for (size_t i = 0; i < firsts->count; i++) {
        results.items[i] =
            result_of(run, reducer->mapping, reducer->reduction, &reducer->tallies[i]);
        rows[i] = reducer->tallies[i].has_chosen ? reducer->tallies[i].row : firsts->items[i];
    }
    Mapping reduced = mapping_take(run, reducer->mapping, rows, firsts->count);
    if (reduction_gives_position(reducer->reduction))
        reduced.y = column_of_numbers(run, reduced.y->name, results);
    else
        mapping_replace(run, &reduced.y, results);
    if (!reduction_keeps_point(reducer->reduction))
        reduced.lo = reduced.hi = reduced.err = reduced.p = NULL;
    if (!reduced.unit)
        reduced.positive = NULL;
    return reduced;
}

Transformed reduce_curves(Run *run, const Kind *kind, const Transformed *curves) {
    const Mapping *mapping = &curves->final.mapping;
    Reducer reducer = {run, curves, mapping, curves->options->reduce, .tallies = NULL};
    reducer.keys = mapping_line_columns(run, mapping);
    columns_add(run, &reducer.keys, mapping->unit);
    columns_add(run, &reducer.keys, mapping->unit ? mapping->positive : NULL);
    reducer.curves = groups_by(run, &reducer.keys, mapping->table->rows);
    reducer.tallies = NEW_ARRAY(run, Tally, reducer.curves.first_rows.count);
    tally_curves(&reducer, kind);
    review_curves(&reducer);

    Transformed rows = *curves;
    rows.facts = (RowFacts){.reduced = reducer.found};
    const bool has_estimates = kind_obeys(kind, "estimator") || kind_obeys(kind, "positive"),
               keeps_points =
                   reduction_keeps_point(reducer.reduction) && !mapping->unit && has_estimates;
    Mapping reduced =
        keeps_points ? keep_chosen_points(&reducer, &rows.facts) : row_per_curve(&reducer);
    note_order_of_steps(&reducer, keeps_points);
    reduced.x = reduced.final_x;
    reduced.final_x = NULL;
    rows.compared = rows.final = with_points(run, with_values(run, reduced));
    if (reduction_keeps_point(reducer.reduction))
        rows.facts.wholes = find_right_or_wrong(run, &rows);
    return rows;
}
