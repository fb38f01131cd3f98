/* How values and columns are shown: renamed, reworded or as they are. Each label also keeps the
 * name that --stats and the options know it by. */
#pragma once

#include "chart/chart.h"

/* A cell's text as it is, except for a true minus, and that 0.30000000000000004 is drawn as 0.3. */
Label cell_label(Run *run, const char *text);

/* One text of a column, after --rename. */
Label text_label(Run *run, const Chart *chart, const Column *column, const char *text);

/* The value of one of the chart's grouping columns at a point. */
Label value_label(Run *run, const Chart *chart, const Column *column, Row point);

/* The same, but a bare number gets its column's name: "Layer 3", "Alpha = 0.5". */
Label named_value_label(Run *run, const Chart *chart, const Column *column, Row point);

/* Whether that is the column that --mink makes for several K, which are percentages. */
bool column_is_k(const Chart *chart, const char *name);

Label column_label(Run *run, const Chart *chart, const char *name);

/* Whether a series column's values say too little by themselves: all are numbers, and not all
 * renamed. */
bool column_needs_title(Run *run, const Chart *chart, const Column *column);

/* Whether layerplot made the column's name up, and --rename gives no better one. */
bool column_is_nameless(const Chart *chart, const Column *column);

/* "A", "A (B)" or "A (B, C)", or the template filled in, for the series of that point. */
Label series_label(Run *run, const Chart *chart, const ColumnList *columns, Row point);

/* Column names in the words of a paper: val_acc is "Validation accuracy". */
typedef struct {
    const char *written, *shown; /* "acc" and "accuracy" */
} Term;

typedef ARRAY(Term) Terms;

Terms terms_of(Run *run, const char *name);

/* Without a "mean" at either end, unless that is all. */
Terms terms_without_mean(Terms terms);

/* Without what only says how the numbers were stored: acc_by_layer is "Accuracy" along layers. */
Terms terms_without_container(Run *run, Terms terms, bool has_layer_axis);

bool terms_have(const Terms *terms, const char *shown);

/* As a column would be named: "val_acc". */
const char *terms_written(Run *run, const Terms *terms);

/* In sentence case. */
Label terms_label(Run *run, const Terms *terms);

/* Undoes that, for a label that follows other words: "Maximum accuracy". */
Label label_in_sentence(Run *run, Label label);

/* The texts of the chart's grouping columns, as they are drawn. */
Wordings wordings_of(Run *run, const Chart *chart);

/* The only name that similarity.npy or entropy_results.json has for its numbers is its own, if it
 * names one measure. That of probe_results.csv names a method, whose score they are. */
Terms terms_of_source(Run *run, const Table *table);

/* Whether the name of the input, or the keys above its table, speak of layers. */
bool source_names_layers(Run *run, const Mapping *points);

/* --rename and --labels: what the user calls a value or a column. */

/* The options with each COL:OLD=NEW tied to its column of `table`. */
const ChartOptions *renames_resolve(Run *run, const ChartOptions *options, const Table *table);

/* The new name of a value of `column`, or NULL. A NULL column is for a column's own name. */
const char *renamed(const ChartOptions *options, const Column *column, const char *original);

/* Whether a resolved rule names a column of the table, or a value in one. */
bool rename_matches(const Rename *rename, const Table *table);

/* Whether some rule is for that column alone. */
bool renames_single_out(const ChartOptions *options, const Column *column);

/* The column whose texts --labels shows for `column`, or NULL. */
const Column *labelling_column(Run *run, const ChartOptions *options, const Table *table,
                               const Column *column);

static inline const Column *label_texts(Run *run, const Chart *chart, const Column *column) {
    return labelling_column(run, chart->options, chart->points.table, column);
}
