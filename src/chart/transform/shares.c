/* Measures that are right or wrong answers, whose mean is a share. */
#include "chart/transform/steps.h"

#include "table/names.h"

/* Each is a bit, so that a measure's can be collected. */
typedef enum { SEEN_ZERO = 1, SEEN_ONE = 2, SEEN_HUNDRED = 4, SEEN_OTHER = 8 } Seen;

/* A wide table's columns are each a measure, and so are a long table's metrics. */
static const Column *names_column(const Mapping *mapping) {
    return mapping->variable ? mapping->variable : mapping->metric;
}

static Code measure_at(const Mapping *mapping, size_t row) {
    return names_column(mapping) ? codes_at(&names_column(mapping)->codes, row) : 0;
}

static Seen sort_of(double value) {
    if (value == 0 || value == 1)
        return value == 0 ? SEEN_ZERO : SEEN_ONE;
    return value == 100 ? SEEN_HUNDRED : SEEN_OTHER;
}

static void collect_values(const MappedRows *rows, bool ignores_sign, uint8_t *seen) {
    const bool is_one_measure = !names_column(&rows->mapping);
    for (size_t row = 0; row < rows->mapping.table->rows; row++) {
        const double value = ignores_sign ? fabs(rows->y[row]) : rows->y[row];
        if (!isnan(value))
            seen[measure_at(&rows->mapping, row)] |= (uint8_t)sort_of(value);
        if (is_one_measure && *seen & SEEN_OTHER)
            return;
    }
}

/* A training accuracy of 1 for every seed is no run of right answers, and nor is a chance of 0. */
static uint8_t whole_of(Run *run, const Mapping *mapping, size_t row, uint8_t seen) {
    if (seen == (SEEN_ZERO | SEEN_HUNDRED))
        return 100;
    if (seen != SEEN_ZERO && seen != SEEN_ONE)
        return seen == (SEEN_ZERO | SEEN_ONE);
    const bool rows_are_runs = mapping->seeds.count && !mapping->samples.count;
    return !rows_are_runs && name_kind(mapping_y_name(run, mapping, row)) != NAME_CONTROL;
}

const uint8_t *find_right_or_wrong(Run *run, const Transformed *rows) {
    const Mapping *mapping = &rows->final.mapping;
    const Column *names = names_column(mapping);
    const size_t measures = names ? names->dictionary->spellings.count : 1;
    uint8_t *seen = NEW_ARRAY(run, uint8_t, measures);
    collect_values(&rows->scored, false, seen);
    /* The means of units, and their differences, must be all or nothing too. */
    if (mapping->unit)
        collect_values(&rows->final, true, seen);
    bool any = false;
    for (size_t i = 0; i < measures; i++)
        any |= !(seen[i] & SEEN_OTHER);
    if (!any)
        return NULL;
    const Groups *points = &rows->final.points;
    uint8_t *pooled = NEW_ARRAY(run, uint8_t, points->first_rows.count);
    for (size_t row = 0; row < mapping->table->rows; row++)
        pooled[codes_at(&points->of_row, row)] |= seen[measure_at(mapping, row)];
    for (size_t i = 0; i < points->first_rows.count; i++)
        pooled[i] = whole_of(run, mapping, points->first_rows.items[i], pooled[i]);
    return pooled;
}
