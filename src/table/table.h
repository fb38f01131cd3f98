/* Columns of equal length, and where each row came from. */
#pragma once

#include "table/column.h"

/* A run of rows on consecutive lines of a file, or under one path of a JSON document. */
typedef struct {
    Row first_row;
    uint32_t line_step;
    size_t line; /* 0 if unknown */
    const char *place;
    Row rows_per_line; /* where that is several, and so there is no step; else 0 */
} Provenance;

/* The rows, as read, of a file that several paths lead to. */
typedef struct {
    Row first_row, end;
    size_t file; /* the same for all those paths */
    const char *path;
} Twin;

typedef ARRAY(Column *) Columns;
typedef ARRAY(const Column *) ColumnList;

/* Another table of the input, or the same numbers read another way. */
typedef struct {
    const char *select, *axes; /* the options that read just it; `axes` may be NULL */
    double cost;               /* how much less likely it is: about 2 for a close rival */
    bool is_bookkeeping;       /* settings, counts or a lone number: no figure */
} Alternative;

enum { MOST_ALTERNATIVES = 16 };

/* How a table was chosen from a JSON document or an archive of arrays. */
typedef struct {
    const char *select; /* reads just this table; NULL without a choice, or if files differ */
    ARRAY(Alternative) others; /* best first, and bookkeeping last */
} Choice;

/* The columns, by name, of which a figure needs less than all. */
typedef struct {
    Strings unused;
    Strings free_texts; /* of which it only matters where two are equal */
} SpareColumns;

typedef struct Table Table;
typedef ARRAY(const Table *) Tables;

/* The records of one file that have no rows, since their list is null, text or absent. */
typedef struct {
    Table *records; /* with what they do have, such as an id */
    const char *lacked;
} Failed;

struct Table {
    const char *name; /* of the input, for messages */
    Columns columns;
    size_t rows;
    size_t rows_read;  /* of the input, with those that a filter has left out */
    Dictionary *index; /* column names, to their places */
    ARRAY(Provenance) provenance;
    Rows file_starts; /* the first row of each file that was joined on, as read */
    Tables files;     /* those that were stacked; their cells may be gone */
    Tables joins;     /* those of --join, whose columns are still to be added */
    ARRAY(Failed) failed;
    ARRAY(Twin) twins;       /* in the order of their rows */
    const Row *read_rows;    /* each row's number when it was read; NULL while unchanged */
    const Table *unfiltered; /* the table that --where made this one from; or NULL */
    Choice choice;
};

Table *table_create(Run *run, const char *name);

/* Adds a column, or replaces the one of its name. */
void table_put(Run *run, Table *table, Column *column);
Column *table_add_column(Run *run, Table *table, const char *name);
void table_add_constant(Run *run, Table *table, const char *name, const char *text);

/* `name`, with underscores after it until no column has it. */
const char *table_unused_name(Run *run, const Table *table, const char *name);

/* The limit is on what files hold; the columns that layerplot adds do not count. */
void check_column_limit(Run *run, size_t count, const char *place);
void check_row_limit(Run *run, size_t count, const char *place);

/* Counts `count` rows that were just added to the columns, from `line` of `place` on. */
void table_count_rows(Run *run, Table *table, size_t count, const char *place, size_t line);

/* The same for rows that all stand on that line, as the items of a JSON record's list do. */
void table_count_line(Run *run, Table *table, size_t count, const char *place, size_t line);

/* Fills short columns with empty cells. */
void table_pad(Run *run, Table *table);

/* Appends the rows of `more`, matching columns by name. */
void table_absorb(Run *run, Table *table, const Table *more);

Table *table_take(Run *run, const Table *table, const Row *rows, size_t count);

/* The same cells under columns of its own, which can be added, replaced and marked freely. */
Table *table_view(Run *run, const Table *table);

/* A view that lacks the columns of those names. */
Table *table_without(Run *run, const Table *table, const ColumnList *dropped);

Column *table_exact(const Table *table, const char *name);

/* By exact name, or in another letter case where only one column matches; else NULL. */
const Column *table_find(const Table *table, const char *name);

/* The same, but a missing column is an error that lists the real ones. */
const Column *table_require(Run *run, const Table *table, const char *name);

/* The same for a column that others are made from, which it marks as consumed. */
const Column *table_consume(Run *run, Table *table, const char *name);

Strings table_column_names(Run *run, const Table *table);

/* A column's exact name, or else a comma-separated list. */
Strings table_split_names(Run *run, const Table *table, const char *list);
const char *table_join_names(Run *run, const Strings *names);

/* Adds the column `index`, each row's number within its file, unless there is one. */
void table_add_index(Run *run, Table *table);

/* The number that a row had when it was read. */
static inline Row table_read_row(const Table *table, size_t row) {
    return table->read_rows ? table->read_rows[row] : (Row)row;
}

/* "FILE:LINE" */
const char *table_place(Run *run, const Table *table, size_t row);

/* A column as doubles with NaN for missing. Any text in it is an error. */
const double *table_numbers(Run *run, const Table *table, const Column *column);

/* The same, but an infinity is itself and not missing. */
const double *table_values(Run *run, const Table *table, const Column *column);
size_t table_count_missing(Run *run, const Table *table, const double *values);

_Noreturn void table_refuse_list(Run *run, const Table *table, const Column *column, size_t row);

/* The sources one below another. A NULL among them gives `rows` empty cells. */
Column *columns_stack(Run *run, const ColumnList *sources, size_t rows, const char *name);

bool columns_contain(const ColumnList *list, const Column *column);

/* Adds `column` unless it is NULL or already there. */
void columns_add(Run *run, ColumnList *list, const Column *column);
void columns_add_all(Run *run, ColumnList *list, const ColumnList *more);
Strings columns_names(Run *run, const ColumnList *list);

/* The mark to read cells with, given that of --decimal or 0. */
static inline DecimalMark decimal_given(char mark) {
    return !mark ? DECIMAL_OPEN : mark == ',' ? DECIMAL_COMMA : DECIMAL_POINT;
}

/* Settles the columns that were read with DECIMAL_OPEN: each by its own cells, since a version 3.1
 * may stand beside decimal commas; else by the others'; else by the file's delimiter. */
void decimal_settle(Run *run, const Table *table, char delimiter);
