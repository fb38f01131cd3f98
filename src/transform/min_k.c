#include "transform/steps.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "numeric/numeric.h"
#include "table/names.h"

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
    Numbers scores = numbers_create(run, mapping.table->rows), tokens = {0};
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
        infinities += column_cell(mapping.y, row).infinity != 0;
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
    return reduce_rows(run, &mapping, &sample, (Reducer){min_k_score, percent});
}

Mapping score_min_k(Run *run, Mapping mapping, double percent) {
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
