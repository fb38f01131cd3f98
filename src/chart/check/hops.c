/* Runs that were logged at different steps make their mean hop from one to another. */
#include "chart/check/check.h"

/* A few lost rows are no sawtooth. */
enum { FEWEST_ABSENCES = 4, VISITS_PER_ABSENCE = 6 };

/* The places along the line of a run's first and last point. */
typedef struct {
    size_t first, last, visits;
} Reach;

/* For each point, its place when they are ordered by line and x. */
static size_t *place_points(Run *run, const MappedRows *rows, const Groups *lines) {
    const Rows *firsts = &rows->points.first_rows;
    Stop *stops = NEW_ARRAY(run, Stop, firsts->count);
    for (Code i = 0; i < firsts->count; i++)
        stops[i] = (Stop){
            codes_at(&lines->of_row, firsts->items[i]), .group = i,
            .position = fmin(column_cell(rows->mapping.x, firsts->items[i]).number, INFINITY)};
    qsort(stops, firsts->count, sizeof *stops, compare_stops);
    size_t *places = NEW_ARRAY(run, size_t, firsts->count);
    for (size_t i = 0; i < firsts->count; i++)
        places[stops[i].group] = i;
    run_release(run, stops);
    return places;
}

/* Whether runs are often absent from points that lie between two of their own. */
static bool hops(Run *run, const MappedRows *rows, const Column *runner) {
    const ColumnList columns = mapping_line_columns(run, &rows->mapping), one = {&runner, 1, 1};
    Groups lines = groups_by(run, &columns, rows->mapping.table->rows),
           runs = groups_refine(run, &lines, &one),
           visits = groups_refine(run, &rows->points, &one);
    size_t *places = place_points(run, rows, &lines), absences = 0;
    Reach *reaches = NEW_ARRAY(run, Reach, runs.first_rows.count);
    for (size_t i = 0; i < visits.first_rows.count; i++) {
        const Row row = visits.first_rows.items[i];
        const size_t place = places[codes_at(&rows->points.of_row, row)];
        Reach *reach = &reaches[codes_at(&runs.of_row, row)];
        *reach = (Reach){reach->visits ? size_min(reach->first, place) : place,
                         size_max(reach->last, place), reach->visits + 1};
    }
    for (size_t i = 0; i < runs.first_rows.count; i++)
        absences += reaches[i].last + 1 - reaches[i].first - reaches[i].visits;
    const bool is_often =
        absences >= FEWEST_ABSENCES && VISITS_PER_ABSENCE * absences >= visits.first_rows.count;
    run_release(run, reaches);
    run_release(run, places);
    groups_release(run, &visits);
    groups_release(run, &runs);
    groups_release(run, &lines);
    return is_often;
}

/* As in most tables, where a count of the rows saves a look at each run. */
static bool is_balanced(Run *run, const MappedRows *rows, const Column *runner) {
    const size_t points = rows->points.first_rows.count;
    Row *sizes = groups_sizes(run, &rows->points);
    size_t same = 0;
    while (same < points && sizes[same] == sizes[0])
        same++;
    run_release(run, sizes);
    return same == points && groups_vary(run, &rows->points, runner, NULL);
}

void check_hops(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    const Column *file = table_exact(mapping->table, "file"),
                 *runner = columns_contain(&mapping->leftovers, file) ? file : NULL;
    if (mapping->seeds.count)
        runner = mapping->seeds.items[0];
    if (runner && !column_has_text(mapping->x) && !is_balanced(run, rows, runner) &&
        hops(run, rows, runner))
        run_warn(run,
                 str_format(run, "--series %s draws each, and --pool %s accepts this",
                            shell_word(run, runner->name), shell_word(run, runner->name)),
                 "the values of %s have different values of %s, so the line hops between them",
                 quoted(run, runner->name), quoted(run, mapping->x->name));
}
