/* --baseline: each row less the centre of the rows that it is compared with. */
#include "chart/transform/steps.h"

#include "base/wording.h"
#include "table/steps.h"

typedef struct {
    Groups groups; /* the rows that share a baseline */
    Code *sources; /* for each group: the one that holds its baseline's rows, or NO_CODE */
    const bool *is_baseline; /* for each row; NULL where each point is the baseline of the next */
    bool *is_first;          /* for each group in that case: no point comes before it */
} Partners;

static bool is_baseline(const Partners *partners, size_t row) {
    return partners->is_baseline && partners->is_baseline[row];
}

/* The values of the rows that are some row's baseline, and NaN for the others. */
static const double *of_baselines(Run *run, const Partners *partners, const double *values) {
    if (!partners->is_baseline)
        return values;
    double *references = NEW_ARRAY(run, double, partners->groups.of_row.count);
    for (size_t row = 0; row < partners->groups.of_row.count; row++)
        references[row] = partners->is_baseline[row] ? values[row] : (double)NAN;
    return references;
}

/* What a row's baseline has, of a number for each group. */
static double for_row(const Partners *partners, const double *by_group, size_t row) {
    const Code source = partners->sources[codes_at(&partners->groups.of_row, row)];
    return source == NO_CODE ? (double)NAN : by_group[source];
}

static Partners partners_by_value(Run *run, const Mapping *mapping, const Column *column,
                                  const Condition *baseline) {
    ColumnList columns = mapping_partner_columns(run, mapping, column);
    if (mapping->unit != column)
        columns_add(run, &columns, mapping->unit);
    Partners partners = {groups_by(run, &columns, mapping->table->rows),
                         .is_baseline =
                             filter_require(run, mapping->table, column, baseline, "--baseline")};
    partners.sources = NEW_ARRAY(run, Code, partners.groups.first_rows.count);
    for (Code group = 0; group < partners.groups.first_rows.count; group++)
        partners.sources[group] = group;
    return partners;
}

/* What comes before is the same for all units and at every x, so a seed or a layer that lacks it
 * has no partner. */
static Partners partners_before(Run *run, const Mapping *mapping, const Column *column,
                                const TransformOptions *options) {
    const size_t rows = mapping->table->rows;
    const ColumnList shared = mapping_partner_columns(run, mapping, column);
    ColumnList columns = {0}, unit = {0};
    FOR_EACH(const Column *const, other, shared)
        columns_add(run, *other == mapping->x ? &unit : &columns, *other);
    if (str_equal(column->name, mapping->x->name))
        column = mapping->x;
    columns_add(run, &unit, mapping->unit);
    const Groups lines = groups_by(run, &columns, rows), units = groups_refine(run, &lines, &unit);
    Partners partners = {groups_refine(run, &units, &(ColumnList){&column, 1, 1}),
                         .is_baseline = NULL};
    const Rows *firsts = &partners.groups.first_rows;
    const double *positions = positions_along(run, mapping->table, column, options);
    ARRAY(Stop) stops = {0};
    partners.sources =
        memset(NEW_ARRAY(run, Code, firsts->count), 0xFF, firsts->count * sizeof(Code));
    partners.is_first = NEW_ARRAY(run, bool, firsts->count);
    for (Code group = 0; group < firsts->count; group++) {
        const Row row = firsts->items[group];
        if (!isnan(positions[row]))
            PUSH(run, stops,
                 (Stop){codes_at(&lines.of_row, row), codes_at(&units.of_row, row), group,
                        positions[row]});
    }
    SORT(stops, compare_stops);
    const Stop **latest = NEW_ARRAY(run, const Stop *, units.first_rows.count), *before = NULL;
    FOR_EACH(const Stop, stop, stops) {
        if (stop > stops.items && compare_stops(stop - 1, stop) != 0)
            before = stop[-1].line == stop->line ? stop - 1 : NULL;
        if (before && latest[stop->unit] && compare_stops(latest[stop->unit], before) == 0)
            partners.sources[stop->group] = latest[stop->unit]->group;
        partners.is_first[stop->group] = !before;
        latest[stop->unit] = stop;
    }
    return partners;
}

/* For each row, how far its band reaches to that side. */
static Numbers reaches_of(Run *run, const Mapping *mapping, const Column *edge, double side) {
    const double *y = table_values(run, mapping->table, mapping->y),
                 *edges = table_numbers(run, mapping->table, edge);
    const Numbers reaches = numbers_create(run, mapping->table->rows);
    for (size_t row = 0; row < reaches.count; row++)
        reaches.items[row] = mapping->err ? edges[row] : side * (edges[row] - y[row]);
    return reaches;
}

/* A difference is as unsure as both of its sides, so their bands add as independent errors do. A
 * baseline that has no band is exact. */
static void subtract_band(Run *run, Mapping *mapping, const Partners *partners,
                          const double *differences) {
    const Column **edges[] = {mapping->err ? &mapping->err : &mapping->lo,
                              mapping->err ? &mapping->err : &mapping->hi};
    const double *theirs[2];
    Numbers own[2];
    for (size_t i = 0; i < 2; i++) {
        own[i] = reaches_of(run, mapping, *edges[i], i ? 1 : -1);
        theirs[i] =
            group_means(run, &partners->groups, of_baselines(run, partners, own[i].items)).items;
    }
    for (size_t i = 0; i < 2; i++) {
        for (size_t row = 0; row < own[i].count; row++) {
            const double reach = own[i].items[row],
                         other = fmax(for_row(partners, theirs[!i], row), 0),
                         both =
                             is_baseline(partners, row) ? 0 : copysign(hypot(reach, other), reach);
            own[i].items[row] = mapping->err ? both : differences[row] + (i ? both : -both);
        }
        mapping_replace(run, edges[i], own[i]);
    }
}

static const Sample *list_baselines(Run *run, const Mapping *mapping, const Groups *partners,
                                    const double *references) {
    const Ids ids = ids_shared(run, mapping, NULL);
    Sample *baselines = NEW_ARRAY(run, Sample, partners->first_rows.count);
    RowSet *sets = row_sets_of(run, partners);
    for (size_t i = 0; i < partners->first_rows.count; i++)
        baselines[i] = sample_of(run, &ids, sets[i], references);
    row_sets_release(run, sets);
    return baselines;
}

static const double *centres_of(Run *run, const Mapping *mapping, const Rows *firsts,
                                const Sample *samples, const StatOptions *options) {
    double *centres = NEW_ARRAY(run, double, firsts->count);
    for (size_t i = 0; i < firsts->count; i++) {
        const size_t estimator = mapping_estimator_at(run, mapping, options, firsts->items[i]);
        centres[i] =
            sample_centre(run, &samples[i], with_estimator(options, estimator).estimator.kind);
    }
    return centres;
}

/* A row of the baseline is drawn only where it has a place of its own along x. */
static Rows drawn_rows(Run *run, const Mapping *mapping, const Condition *baseline,
                       const Partners *partners, const double *centres) {
    const char *name = table_find(mapping->table, baseline->column)->name;
    const bool is_along_x = str_equal(name, mapping->x->name) ||
                            (mapping->final_x && str_equal(name, mapping->final_x->name));
    const double *values = table_values(run, mapping->table, mapping->y);
    Rows drawn = {0};
    size_t alone = 0, paired = 0;
    for (Row row = 0; row < mapping->table->rows; row++) {
        if (partners->is_first ? partners->is_first[codes_at(&partners->groups.of_row, row)]
                               : is_baseline(partners, row) && !is_along_x)
            continue;
        const bool has_partner = !isnan(for_row(partners, centres, row));
        alone += !has_partner && !isnan(values[row]);
        paired += has_partner;
        PUSH(run, drawn, row);
    }
    if (!paired)
        fail_data(run, mapping->table->name,
                  "a row and its baseline must share their panel, other series columns, unit and x",
                  "--baseline %s leaves nothing to draw", shell_word(run, baseline->text));
    if (alone)
        run_warn(run, NULL, "--baseline leaves out %s with no partner among the baseline rows",
                 counted(run, alone, "row"));
    return drawn;
}

Mapping subtract_baseline(Run *run, Mapping mapping, const TransformOptions *options,
                          const Sample *const **baselines) {
    const Condition *baseline = &options->baseline;
    const Column *column = table_require(run, mapping.table, baseline->column);
    const Partners partners = baseline_is_previous(column, baseline)
                                  ? partners_before(run, &mapping, column, options)
                                  : partners_by_value(run, &mapping, column, baseline);
    const Groups *groups = &partners.groups;
    const double *values = table_values(run, mapping.table, mapping.y),
                 *references = of_baselines(run, &partners, values);
    const Sample *all = mapping.unit ? NULL : list_baselines(run, &mapping, groups, references);
    const double *centres = all ? centres_of(run, &mapping, &groups->first_rows, all, options->stat)
                                : group_means(run, groups, references).items;
    const Rows drawn = drawn_rows(run, &mapping, baseline, &partners, centres);
    if (all) {
        const Sample **own = NEW_ARRAY(run, const Sample *, drawn.count);
        for (size_t i = 0; i < drawn.count; i++) {
            const Code source = partners.sources[codes_at(&groups->of_row, drawn.items[i])];
            own[i] =
                is_baseline(&partners, drawn.items[i]) || source == NO_CODE ? NULL : &all[source];
        }
        *baselines = own;
    }
    const Numbers differences = numbers_create(run, mapping.table->rows);
    for (size_t row = 0; row < differences.count; row++)
        differences.items[row] = values[row] - for_row(&partners, centres, row);
    if (mapping_has_band(&mapping))
        subtract_band(run, &mapping, &partners, differences.items);
    mapping_replace(run, &mapping.y, differences);
    return mapping_take(run, &mapping, drawn.items, drawn.count);
}
