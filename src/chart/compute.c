#include "chart/compute.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "numeric/moments.h"
#include "numeric/order.h"
#include "prepare/filter.h"
#include "table/groups.h"
#include "table/names.h"

static Numbers new_numbers(Run *run, size_t count) {
    return (Numbers){NEW_ARRAY(run, double, count), count, count};
}

typedef struct {
    Numbers results; /* per group; NaN for one without values */
    Census census;
} Reduction;

/* Each group's mean, or with a `percent` its MIN-K% score. */
static Reduction reduce(Run *run, const Groups *groups, const double *values, double percent) {
    const size_t count = groups->first_rows.count;
    const Reduction reduction = {new_numbers(run, count), groups_census(run, groups, values)};
    const Gathered gathered = groups_gather(run, groups, &reduction.census, values, 0, count);
    for (size_t i = 0; i < count; i++) {
        double *own = gathered.values + gathered.starts[i];
        const size_t size = reduction.census.sizes[i];
        reduction.results.items[i] = !size         ? (double)NAN
                                     : percent > 0 ? min_k_score(own, size, percent)
                                                   : mean_of(own, size);
    }
    run_release(run, gathered.values);
    run_release(run, gathered.starts);
    return reduction;
}

static Mapping collapse(Run *run, const Mapping *mapping, const ColumnList *columns,
                        double percent) {
    Groups groups = groups_by(run, columns, mapping->table->rows);
    const Reduction reduction =
        reduce(run, &groups, table_numbers(run, mapping->table, mapping->y), percent);
    Mapping collapsed =
        mapping_take(run, mapping, groups.first_rows.items, groups.first_rows.count);
    mapping_replace(run, &collapsed.y, reduction.results);
    groups_release(run, &groups);
    return collapsed;
}

static void check_log_probability(Run *run, const Mapping *mapping, size_t row, double value) {
    if (value > 0 || value < -MAX_MAGNITUDE)
        fail_data(run, table_place(run, mapping->table, row),
                  "for losses use --derive 'lp=-loss', and for probabilities 'lp=log(p)'",
                  "--mink takes log-probabilities, but %s holds %s%s",
                  quoted(run, mapping->y->name), value > 0 ? "the positive value " : "",
                  number_format(value).text);
}

static void warn_of_infinities(Run *run, size_t count) {
    if (count)
        run_warn(run, NULL, "--mink leaves out %s, so those samples score too low",
                 counted(run, count, "infinite log-probability value"));
}

static Mapping score_lists(Run *run, Mapping mapping, double percent) {
    size_t infinities = 0;
    Numbers scores = new_numbers(run, mapping.table->rows), tokens = {0};
    for (size_t row = 0; row < scores.count; row++) {
        const char *text = column_text(run, mapping.y, row);
        tokens.count = 0;
        if (column_cell(mapping.y, row).kind != CELL_MISSING &&
            !cell_parse_list(run, slice_of(text), &tokens))
            fail_data(run, table_place(run, mapping.table, row), NULL,
                      "%s in column %s is not a list of numbers", quoted(run, text),
                      quoted(run, mapping.y->name));
        size_t finite = 0;
        for (size_t i = 0; i < tokens.count; i++) {
            check_log_probability(run, &mapping, row, tokens.items[i]);
            if (!isnan(tokens.items[i]))
                tokens.items[finite++] = tokens.items[i];
        }
        infinities += tokens.count - finite;
        scores.items[row] = min_k_score(tokens.items, finite, percent);
    }
    warn_of_infinities(run, infinities);
    mapping_replace(run, &mapping.y, scores);
    return mapping;
}

static Mapping score_token_rows(Run *run, Mapping mapping, double percent) {
    const double *values = table_numbers(run, mapping.table, mapping.y);
    if (!mapping.unit)
        fail_usage(
            run, "name the column that tells samples apart with --unit",
            "--mink needs a list of log-probabilities in each row, or a row per token and --unit");
    size_t infinities = 0;
    for (size_t row = 0; row < mapping.table->rows; row++) {
        check_log_probability(run, &mapping, row, values[row]);
        infinities += column_cell(mapping.y, row).infinite;
    }
    warn_of_infinities(run, infinities);
    /* One id under two models or seeds is two samples. */
    ColumnList sample = mapping_point_columns(run, &mapping);
    columns_add(run, &sample, mapping.unit);
    columns_add_all(run, &sample, &mapping.seeds);
    const ColumnList *const others[] = {&mapping.leftovers, &mapping.pooled};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        for (size_t j = 0; j < others[i]->count; j++)
            if (!name_is_token_position(others[i]->items[j]->name))
                columns_add(run, &sample, others[i]->items[j]);
    return collapse(run, &mapping, &sample, percent);
}

Mapping compute_min_k(Run *run, Mapping mapping, double percent) {
    bool has_lists = false;
    for (size_t row = 0; row < mapping.table->rows && !has_lists; row++)
        has_lists = column_cell(mapping.y, row).kind == CELL_TEXT &&
                    cell_is_list(column_text(run, mapping.y, row));
    mapping =
        has_lists ? score_lists(run, mapping, percent) : score_token_rows(run, mapping, percent);
    size_t too_short = 0;
    for (size_t row = 0; row < mapping.table->rows; row++)
        too_short += isnan(mapping.y->numbers.items[row]) != 0;
    if (too_short)
        run_warn(run, NULL, "--mink %g leaves out %s too short to keep one token", percent,
                 counted(run, too_short, "sample"));
    return mapping;
}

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
    const Numbers differences = new_numbers(run, mapping->table->rows);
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

Mapping compute_baseline(Run *run, Mapping mapping, const Condition *baseline) {
    const size_t rows = mapping.table->rows;
    const Column *column = table_require(run, mapping.table, baseline->column);
    const bool *is_baseline = find_baseline_rows(run, &mapping, column, baseline);
    const double *values = table_numbers(run, mapping.table, mapping.y);
    double *references = NEW_ARRAY(run, double, rows);
    for (size_t row = 0; row < rows; row++)
        references[row] = is_baseline[row] ? values[row] : (double)NAN;
    const ColumnList columns = partner_columns(run, &mapping, column);
    const Groups partners = groups_by(run, &columns, rows);
    const Reduction means = reduce(run, &partners, references, 0);
    Rows drawn = {0};
    size_t alone = 0, largest = 0;
    for (size_t row = 0; row < rows; row++) {
        if (is_baseline[row] && !str_equal(column->name, mapping.x->name))
            continue;
        const size_t size = means.census.sizes[codes_at(&partners.of_row, row)];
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

Mapping compute_relative_x(Run *run, Mapping mapping) {
    const size_t rows = mapping.table->rows;
    const double *x = table_numbers(run, mapping.table, mapping.x);
    const ColumnList columns = mapping_line_columns(run, &mapping);
    Groups lines = groups_by(run, &columns, rows);
    double *largest = NEW_ARRAY(run, double, lines.first_rows.count);
    for (size_t row = 0; row < rows; row++)
        largest[codes_at(&lines.of_row, row)] = fmax(largest[codes_at(&lines.of_row, row)], x[row]);
    const Numbers relative = new_numbers(run, rows);
    for (size_t row = 0; row < rows; row++) {
        const double divisor = largest[codes_at(&lines.of_row, row)];
        if (divisor == 0 && !isnan(x[row]))
            fail_data(run, table_place(run, mapping.table, row), NULL,
                      "--relative-x needs a positive %s in every line",
                      quoted(run, mapping.x->name));
        relative.items[row] = x[row] / divisor;
    }
    groups_release(run, &lines);
    mapping_replace(run, &mapping.x, relative);
    return mapping;
}

Mapping compute_unit_means(Run *run, Mapping mapping) {
    ColumnList columns = mapping_point_columns(run, &mapping);
    columns_add(run, &columns, mapping.unit);
    return collapse(run, &mapping, &columns, 0);
}
