/* A paper's tables and quoted numbers, in LaTeX and Markdown. */
#pragma once

#include "layout/page/plan.h"
#include "write/reports/summary.h"

/* How the first comment of a file starts, so that a later run knows that it may replace it. */
#define TABLE_MARK "layerplot table:"
#define NUMBERS_MARK "layerplot numbers:"

/* A table of the pages for which `wanted` holds. */
Slice table_text(Run *run, const Figure *figure, const bool *wanted, Format format);

/* The macro of --numbers, and the name that it gets from its path. */
Slice numbers_text(Run *run, const Figure *figure, const char *path);
const char *numbers_macro_name(Run *run, const char *path);

/* How the numbers of one measure are written. */
typedef struct {
    int decimals;
    bool has_uneven_band; /* so that none of them is written with ± */
} Rounding;

/* A row of the summary, with the words and the scale that the figure has for it. */
typedef struct {
    const Summary *summary;
    const SummaryCurve *rows;
    const DataPoint *point;
    const PagePlan *plan;
    const Plot *plot;
    Interval band; /* a box's quartiles, or else lo and hi */
    Rounding rounding;
    bool has_series, has_x; /* its chart's do tell its rows apart, and neither repeats the other */
} Result;

typedef ARRAY(Result) Results;

Results results_of(Run *run, const Figure *figure, const bool *wanted);

/* Whether another series is drawn along the same x, against the same axis. */
bool result_has_rivals_at_x(const Result *result);

/* A value on that row's scale. A width, as after ±, has no sign. */
Label result_number(Run *run, const Result *result, double value);
Label result_width(Run *run, const Result *result, double width);

/* Blanks as wide as a digit and as a minus, which line up the decimals of a column. */
#define DIGIT_BLANK "\u2007"
#define MINUS_BLANK "\u2003"

typedef struct {
    Label label;
    Label ghost; /* takes room after it, where its neighbours have a band */
    int stars;
    bool is_partial;
} TableCell;

typedef struct {
    Label over, label; /* neighbours with one `group` share what stands over them */
    size_t group;
    bool continues_over; /* "Layer" and "3" read as one name */
} TableColumn;

typedef struct {
    Label heading; /* of the group that starts here; else empty */
    Label label;
    TableCell *cells;
} TableRow;

/* Rows under one header. A figure whose parts differ in x has several. */
typedef struct {
    Label corner;
    ARRAY(TableColumn) columns;
    ARRAY(TableRow) rows;
} TableSection;

typedef ARRAY(TableSection) TableSections;

static inline size_t table_width(const TableSections *sections) {
    size_t most = 0;
    FOR_EACH(const TableSection, section, *sections)
        most = size_max(most, section->columns.count);
    return most;
}

TableSections table_arrange(Run *run, const Results *results);

/* A cell for each of the results, which stand in those columns. */
TableCell *table_cells(Run *run, const Results *results, const size_t *columns);

Slice latex_table(Run *run, const TableSections *sections, const char *comment);
Slice markdown_table(Run *run, const TableSections *sections, const char *comment);

/* Data stays text, and what was typed as maths stays maths. */
const char *latex_of(Run *run, const Label *label);
