/* Rows that look like repetitions of one point, and are not. */
#include "chart/check/check.h"

#include "table/names.h"

/* More rows than this under one seed are its samples, and no rerun. */
enum { MOST_RERUNS = 3 };

/* A log that has one step in this many twice was resumed there; it does not have two of each. */
enum { RARELY = 5 };

typedef struct {
    Run *run;
    const Mapping *mapping;
    const double *y;
    Groups groups;    /* by every column that tells rows apart */
    Row least, most;  /* rows with a value, in a group that has any */
    size_t first_row; /* that repeats an earlier one */
} Repeats;

static Repeats find_repeats(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    ColumnList explaining = {0};
    const ColumnList *const lists[] = {&mapping->seeds, &mapping->samples, &mapping->leftovers,
                                       &mapping->pooled};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        columns_add_all(run, &explaining, lists[i]);
    Repeats repeats = {run, mapping, rows->y, groups_refine(run, &rows->points, &explaining),
                       .least = UINT32_MAX};
    Row *sizes = NEW_ARRAY(run, Row, repeats.groups.first_rows.count);
    for (size_t row = 0; row < mapping->table->rows; row++)
        if (!isnan(rows->y[row]) && sizes[codes_at(&repeats.groups.of_row, row)]++ &&
            !repeats.first_row)
            repeats.first_row = row;
    for (size_t i = 0; i < repeats.groups.first_rows.count; i++) {
        repeats.least = sizes[i] && sizes[i] < repeats.least ? sizes[i] : repeats.least;
        repeats.most = sizes[i] > repeats.most ? sizes[i] : repeats.most;
    }
    run_release(run, sizes);
    return repeats;
}

typedef struct {
    const char *words, *hint;
} Cause;

static const Cause TIES = {
    "ties in a curve that only rises",
    "--estimator none joins them as they are, and --pool index accepts the average"};
static const Cause TOKENS = {
    "a token that occurs twice",
    "draw by a column of positions, or accept the average with --pool index"};
static const Cause RESUMED = {
    "a log that was resumed",
    "-x index keeps the rows apart, and --pool index accepts the average"};

/* Names as many of the other numbers as it takes to tell the repeats apart. */
static bool differ_elsewhere(const Repeats *repeats) {
    Run *run = repeats->run;
    const Mapping *mapping = repeats->mapping;
    ColumnList differing = {0};
    size_t first = 0;
    Groups groups = groups_refine(run, &repeats->groups, &differing);
    for (size_t i = 0; i < mapping->other_numbers.count; i++) {
        const Column *other = mapping->other_numbers.items[i];
        const size_t row = groups_find_variation(run, &groups, other, repeats->y);
        if (row == mapping->table->rows)
            continue;
        first = differing.count ? first : row;
        PUSH(run, differing, other);
        if (i + 1 == mapping->other_numbers.count)
            break;
        groups_release(run, &groups);
        groups = groups_refine(run, &repeats->groups, &differing);
    }
    groups_release(run, &groups);
    const Strings names = columns_names(run, &differing);
    if (names.count)
        run_warn(run,
                 str_format(run,
                            "is this a restarted log? Choose rows with --where, or accept the "
                            "average with --pool %s",
                            shell_word(run, list_join(run, &names))),
                 "rows with the same %s but different %s are averaged, the first at %s",
                 quoted(run, mapping->x->name), quoted(run, names.items[0]),
                 table_place(run, mapping->table, first));
    return names.count > 0;
}

/* Why unequal repeats with no replicate column are not plain ones; or NULL. */
static const Cause *what_repeats(const Repeats *repeats) {
    const Column *x = repeats->mapping->x;
    const NameKind kind = name_kind(x->name);
    const ColumnList shown = mapping_point_columns(repeats->run, repeats->mapping);
    const size_t rows = column_length(x);
    for (size_t i = 0; i < shown.count; i++)
        if (name_holds_tokens(shown.items[i]->name) && column_has_text(shown.items[i]))
            return &TOKENS;
    /* A curve may be saved from either end. */
    const double way = column_cell(x, rows - 1).number < column_cell(x, 0).number ? -1 : 1;
    size_t back = 0, falls = 0, again = 0;
    for (size_t row = 1; row < rows; row++) {
        const double step = way * (column_cell(x, row).number - column_cell(x, row - 1).number),
                     rise = way * (repeats->y[row] - repeats->y[row - 1]);
        back += step < 0;
        falls += step >= 0 && rise < 0;
        again += step == 0 && !isnan(rise);
    }
    if (repeats->least != 1)
        return NULL;
    if (kind == NAME_STEP || kind == NAME_EPOCH)
        return back || way < 0 || RARELY * again <= rows ? &RESUMED : NULL;
    return !means_key(kind) && !falls && !column_has_text(x) ? &TIES : NULL;
}

static size_t common_factor(size_t a, size_t b) {
    return b ? common_factor(b, a % b) : a;
}

/* A quick look: in most tables, even the first few values have no common number of copies. */
static bool first_values_are_copied(const MappedRows *rows) {
    enum { PROBES = 8 };
    const size_t count = rows->mapping.table->rows;
    size_t factor = 0;
    for (size_t probe = 0, probes = 0; probe < count && probes < PROBES && factor != 1; probe++) {
        const Code point = codes_at(&rows->points.of_row, probe);
        size_t copies = 0;
        for (size_t row = 0; !isnan(rows->y[probe]) && row < count; row++)
            copies +=
                rows->y[row] == rows->y[probe] && codes_at(&rows->points.of_row, row) == point;
        probes += copies > 0;
        factor = common_factor(copies, factor);
    }
    return factor > 1;
}

/* With no id to say so, a table that was written k times has each value a multiple of k times.
 * Ratings and right-or-wrong answers recur too, but not so evenly. */
static bool is_copied_whole(const Repeats *repeats) {
    enum { FEWEST_VALUES = 3, BEYOND_CHANCE = 20 };
    Run *run = repeats->run;
    const Column *y = repeats->mapping->y;
    Groups values = groups_refine(run, &repeats->groups, &(ColumnList){&y, 1, 1});
    Row *sizes = groups_sizes(run, &values), most = 0;
    size_t factor = 0, count = 0;
    for (size_t i = 0; i < values.first_rows.count; i++) {
        if (isnan(repeats->y[values.first_rows.items[i]]))
            continue;
        factor = common_factor(sizes[i], factor);
        most = sizes[i] > most ? sizes[i] : most;
        count++;
    }
    run_release(run, sizes);
    groups_release(run, &values);
    return factor > 1 && (factor == most || count >= BEYOND_CHANCE) &&
           groups_count(run, &(ColumnList){&y, 1, 1}, repeats->mapping->table->rows) >=
               FEWEST_VALUES;
}

static const Column *first_replicate(const Mapping *mapping) {
    if (mapping->seeds.count)
        return mapping->seeds.items[0];
    return mapping->samples.count ? mapping->samples.items[0] : NULL;
}

static const char *rerun_hint(Run *run, const Column *id) {
    return str_format(run, "was a rerun appended? --unit %s counts each once",
                      shell_word(run, id->name));
}

/* Returns whether there are any. */
static bool warn_of_copies(const Repeats *repeats) {
    Run *run = repeats->run;
    const Mapping *mapping = repeats->mapping;
    const Column *id = mapping->ids.count ? mapping->ids.items[0] : NULL;
    if (id ? groups_vary(run, &repeats->groups, mapping->y, repeats->y) : !is_copied_whole(repeats))
        return false;
    const char *place = table_place(run, mapping->table, repeats->first_row);
    if (id)
        run_warn(run, rerun_hint(run, id),
                 "%s: the row is a copy of an earlier one with the same %s, and n counts both",
                 place, quoted(run, id->name));
    else
        run_warn(run, "--pool index accepts this",
                 "%s: the rows look like copies from a rerun, which inflate n", place);
    return true;
}

/* The generations of a prompt follow each other. A rerun comes after the whole of the first run. */
static void warn_of_rerun(const Repeats *repeats, const Column *replicate) {
    Run *run = repeats->run;
    const Codes *groups = &repeats->groups.of_row;
    const size_t row = repeats->first_row;
    const bool are_generations = columns_contain(&repeats->mapping->ids, replicate) &&
                                 !repeats->mapping->seeds.count &&
                                 codes_at(groups, row - 1) == codes_at(groups, row);
    if (repeats->most <= MOST_RERUNS && !are_generations)
        run_warn(run, rerun_hint(run, replicate),
                 "%s: the row has the same %s and %s as an earlier one, and both are counted",
                 table_place(run, repeats->mapping->table, row),
                 quoted(run, repeats->mapping->x->name), quoted(run, replicate->name));
}

static void warn_of_false_repeats(const Repeats *repeats, const Kind *kind, bool averages) {
    Run *run = repeats->run;
    const Mapping *mapping = repeats->mapping;
    const bool is_line = kind_mark(kind)->joins_points;
    const Column *replicate = first_replicate(mapping);
    const char *place = table_place(run, mapping->table, repeats->first_row);
    const Cause *cause =
        !replicate && repeats->least < repeats->most ? what_repeats(repeats) : NULL;
    /* The thresholds of ties differ, of course. */
    if (is_line && averages && cause != &TIES && differ_elsewhere(repeats))
        return;
    if (replicate && kind_obeys(kind, "band"))
        warn_of_rerun(repeats, replicate);
    if (cause)
        run_warn(run, cause->hint, "%s: rows with the same %s are averaged, but look like %s",
                 place, quoted(run, mapping->x->name), cause->words);
    else if (!replicate && repeats->least == 1 && repeats->most == 2 &&
             (mapping->series.count || !is_line))
        run_note(run, NULL,
                 "%s: no column tells this row from an earlier one, so they count as repetitions",
                 place);
}

void check_repeats(Run *run, const Kind *kind, const StatOptions *options, const MappedRows *rows,
                   bool are_scores) {
    const Mapping *mapping = &rows->mapping;
    if (stat_keeps_rows(kind_stat(kind)))
        return;
    if (kind_mark(kind)->joins_points && !are_scores)
        check_hops(run, rows);
    if (!mapping->has_repeats || mapping->unit)
        return;
    /* Other estimators are chosen because a point has many rows. */
    const bool averages = estimator_is_central(options->estimator),
               may_be_copies = (averages || estimator_detects(options->estimator)) &&
                               (mapping->ids.count || first_values_are_copied(rows)),
               may_be_false = !are_scores && kind_stat(kind)->x_source == X_FROM_COLUMN &&
                              (averages || first_replicate(mapping));
    if (!may_be_copies && !may_be_false)
        return;
    Repeats repeats = find_repeats(run, rows);
    if (repeats.most > 1 && !(may_be_copies && warn_of_copies(&repeats)) && may_be_false)
        warn_of_false_repeats(&repeats, kind, averages);
    groups_release(run, &repeats.groups);
}
