/* The columns that a complete spec names, and what is known of the others. */
#pragma once

#include "spec/settings.h"
#include "table/melt.h"

typedef struct {
    const Table *table;
    const Table *uncut; /* under --relative-x, with the rows that --where took from x; or NULL */
    const MappingOptions *options; /* that it was made from */
    const Column *x, *y, *lo, *hi, *err, *unit;
    const Column *p, *positive;      /* of --pvalue and --positive */
    const Column *final_x;           /* under --reduce, while `x` is still the column that goes */
    const Column *mu, *sigma;        /* of --mink-pp */
    const Column *score, *estimator; /* which tell several of those apart; or NULL */
    const Column *mask;              /* of --mask, if it was given or guessed */
    const Column *color, *dash, *marker;
    const Column *shade;     /* --color, where each row has its own colour and it makes no series */
    const Column *row, *col; /* wrapped panels are a `col` alone */
    const Column *variable;  /* of a melted table, or NULL */
    const Column *quantity;  /* which groups the variables, or NULL */
    const Column *metric;    /* of a long table: it says what y measures in each panel; or NULL */
    const Column *text;      /* of --text */
    Strings second;          /* the variables that --y2 names */
    ColumnList series;
    ColumnList split; /* their values name the output files */
    ColumnList pooled;
    const char *series_template; /* or NULL */
    size_t templated_columns;    /* the first of `series`, which the template shows */

    /* Columns that are averaged over, by what guessing took them for. */
    ColumnList leftovers, seeds, samples, other_numbers;
    bool has_arms;    /* an x of inf or None is a condition, and so x is categories */
    bool has_repeats; /* some rows agree in all columns that tell rows apart */

    ColumnList ids;       /* rows that share a value of one are a cluster */
    bool ignores_ids;     /* since --unit says what is independent */
    ColumnList recurring; /* each point of a line should have the same values of these */
} Mapping;

/* The columns that tell one line from another, and with x one point from another. */
ColumnList mapping_line_columns(Run *run, const Mapping *mapping);
ColumnList mapping_point_columns(Run *run, const Mapping *mapping);

/* Those that tell one panel from another, on any page. */
ColumnList mapping_panel_columns(Run *run, const Mapping *mapping);

/* Whether its values name what is measured, so that each has a scale of its own. */
static inline bool mapping_names_metrics(const Mapping *mapping, const Column *column) {
    return column && (column == mapping->variable || column == mapping->quantity ||
                      column == mapping->metric || column == mapping->estimator);
}

/* Whether the file gives the band. */
static inline bool mapping_has_band(const Mapping *mapping) {
    return mapping->err || mapping->lo;
}

/* Those that a point shares with its partner, which differs from it in `condition`. */
ColumnList mapping_partner_columns(Run *run, const Mapping *mapping, const Column *condition);

/* Whether a row has no place along an x of numbers. */
static inline bool mapping_lacks_x(Run *run, const Mapping *mapping, size_t row) {
    return mapping->has_arms ? column_is_blank(run, mapping->x, row)
                             : column_cell(mapping->x, row).kind == CELL_MISSING;
}

/* Whether that is the column of variants, and the row's measure has its panel to itself. */
static inline bool mapping_lacks_variant(Run *run, const Mapping *mapping, const Column *column,
                                         size_t row) {
    return mapping->quantity && str_equal(column->name, VARIANT_COLUMN) &&
           !*column_text(run, column, row);
}

/* The place of a row's estimator among several, from 1; else 0. */
size_t mapping_estimator_at(Run *run, const Mapping *mapping, const StatOptions *options,
                            size_t row);

/* Whether that row is drawn against the second axis. */
bool mapping_is_second(Run *run, const Mapping *mapping, size_t row);

/* The column that a row's y came from, before any melting. */
const char *mapping_y_name(Run *run, const Mapping *mapping, size_t row);

/* The rows with a y and no value of `replicate`, at points where other rows have both. A baseline
 * that was run once, with no seed, has none. */
Rows mapping_find_strays(Run *run, const Mapping *mapping, const Column *replicate);

/* The same mapping over some rows of its table. */
Mapping mapping_take(Run *run, const Mapping *mapping, const Row *rows, size_t count);

/* The same without those rows, which are in order. */
Mapping mapping_without(Run *run, const Mapping *mapping, const Rows *dropped);

/* Gives one of the mapping's columns new values under its old name. */
void mapping_replace(Run *run, const Column **column, Numbers values);
