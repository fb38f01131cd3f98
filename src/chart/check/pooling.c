/* Rows that share a point, and should not. */
#include "chart/check/check.h"

#include "table/names.h"

static Strings mixed_leftovers(Run *run, const Mapping *mapping, const Groups *points,
                               const double *y) {
    Strings names = {0};
    FOR_EACH(const Column *const, column, mapping->leftovers)
        if (*column != mapping->unit && groups_vary(run, points, *column, y))
            PUSH(run, names, (*column)->name);
    return names;
}

static void check_leftovers(Run *run, const Mapping *mapping, const char *point_averages,
                            const Groups *points, const double *y) {
    const Strings names = mixed_leftovers(run, mapping, points, y);
    if (!names.count)
        return;
    const char *list = shell_word(run, list_join(run, &names));
    run_warn(run,
             str_format(run, "add %s to --series or --panel, or accept this with --pool %s",
                        names.count > 1 ? "them" : "it", list),
             "each %s over %s", point_averages, listed(run, &names));
}

/* A row of means often has no seed at all. */
static void check_blank_seeds(Run *run, const Mapping *mapping, const Column *seed) {
    const Rows blank = mapping_find_strays(run, mapping, seed);
    if (blank.count)
        run_warn(run,
                 str_format(run, "--unit %s leaves them out, and --pool %s accepts this",
                            shell_word(run, seed->name), shell_word(run, seed->name)),
                 "%s with no %s counted beside those that have one, the first at %s",
                 counted(run, blank.count, "row"), quoted(run, seed->name),
                 table_place(run, mapping->table, blank.items[0]));
}

/* Where each row is a point, nothing is averaged, but a line still runs through all of a series. */
static void check_whole_series(Run *run, const Kind *kind, const StatOptions *options,
                               const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    const bool joins = kind_mark(kind)->joins_points;
    if (!mapping->leftovers.count && !mapping->seeds.count)
        return;
    ColumnList columns = mapping_line_columns(run, mapping);
    columns_add(run, &columns, joins ? mapping->unit : NULL);
    Groups series = groups_by(run, &columns, mapping->table->rows);
    if (joins || options->fit) {
        check_leftovers(run, mapping, joins ? "line runs" : "fitted line pools", &series, rows->y);
    } else {
        const Strings names = mixed_leftovers(run, mapping, &series, rows->y);
        if (names.count)
            run_note(run, NULL, "the markers do not show %s; --series or --panel would",
                     listed(run, &names));
    }
    for (size_t i = 0; joins && i < mapping->seeds.count; i++) {
        const char *name = shell_word(run, mapping->seeds.items[i]->name);
        if (groups_vary(run, &series, mapping->seeds.items[i], rows->y))
            run_warn(run,
                     str_format(run, "--unit %s draws a line for each; --pool %s accepts this",
                                name, name),
                     "each line runs from one %s into the next", name);
    }
    groups_release(run, &series);
}

/* Without --mink, a list of log-probabilities is read as a row for each token. */
void check_tokens(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    const char *name = mapping_y_name(run, mapping, 0);
    for (size_t i = 0; name_is_log_probability(name) && i < mapping->samples.count; i++) {
        const Column *place = mapping->samples.items[i];
        ColumnList columns = mapping_point_columns(run, mapping);
        columns_add(run, &columns, place);
        if ((str_equal(place->name, "index") || name_is_token_position(place->name)) &&
            groups_count(run, &columns, mapping->table->rows) < mapping->table->rows)
            run_warn(run,
                     str_format(run, "--mink 20 scores each text; --pool %s accepts this",
                                shell_word(run, place->name)),
                     "n counts the tokens of %s, which are not independent", quoted(run, name));
    }
}

void check_pooling(Run *run, const Kind *kind, const StatOptions *options, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    const bool keeps_rows = stat_keeps_rows(kind_stat(kind));
    if (keeps_rows)
        check_whole_series(run, kind, options, rows);
    /* A unit's rows are averaged before any stat sees them, unless they are to be joined. */
    if (keeps_rows && (!mapping->unit || options->estimator.kind == ESTIMATOR_NONE))
        return;
    const char *verb = estimator_is_central(options->estimator) ? kind_stat(kind)->verb : "pools";
    check_leftovers(run, mapping,
                    str_format(run, "%s %s", kind_mark(kind)->noun, keeps_rows ? "averages" : verb),
                    &rows->points, rows->y);
    for (size_t i = 0; !mapping->unit && i < mapping->seeds.count; i++)
        check_blank_seeds(run, mapping, mapping->seeds.items[i]);
}
