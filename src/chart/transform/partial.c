/* Points that are another population than the rest of their line, as a layer is that was run on
 * only the easiest task. */
#include "chart/transform/steps.h"

#include "base/wording.h"
#include "table/names.h"

/* A point must hold nine tenths of the units. */
enum { TENTHS_HELD = 9 };

/* A seed, a prompt or a task. Lines and points are numbered from 1 here. */
typedef struct {
    Code line, point; /* where it was last met */
    bool recurs;      /* at two points of that line */
} Unit;

typedef struct {
    Run *run;
    const MappedRows *rows;
    const RowSet *points;
    const Row *filled; /* for each point: its rows that have a value */
    Row *held;         /* and the units that those have, of the ones that recur */
    Groups values;     /* of the column of units */
    Unit *units;
} Census;

/* Calls on each unit of a point once. Returns how many it has; or if `counts_recurring`, how many
 * of them recur, which an earlier call for each point of the line has found out. */
static Row visit_units(const Census *census, Code line, Code point, bool counts_recurring) {
    const RowSet rows = census->filled[point] ? census->points[point] : (RowSet){0};
    const Code stamp =
        point + 1 + (counts_recurring ? (Code)census->rows->points.first_rows.count : 0);
    Row count = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const Row row = row_set_at(rows, i);
        Unit *unit = &census->units[codes_at(&census->values.of_row, row)];
        if (isnan(census->rows->y[row]) || unit->point == stamp)
            continue;
        if (!counts_recurring)
            unit->recurs = unit->line == line + 1;
        *unit = (Unit){line + 1, stamp, unit->recurs};
        count += !counts_recurring || unit->recurs;
    }
    return count;
}

/* The most units that a point of the line holds; 0 if each point has mostly units of its own. */
static Row count_line(const Census *census, Code line, RowSet points) {
    size_t all = 0, recurring = 0;
    Row most = 0;
    for (size_t i = 0; i < points.count; i++)
        all += visit_units(census, line, row_set_at(points, i), false);
    for (size_t i = 0; i < points.count; i++) {
        const Code point = row_set_at(points, i);
        recurring += census->held[point] = visit_units(census, line, point, true);
        most = census->held[point] > most ? census->held[point] : most;
    }
    return 2 * recurring > all ? most : 0;
}

/* The lines, as groups of points. */
static Groups group_points(Run *run, const MappedRows *rows) {
    const Rows *firsts = &rows->points.first_rows;
    const ColumnList all = mapping_line_columns(run, &rows->mapping);
    ColumnList taken = {0};
    for (size_t i = 0; i < all.count; i++)
        PUSH(run, taken, column_take(run, all.items[i], firsts->items, firsts->count));
    return groups_by(run, &taken, firsts->count);
}

/* As in most tables, where a count of the values saves a look at each unit. */
static bool lines_are_even(const Groups *lines, const Row *filled) {
    for (size_t point = 0; point < lines->of_row.count; point++)
        if (filled[point] != filled[lines->first_rows.items[codes_at(&lines->of_row, point)]])
            return false;
    return true;
}

/* None count at a point that has no x, since it is not drawn. */
static Row *count_values(Run *run, const MappedRows *rows) {
    Row *filled = groups_sizes(run, &rows->points);
    for (size_t row = 0; rows->missing && row < rows->mapping.table->rows; row++)
        if (isnan(rows->y[row]))
            filled[codes_at(&rows->points.of_row, row)]--;
    const bool is_numeric = !column_has_text(rows->mapping.x);
    for (size_t i = 0; is_numeric && i < rows->points.first_rows.count; i++)
        if (mapping_lacks_x(run, &rows->mapping, rows->points.first_rows.items[i]))
            filled[i] = 0;
    return filled;
}

static void note_partial(const Census *census, const Column *column, size_t count, Code first,
                         Row most) {
    Run *run = census->run;
    const Column *x = census->rows->mapping.x;
    run_note(run, NULL,
             "%s %s over a tenth of the %s that recur along %s, and cannot be a peak; the first is "
             "at %s %s, with %u of %u",
             counted(run, count, "point"), count == 1 ? "lacks" : "lack",
             name_of_items(run, column->name), x->name, x->name,
             column_text(run, x, census->rows->points.first_rows.items[first]), census->held[first],
             most);
}

/* Returns whether any further point lacks values of that column. */
static bool mark_lacking(Census census, const Column *column, const Groups *lines,
                         bool *is_partial) {
    Run *run = census.run;
    census.values = groups_by_one(run, column);
    census.units = NEW_ARRAY(run, Unit, census.values.first_rows.count);
    RowSet *points = row_sets_of(run, lines);
    size_t count = 0;
    Code first = 0;
    Row first_most = 0;
    for (Code line = 0; line < lines->first_rows.count; line++) {
        const Row most = count_line(&census, line, points[line]);
        for (size_t i = 0; i < points[line].count; i++) {
            const Code point = row_set_at(points[line], i);
            if (is_partial[point] || !census.filled[point] ||
                10 * census.held[point] >= TENTHS_HELD * most)
                continue;
            is_partial[point] = true;
            if (count++ == 0) {
                first = point;
                first_most = most;
            }
        }
    }
    if (count)
        note_partial(&census, column, count, first, first_most);
    row_sets_release(run, points);
    run_release(run, census.units);
    groups_release(run, &census.values);
    return count > 0;
}

const bool *find_partial_points(Run *run, const MappedRows *rows, ColumnList *lacking) {
    const ColumnList *recurring = &rows->mapping.recurring;
    if (!recurring->count)
        return NULL;
    const size_t count = rows->points.first_rows.count;
    const Groups lines = group_points(run, rows);
    const Row *filled = count_values(run, rows);
    if (lines_are_even(&lines, filled))
        return NULL;
    RowSet *points = row_sets_of(run, &rows->points);
    const Census census = {run, rows, points, filled, NEW_ARRAY(run, Row, count), .units = NULL};
    bool *is_partial = NEW_ARRAY(run, bool, count);
    for (size_t i = 0; i < recurring->count; i++)
        if (mark_lacking(census, recurring->items[i], &lines, is_partial))
            PUSH(run, *lacking, recurring->items[i]);
    row_sets_release(run, points);
    return is_partial;
}
