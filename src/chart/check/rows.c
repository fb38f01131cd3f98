/* The checks of the rows, before they are summarised. */
#include "chart/check/check.h"

#include "table/vocabulary.h"

static bool any_file_has(const Table *table, const char *name) {
    for (size_t i = 0; i < table->files.count; i++)
        if (table_find(table->files.items[i], name))
            return true;
    return false;
}

/* The first of those names that other files have, if this one has none of them; else NULL. */
static const char *lacked_by(const Table *table, const Table *file, const Strings *names) {
    for (size_t i = 0; i < names->count; i++)
        if (table_find(file, names->items[i]))
            return NULL;
    for (size_t i = 0; i < names->count; i++)
        if (any_file_has(table, names->items[i]))
            return names->items[i];
    return NULL;
}

/* Several files are stacked, which is wrong for one that only describes the rows of another. */
static void check_stacked_files(Run *run, const Table *table, const Mapping *mapping) {
    Strings xs = {0}, ys = {0};
    /* Beside words, a row with no x is drawn all the same. */
    if (!column_has_text(mapping->x))
        PUSH(run, xs, mapping->x->name);
    if (!mapping->variable)
        PUSH(run, ys, mapping->y->name);
    else
        FOR_EACH(const Spelling, spelling, mapping->variable->dictionary->spellings)
            PUSH(run, ys, spelling->text);
    for (size_t i = 0; i < table->files.count; i++) {
        const Table *file = table->files.items[i];
        const char *lacked = lacked_by(table, file, &ys);
        lacked = lacked ? lacked : lacked_by(table, file, &xs);
        if (lacked) {
            run_warn(run,
                     str_format(run,
                                "files are stacked; --join %s adds its columns to the others' rows",
                                shell_word(run, file->name)),
                     "%s has no column %s, so none of its rows is drawn", file->name,
                     quoted(run, lacked));
            return;
        }
    }
}

/* Among ids, guessing has left it out. */
static void check_last_row(Run *run, const Table *table, const Mapping *mapping) {
    const Column *first = table->columns.items[0];
    if (columns_contain(&mapping->ids, table_exact(mapping->table, first->name)) &&
        !column_is_mostly_text(first))
        return;
    const char *text = column_text(run, first, table->rows - 1);
    /* A pivot's last line is several rows by now. */
    size_t start = table->rows - 1;
    while (start > 0 && table->read_rows && table->read_rows[start - 1] == table->read_rows[start])
        start--;
    if (start > 1 && word_listed(slice_of(text), TOTAL_WORDS) &&
        !str_equal(text, column_text(run, first, start - 1)))
        run_warn(run, leaving_hint(run, first->name, text),
                 "%s: the last row looks like a spreadsheet's total, but is drawn as data",
                 table_place(run, table, table->rows - 1));
}

/* Each of a wide table's columns is judged by itself. */
static void check_percent_signs(Run *run, const Mapping *mapping) {
    const Column *y = mapping->y, *variable = mapping->variable;
    if (!y->percent)
        return;
    bool *has_signs = NEW_ARRAY(run, bool, variable ? variable->dictionary->spellings.count : 1);
    for (size_t row = 0; row < mapping->table->rows; row++)
        has_signs[variable ? column_key(variable, row) : 0] |= column_cell(y, row).percent;
    for (size_t row = 0; row < mapping->table->rows; row++) {
        const Cell cell = column_cell(y, row);
        if (cell.kind != CELL_NUMBER || cell.percent || cell.number == 0 ||
            !has_signs[variable ? column_key(variable, row) : 0])
            continue;
        run_warn(run, NULL, "%s: %s has no %% sign, unlike other values of %s; 50%% is read as 50",
                 table_place(run, mapping->table, row), column_text(run, y, row),
                 quoted(run, mapping_y_name(run, mapping, row)));
        return;
    }
}

static void check_missing_y(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    if (!rows->missing)
        return;
    size_t first = 0;
    while (!isnan(rows->y[first]))
        first++;
    /* Columns side by side need not be equally long, or logged equally often. */
    bool are_blanks = mapping->variable != NULL;
    for (size_t row = first; are_blanks && row < mapping->table->rows; row++)
        are_blanks = !isnan(rows->y[row]) || !*column_text(run, mapping->y, row);
    const char *words = missing_words(run, rows->missing, mapping_y_name(run, mapping, first),
                                      table_place(run, mapping->table, first));
    (are_blanks ? run_note : run_warn)(run, NULL, "%s", words);
}

static void check_missing_x(Run *run, const Mapping *mapping, const double *y) {
    const Table *table = mapping->table;
    size_t missing = 0, first = 0;
    const bool may_lack_x = column_may_lack_values(mapping->x) && !column_has_text(mapping->x);
    for (size_t row = 0; may_lack_x && row < table->rows; row++)
        if (!isnan(y[row]) && mapping_lacks_x(run, mapping, row) && missing++ == 0)
            first = row;
    if (missing)
        run_warn(run, NULL, "%s left out because %s is missing, the first at %s",
                 counted(run, missing, "row"), quoted(run, mapping->x->name),
                 table_place(run, table, first));
}

static void check_given_band(Run *run, const MappedRows *rows, bool keeps_rows) {
    const Mapping *mapping = &rows->mapping;
    const Table *table = mapping->table;
    const double *lo = table_numbers(run, table, mapping->err ? mapping->err : mapping->lo);
    const double *hi = mapping->err ? NULL : table_numbers(run, table, mapping->hi);
    bool *seen = NEW_ARRAY(run, bool, rows->points.first_rows.count);
    for (size_t row = 0; row < table->rows; row++) {
        const Code point = codes_at(&rows->points.of_row, row);
        if (hi && lo[row] > hi[row])
            fail_data(run, table_place(run, table, row), "are --lo and --hi swapped?",
                      "the band's lo, %s, is above its hi, %s", column_text(run, mapping->lo, row),
                      column_text(run, mapping->hi, row));
        if (!hi && lo[row] < 0)
            fail_data(run, table_place(run, table, row), NULL,
                      "the band's half-width, %s, is negative",
                      column_text(run, mapping->err, row));
        if (seen[point] && !isnan(rows->y[row]) && !keeps_rows)
            fail_data(
                run, table_place(run, table, row),
                "tell the rows apart with --series or --panel, or compute the band with --band ci",
                "several rows give a band for one point");
        seen[point] |= !isnan(rows->y[row]);
    }
}

static void check_given_p_values(Run *run, const MappedRows *rows) {
    const Table *table = rows->mapping.table;
    const double *p = table_numbers(run, table, rows->mapping.p);
    const double **seen = NEW_ARRAY(run, const double *, rows->points.first_rows.count);
    for (size_t row = 0; row < table->rows; row++) {
        const double **earlier = &seen[codes_at(&rows->points.of_row, row)];
        if (p[row] < 0 || p[row] > 1)
            fail_data(run, table_place(run, table, row), NULL,
                      "the p-value %s is not between 0 and 1",
                      column_text(run, rows->mapping.p, row));
        if (*earlier && !isnan(p[row]) && **earlier != p[row])
            fail_data(
                run, table_place(run, table, row),
                "tell the rows apart with --series or --panel, or compute the test with --test",
                "rows of one point have different p-values");
        *earlier = isnan(p[row]) ? *earlier : &p[row];
    }
}

/* --unit seed does not give an AUROC for each seed. */
static void check_unit_classes(Run *run, const Transformed *rows) {
    const Mapping *mapping = &rows->final.mapping;
    if (mapping->table->rows == rows->compared.mapping.table->rows)
        return;
    ColumnList unit = mapping_point_columns(run, mapping);
    columns_add(run, &unit, mapping->unit);
    if (groups_vary_by(run, &unit, mapping->positive))
        run_warn(run,
                 str_format(run, "--series %s judges the rows of each apart",
                            shell_word(run, mapping->unit->name)),
                 "a %s has rows of several classes, and only its mean in each is judged",
                 quoted(run, mapping->unit->name));
}

void check_rows(Run *run, const Kind *kind, const StatOptions *options, const Table *table,
                const Transformed *rows) {
    const MappedRows *compared = &rows->compared;
    const Mapping *mapping = &compared->mapping;
    const bool are_scores = rows->options->scores.count > 0;
    check_last_row(run, table, &rows->given);
    check_stacked_files(run, table, &rows->given);
    column_warn_of_doubt(run, rows->given.x);
    check_percent_signs(run, &rows->given);
    if (!are_scores) /* which tell of their own */
        check_missing_y(run, &rows->scored);
    Mapping placed = rows->scored.mapping;
    check_missing_x(run, &placed, rows->scored.y);
    placed.x = placed.final_x;
    if (placed.x)
        check_missing_x(run, &placed, rows->scored.y);
    if (mapping_has_band(mapping))
        check_given_band(run, compared, stat_keeps_rows(kind_stat(kind)));
    if (mapping->p)
        check_given_p_values(run, compared);
    if (mapping->positive && mapping->unit)
        check_unit_classes(run, rows);
    if (options->test.is_given && kind_obeys(kind, "estimator") &&
        (options->estimator.kind != ESTIMATOR_MEAN || has_several_estimators(options)) &&
        !mapping->positive)
        run_note(run, NULL, "--test compares means, though another estimator is drawn");
    const bool tests_tokens =
        options->test.is_given && (!mapping->ids.count || mapping->ignores_ids);
    if ((mapping->positive || tests_tokens) && !mapping->unit && !are_scores)
        check_tokens(run, compared);
    note_pairs(run, &rows->scored.mapping, &rows->options->baseline, "--baseline");
    if (kind_obeys(kind, "test") && !mapping->positive)
        note_pairs(run, mapping, &options->test.partner, "--test");
    if (kind_obeys(kind, "band") && band_shows_doubt(band_in_force(options)))
        note_crossed_units(run, compared);
    check_labels(run, compared);
    check_pooling(run, kind, options, compared);
    check_repeats(run, kind, options, compared, are_scores);
}
