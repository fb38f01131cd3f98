#include "transform/steps.h"

#include "base/wording.h"
#include "prepare/filter.h"

static ColumnList partner_columns(Run *run, const Mapping *mapping, const Column *condition) {
    ColumnList all = mapping_point_columns(run, mapping), columns = {0};
    columns_add(run, &all, mapping->unit);
    for (size_t i = 0; i < all.count; i++)
        if (!str_equal(all.items[i]->name, condition->name))
            PUSH(run, columns, all.items[i]);
    return columns;
}

static void subtract(Run *run, const Mapping *mapping, const Column **column,
                     const Groups *partners, const double *means) {
    if (!*column)
        return;
    const double *values = table_numbers(run, mapping->table, *column);
    const Numbers differences = numbers_create(run, mapping->table->rows);
    for (size_t row = 0; row < differences.count; row++)
        differences.items[row] = values[row] - means[codes_at(&partners->of_row, row)];
    mapping_replace(run, column, differences);
}

static const bool *find_baseline_rows(Run *run, const Mapping *mapping, const Column *column,
                                      const Condition *baseline) {
    Strings wanted = {0}, unmatched = {0};
    PUSH(run, wanted, column->keeps_spaces ? baseline->operand : str_trim(run, baseline->operand));
    const bool *rows = filter_match(run, column, &wanted, &unmatched);
    if (unmatched.count)
        fail_data(run, mapping->table->name, filter_describe_values(run, column),
                  "--baseline %s matches no row", shell_word(run, baseline->text));
    return rows;
}

Mapping subtract_baseline(Run *run, Mapping mapping, const Condition *baseline) {
    const size_t rows = mapping.table->rows;
    const Column *column = table_require(run, mapping.table, baseline->column);
    const bool *is_baseline = find_baseline_rows(run, &mapping, column, baseline);
    const double *values = table_numbers(run, mapping.table, mapping.y);
    double *references = NEW_ARRAY(run, double, rows);
    for (size_t row = 0; row < rows; row++)
        references[row] = is_baseline[row] ? values[row] : (double)NAN;
    const ColumnList columns = partner_columns(run, &mapping, column);
    const Groups partners = groups_by(run, &columns, rows);
    const Reduction means = reduce_groups(run, &partners, references, REDUCE_TO_MEAN);
    Rows drawn = {0};
    size_t alone = 0, largest = 0;
    for (size_t row = 0; row < rows; row++) {
        if (is_baseline[row] && !str_equal(column->name, mapping.x->name))
            continue;
        const size_t size = means.counts[codes_at(&partners.of_row, row)];
        alone += size == 0 && !isnan(values[row]);
        largest = size_max(largest, size);
        PUSH(run, drawn, (Row)row);
    }
    if (largest == 0)
        fail_data(run, mapping.table->name,
                  "a row and its baseline must share their panel, other series columns, unit and x",
                  "--baseline %s leaves nothing to draw", shell_word(run, baseline->text));
    if (alone)
        run_warn(run, NULL, "--baseline leaves out %s with no partner among the baseline rows",
                 counted(run, alone, "row"));
    if (largest > 1 && !mapping.unit)
        run_warn(run, "--unit COL pairs each row with its own baseline",
                 "the band leaves out the spread of the baseline, a mean of up to %zu rows",
                 largest);
    if (mapping.err || mapping.lo)
        run_warn(run, NULL, "the given band leaves out the spread of the baseline");
    subtract(run, &mapping, &mapping.y, &partners, means.results.items);
    subtract(run, &mapping, &mapping.lo, &partners, means.results.items);
    subtract(run, &mapping, &mapping.hi, &partners, means.results.items);
    return mapping_take(run, &mapping, drawn.items, drawn.count);
}
