#include "stream/verify.h"

#include "base/bounds.h"
#include "check/check.h"

static bool is_key(const SievePlan *plan, const char *name) {
    return strings_contain(&plan->points, name) || strings_contain(&plan->strata, name);
}

/* The sieve went by spellings: to it, the seeds 1 and 1.0 were two. */
static bool means_as_read(const Sifted *sifted, const Column *column) {
    const SievePlan *plan = sifted->plan;
    if (!sieve_saw(sifted->sieve, column))
        return !column->plain && column->dictionary->spellings.count == 1;
    if (strings_contain(&plan->measures, column->name))
        return !column->percent && !column_has_text(column);
    const Column *merged = table_exact(sifted->guesses->planner->model->all_rows, column->name);
    return !(is_key(plan, column->name) || str_equal(column->name, plan->ids)) ||
           (!column->plain && merged->codes.items == column->codes.items);
}

/* Whether the kept rows show each value that a point has in that column. */
static bool is_shown_in_full(const Sifted *sifted, const Column *column) {
    return !column || is_key(sifted->plan, column->name) ||
           (!column->plain && column->dictionary->spellings.count <= TRACKED_LABELS &&
            !strings_contain(&sifted->plan->skimmed, column->name));
}

/* The sieve kept the last rows of the file, which need not be the last that a filter leaves. */
static bool may_end_in_total(const Table *table) {
    const Dictionary *first = table->columns.items[0]->dictionary;
    for (size_t i = 0; table->read_rows && i < first->spellings.count; i++)
        if (reads_as_total(first->spellings.items[i].text))
            return true;
    return false;
}

/* Warnings count the rows without an x or a seed. */
static bool has_blank_keys(const Mapping *mapping) {
    bool has_blanks = column_may_lack_values(mapping->x);
    for (size_t i = 0; i < mapping->seeds.count; i++)
        has_blanks |= column_may_lack_values(mapping->seeds.items[i]);
    return has_blanks;
}

bool stands_for_all_rows(const Sifted *sifted) {
    const Table *table = sifted->guesses->as_read;
    const Strings *beside = &sifted->guess->settings->read.beside;
    for (size_t i = 0; i < table->columns.count; i++)
        if (!means_as_read(sifted, table->columns.items[i]))
            return false;
    for (size_t i = 0; i < beside->count; i++)
        if (!is_shown_in_full(sifted, table_find(table, beside->items[i])))
            return false;
    return !sieve_met_repeats(sifted->sieve) && !may_end_in_total(table) &&
           !has_blank_keys(&sifted->guess->mapping) &&
           table->rows_read * sifted->guess->measures.count <= MAX_ROWS;
}

/* For each of the figure's measures, its place in the plan. */
static size_t *place_measures(Run *run, const Sifted *sifted) {
    const ColumnList *measures = &sifted->guess->measures;
    size_t *places = NEW_ARRAY(run, size_t, measures->count);
    for (size_t i = 0; i < measures->count; i++)
        while (!str_equal(sifted->plan->measures.items[places[i]], measures->items[i]->name))
            places[i]++;
    return places;
}

/* The plan's points have all the columns of the figure's, so they can only be finer. */
const Moments *const *moments_by_row(Run *run, const Sifted *sifted) {
    const Inference *guess = sifted->guess;
    const Table *table = guess->mapping.table;
    const size_t *places = place_measures(run, sifted);
    const ColumnList columns = mapping_point_columns(run, &guess->mapping);
    Groups points = groups_by(run, &columns, table->rows);
    const Moments **moments = NEW_ARRAY(run, const Moments *, table->rows);
    for (Row row = 0; row < table->rows; row++) {
        const Row stacked = guess->stacked_rows ? guess->stacked_rows[row] : row;
        moments[row] = sieve_moments(sifted->sieve, table_read_row(table, row),
                                     places[stacked / sifted->guesses->as_read->rows]);
        if (moments[row] != moments[points.first_rows.items[codes_at(&points.of_row, row)]])
            return NULL;
    }
    groups_release(run, &points);
    return moments;
}
