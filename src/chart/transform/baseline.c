#include "chart/transform/steps.h"

#include "base/wording.h"
#include "table/steps.h"

static void subtract(Run *run, Mapping *mapping, const Groups *partners, const double *centres) {
    const double *values = table_values(run, mapping->table, mapping->y);
    const Numbers differences = numbers_create(run, mapping->table->rows);
    for (size_t row = 0; row < differences.count; row++)
        differences.items[row] = values[row] - centres[codes_at(&partners->of_row, row)];
    mapping_replace(run, &mapping->y, differences);
}

/* For each row, how far its band reaches to that side; and for each group, how far its baseline's
 * does. One that has no band is exact. */
static const double *reaches_of(Run *run, const Mapping *mapping, const Column *edge, double side,
                                const Groups *partners, const bool *is_baseline, Numbers *own) {
    const double *y = table_values(run, mapping->table, mapping->y),
                 *edges = table_numbers(run, mapping->table, edge);
    double *references = NEW_ARRAY(run, double, mapping->table->rows);
    *own = numbers_create(run, mapping->table->rows);
    for (size_t row = 0; row < own->count; row++) {
        own->items[row] = mapping->err ? edges[row] : side * (edges[row] - y[row]);
        references[row] = is_baseline[row] ? own->items[row] : (double)NAN;
    }
    return group_means(run, partners, references).items;
}

/* A difference is as unsure as both of its sides, so their bands add as independent errors do. */
static void subtract_band(Run *run, Mapping *mapping, const Groups *partners,
                          const bool *is_baseline, const double *centres) {
    const Column **edges[] = {mapping->err ? &mapping->err : &mapping->lo,
                              mapping->err ? &mapping->err : &mapping->hi};
    const double *y = table_values(run, mapping->table, mapping->y), *theirs[2];
    Numbers own[2];
    for (size_t i = 0; i < 2; i++)
        theirs[i] = reaches_of(run, mapping, *edges[i], i ? 1 : -1, partners, is_baseline, &own[i]);
    for (size_t i = 0; i < 2; i++) {
        for (size_t row = 0; row < own[i].count; row++) {
            const Code group = codes_at(&partners->of_row, row);
            const double reach = own[i].items[row],
                         both = is_baseline[row]
                                    ? 0
                                    : copysign(hypot(reach, fmax(theirs[!i][group], 0)), reach);
            own[i].items[row] = mapping->err ? both : y[row] - centres[group] + (i ? both : -both);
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

static const double *centres_of(Run *run, const Sample *samples, size_t count,
                                EstimatorKind estimator) {
    double *centres = NEW_ARRAY(run, double, count);
    for (size_t i = 0; i < count; i++)
        centres[i] = sample_centre(run, &samples[i], estimator);
    return centres;
}

/* A row of the baseline is drawn only where it has a place of its own along x. */
static Rows drawn_rows(Run *run, const Mapping *mapping, const Condition *baseline,
                       const bool *is_baseline, const Groups *partners, const double *centres) {
    const bool is_along_x =
        str_equal(table_find(mapping->table, baseline->column)->name, mapping->x->name);
    const double *values = table_values(run, mapping->table, mapping->y);
    Rows drawn = {0};
    size_t alone = 0, paired = 0;
    for (Row row = 0; row < mapping->table->rows; row++) {
        if (is_baseline[row] && !is_along_x)
            continue;
        const bool has_partner = !isnan(centres[codes_at(&partners->of_row, row)]);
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
    const size_t rows = mapping.table->rows;
    const Column *column = table_require(run, mapping.table, baseline->column);
    const bool *is_baseline = filter_require(run, mapping.table, column, baseline, "--baseline");
    const double *values = table_values(run, mapping.table, mapping.y);
    double *references = NEW_ARRAY(run, double, rows);
    for (size_t row = 0; row < rows; row++)
        references[row] = is_baseline[row] ? values[row] : (double)NAN;
    ColumnList columns = mapping_partner_columns(run, &mapping, column);
    if (mapping.unit != column)
        columns_add(run, &columns, mapping.unit);
    const Groups partners = groups_by(run, &columns, rows);
    const Sample *all = mapping.unit ? NULL : list_baselines(run, &mapping, &partners, references);
    const double *centres =
        all ? centres_of(run, all, partners.first_rows.count, options->estimator)
            : group_means(run, &partners, references).items;
    const Rows drawn = drawn_rows(run, &mapping, baseline, is_baseline, &partners, centres);
    if (all) {
        const Sample **own = NEW_ARRAY(run, const Sample *, drawn.count);
        for (size_t i = 0; i < drawn.count; i++)
            own[i] = is_baseline[drawn.items[i]] ? NULL
                                                 : &all[codes_at(&partners.of_row, drawn.items[i])];
        *baselines = own;
    }
    if (mapping_has_band(&mapping))
        subtract_band(run, &mapping, &partners, is_baseline, centres);
    subtract(run, &mapping, &partners, centres);
    return mapping_take(run, &mapping, drawn.items, drawn.count);
}
