/* What turns a table into a table: joining, splitting, deriving, filtering and undoing a pivot. */
#pragma once

#include "spec/settings.h"
#include "table/table.h"

typedef struct {
    const Table *other;
    Strings keys;
    const char *marks; /* the name of a column that is 1 in the rows with no partner; or NULL */
} Join;

/* Adds the columns that only `other` has, from the row that agrees in all that both have. */
Join table_join(Run *run, Table *table, const Table *other);

/* Warns of the rows with no partner that the conditions may keep, and drops the marks. */
Table *join_review(Run *run, const Join *join, Table *table, const Conditions *conditions);

/* Adds a column for each name in the pattern of --split, and marks the labels as consumed. */
void table_split_labels(Run *run, Table *table, const Condition *split);

/* Adds a column of that name, with one label for several keys: L9H6 for layer,head. */
void table_combine_labels(Run *run, Table *table, const char *list);

/* The arithmetic of --derive, compiled to steps for a stack machine. */
typedef enum { STEP_NUMBER, STEP_COLUMN, STEP_UNARY, STEP_BINARY, STEP_COMPARISON } StepKind;

typedef struct {
    StepKind kind;
    double number;
    const char *column;
    double (*unary)(double);
    double (*binary)(double, double);
    Comparison comparison;
} Step;

typedef struct {
    const char *name; /* of the new column */
    ARRAY(Step) steps;
} Expression;

/* Reads NAME=EXPRESSION. An error's hint points at its place. */
Expression expression_parse(Run *run, const char *text);

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);

/* Rounding errors do not count, so 0.1 + 0.2 is 0.3. */
bool comparison_holds(double a, Comparison comparison, double b);

/* Marks the rows where `column` equals one of `values`, by spelling or as a number.
 * Values that no row has are added to `unmatched`. */
bool *filter_match(Run *run, const Column *column, const Strings *values, Strings *unmatched);

/* Marks the rows where `column` has the value that `option` gives it. There is at least one. */
bool *filter_require(Run *run, const Table *table, const Column *column, const Condition *equality,
                     const char *option);

/* "its values are a, b, c" or "its values run from 0 to 31", for a message. */
const char *filter_describe_values(Run *run, const Column *column);

/* The rows where all conditions hold. There is at least one. */
Rows filter_find(Run *run, const Table *table, const Conditions *conditions);

/* The rows that no condition rules out. A missing column or a blank cell rules out nothing. */
Rows filter_find_possible(Run *run, const Table *records, const Conditions *conditions);

/* Warns of the input's failed records, but for those that a condition leaves out. */
void filter_warn_of_failed(Run *run, const Table *input, const Conditions *conditions);

/* A table of the rows where all conditions hold. With none, that is `table` itself. */
Table *filter_rows(Run *run, Table *table, const Conditions *conditions);

/* In each layer-like column whose labels differ in nothing but one number, as layer_3 and
 * layer_12 do, makes each label stand for its number. The spellings stay. */
void layers_read_numbers(Run *run, Table *table);

/* Fills the blanks below each label of the first column, if it heads a block of rows in which the
 * second column starts anew, as a spreadsheet's merged cells leave it. */
void table_fill_merged(Run *run, Table *table);

/* A row for each item of that column's lists, numbered in `index`, or in `item` if that is taken.
 * Other lists of the same lengths are taken apart with it. `table` itself if some cell is no list
 * of numbers. */
Table *table_explode(Run *run, Table *table, const Column *lists);

/* A row for each cell under a stacked header, with a column for each level that has a name.
 * `table` itself if it has none, or `wanted` asks for its columns as they are. */
Table *pivot_undo(Run *run, Table *table, const Strings *wanted);

/* Cells that are spelled apart and mean the same: 1 and 1.0, 1e-4 and 0.0001, 0.3 and
 * 0.30000000000000004, or an accent composed and decomposed. */

/* Whether it has a fraction such as 3.10 beside one such as 3.9, as versions are written. */
bool column_holds_versions(const Column *column);

/* Whether it surely holds them: by its name, or as it has both 3.1 and 3.10. They are then no
 * numbers on an axis, and 3.10 follows 3.9. */
bool column_is_versions(const Column *column);

/* Whether its cells are equal only if they are spelled alike, as tokens and versions are. */
bool column_is_literal(const Column *column);

/* Appends bytes that are the same for equal cells of any two tables. */
void key_add_cell(Run *run, Buffer *key, const Column *column, Row row, bool is_literal);

/* A column in which equal cells have one key, even versions. May be `column`. */
const Column *column_by_value(Run *run, const Column *column);

/* The table with each column of labels so merged. May be `table`. */
const Table *table_by_value(Run *run, const Table *table);
