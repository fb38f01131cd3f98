#include "chart/row_checks.h"

#include "base/wording.h"

static bool has_missing_spelling(const Column *column) {
    for (size_t i = 0; i < column->dictionary->spellings.count; i++)
        if (column->dictionary->spellings.items[i].cell.kind == CELL_MISSING)
            return true;
    return column->plain;
}

void check_last_row(Run *run, const Table *table) {
    const Column *first = table->columns.items[0];
    const char *text = column_text(run, first, table->rows - 1);
    if (table->rows > 2 && word_listed(slice_of(text), "total|totals|grand total") &&
        !str_equal(text, column_text(run, first, table->rows - 2)))
        run_warn(run,
                 str_format(run, "--where %s leaves it out",
                            shell_word(run, str_format(run, "%s!=%s", first->name, text))),
                 "%s: the last row looks like a spreadsheet's total, but is drawn as data",
                 table_place(run, table, table->rows - 1));
}

void check_units(Run *run, const Mapping *mapping) {
    const Column *y = mapping->y;
    for (size_t row = 0;
         y->percent && !y->plain && !mapping->variable && row < mapping->table->rows; row++) {
        const Cell cell = column_cell(y, row);
        if (cell.kind != CELL_NUMBER || cell.percent || cell.number == 0)
            continue;
        run_warn(run, NULL, "%s: %s has no %% sign, unlike other values of %s; 50%% is read as 50",
                 table_place(run, mapping->table, row), column_text(run, y, row),
                 quoted(run, y->name));
        return;
    }
}

void check_missing(Run *run, const Mapping *mapping, const double *y, bool reported) {
    const Table *table = mapping->table;
    size_t missing = count_missing(y, table->rows), first = 0;
    while (missing && !isnan(y[first]))
        first++;
    const char *name = quoted(run, mapping->variable ? column_text(run, mapping->variable, first)
                                                     : mapping->y->name);
    if (missing == table->rows)
        fail_data(run, table->name, NULL, "every value of %s is missing", name);
    if (missing && !reported)
        run_warn(run, NULL, "%s left out, the first in %s at %s",
                 counted(run, missing, "missing value"), name, table_place(run, table, first));
    missing = 0;
    const bool may_lack_x = has_missing_spelling(mapping->x) && !column_has_text(mapping->x);
    for (size_t row = 0; may_lack_x && row < table->rows; row++)
        if (!isnan(y[row]) && column_cell(mapping->x, row).kind == CELL_MISSING && missing++ == 0)
            first = row;
    if (missing)
        run_warn(run, NULL, "%s left out because %s is missing, the first at %s",
                 counted(run, missing, "row"), quoted(run, mapping->x->name),
                 table_place(run, table, first));
}

static void check_given_band(Run *run, const Mapping *mapping, const Groups *points,
                             const double *y) {
    const Table *table = mapping->table;
    const double *lo = table_numbers(run, table, mapping->err ? mapping->err : mapping->lo);
    const double *hi = mapping->err ? NULL : table_numbers(run, table, mapping->hi);
    bool *seen = NEW_ARRAY(run, bool, points->first_rows.count);
    for (size_t row = 0; row < table->rows; row++) {
        const Code point = codes_at(&points->of_row, row);
        if (hi && lo[row] > hi[row])
            fail_data(run, table_place(run, table, row), "are --lo and --hi swapped?",
                      "the band's lo, %s, is above its hi, %s", column_text(run, mapping->lo, row),
                      column_text(run, mapping->hi, row));
        if (!hi && lo[row] < 0)
            fail_data(run, table_place(run, table, row), NULL,
                      "the band's half-width, %s, is negative",
                      column_text(run, mapping->err, row));
        if (seen[point] && !isnan(y[row]))
            fail_data(
                run, table_place(run, table, row),
                "tell the rows apart with --series or --panel, or compute the band with --band ci",
                "several rows give a band for one point");
        seen[point] |= !isnan(y[row]);
    }
}

static void check_leftovers(Run *run, const Mapping *mapping, const Mark *mark,
                            const Groups *points, const double *y) {
    ColumnList mixed = {0};
    for (size_t i = 0; i < mapping->leftovers.count; i++)
        if (mapping->leftovers.items[i] != mapping->unit &&
            groups_vary(run, points, mapping->leftovers.items[i], y))
            PUSH(run, mixed, mapping->leftovers.items[i]);
    if (!mixed.count)
        return;
    const Strings names = columns_names(run, &mixed);
    const char *list = shell_word(run, list_join(run, &names));
    run_warn(run,
             str_format(run, "add %s to --series or --panel, or accept this with --pool %s",
                        mixed.count > 1 ? "them" : "it", list),
             "each %s %s over %s", mark->point_noun, mark->averages ? "averages" : "pools",
             listed(run, &names));
}

/* Samples of one seed are not independent, so counting them all makes the band too narrow. */
static void check_nesting(Run *run, const Mapping *mapping, const Groups *points, const double *y) {
    const Column *seed = mapping->seeds.items[0];
    if (!groups_vary(run, points, seed, y))
        return;
    Groups runs = groups_refine(run, points, &(ColumnList){&seed, 1, 1});
    for (size_t i = 0; i < mapping->samples.count; i++) {
        const Column *sample = mapping->samples.items[i];
        if (groups_vary(run, &runs, sample, y)) {
            run_warn(run,
                     str_format(run, "--unit %s averages within each first; --pool %s accepts this",
                                shell_word(run, seed->name), shell_word(run, seed->name)),
                     "n counts %s and %s at once, so the band may be too narrow",
                     quoted(run, seed->name), quoted(run, sample->name));
            break;
        }
    }
    groups_release(run, &runs);
}

/* A row of means below the folds would count as one more fold. */
static void check_summary_rows(Run *run, const Mapping *mapping, const Column *replicate) {
    static const char words[] = "mean|avg|average|median|std|sd|sem|all|overall";
    bool is_spelled = false;
    for (size_t i = 0; i < replicate->dictionary->spellings.count && !is_spelled; i++)
        is_spelled = word_listed(slice_of(replicate->dictionary->spellings.items[i].text), words);
    if (!is_spelled)
        return;
    Groups values = groups_by_one(run, replicate);
    Strings summaries = {0};
    size_t first = 0;
    for (size_t i = 0; i < values.first_rows.count; i++) {
        const char *text = column_text(run, replicate, values.first_rows.items[i]);
        if (!word_listed(slice_of(text), words))
            continue;
        first = summaries.count ? first : values.first_rows.items[i];
        PUSH(run, summaries, text);
    }
    if (summaries.count && summaries.count < values.first_rows.count)
        run_warn(run,
                 str_format(run, "--where %s leaves them out",
                            shell_word(run, str_format(run, "%s!=%s", replicate->name,
                                                       list_join(run, &summaries)))),
                 "%s: rows whose %s is %s look like summaries, but are counted as data",
                 table_place(run, mapping->table, first), quoted(run, replicate->name),
                 listed(run, &summaries));
    groups_release(run, &values);
}

static void check_repeats(Run *run, const Mapping *mapping, const Groups *points, const double *y) {
    ColumnList explaining = {0};
    const ColumnList *const lists[] = {&mapping->seeds, &mapping->samples, &mapping->leftovers,
                                       &mapping->pooled};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        columns_add_all(run, &explaining, lists[i]);
    Groups explained = groups_refine(run, points, &explaining);
    for (size_t i = 0; i < mapping->other_numbers.count; i++) {
        const Column *other = mapping->other_numbers.items[i];
        const size_t row = groups_find_variation(run, &explained, other, y);
        if (row == mapping->table->rows)
            continue;
        run_warn(run,
                 str_format(run,
                            "is this a restarted log? Choose rows with --where, or accept the "
                            "average with --pool %s",
                            shell_word(run, other->name)),
                 "rows with the same %s but different %s are averaged, the first at %s",
                 quoted(run, mapping->x->name), quoted(run, other->name),
                 table_place(run, mapping->table, row));
        break;
    }
    groups_release(run, &explained);
}

void check_points(Run *run, const Mapping *mapping, const Mark *mark, const Groups *points,
                  const double *y) {
    if (mapping->err || mapping->lo)
        check_given_band(run, mapping, points, y);
    check_leftovers(run, mapping, mark, points, y);
    for (size_t i = 0; i < mapping->seeds.count; i++)
        check_summary_rows(run, mapping, mapping->seeds.items[i]);
    if (mark->has_band && !mapping->unit && mapping->seeds.count && mapping->samples.count)
        check_nesting(run, mapping, points, y);
    if (!mark->needs_categories && !mapping->unit && mapping->other_numbers.count)
        check_repeats(run, mapping, points, y);
}
