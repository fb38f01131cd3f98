/* How a delimited file is written, to judge by its first lines. */
#pragma once

#include "spec/settings.h"
#include "table/column.h"

/* Columns that are lined up with spaces, as print and numpy.savetxt write them. */
typedef struct {
    size_t gap;          /* the fewest spaces between two fields; 0 if the file is not aligned */
    bool drops_comments; /* as savetxt's footer */
} Alignment;

/* Rewrites whole lines in place as padded TSV. Rules such as "---- ----" become blank lines. */
void aligned_to_tabs(char *text, size_t length, Alignment alignment);

/* The first rows of a delimited file, from which its dialect is worked out. */
typedef struct {
    Strings cells;
    Slice text;    /* the row's last line, inside the head */
    size_t line;   /* of that line */
    size_t filled; /* cells that are not empty */
    size_t numbers;
    bool is_comment; /* it starts with #, which its first cell leaves out */
    bool follows_blank;
} FirstRow;

typedef ARRAY(FirstRow) FirstRows;

/* Up to `most` rows that are not blank. It stops quietly at text that does not parse. */
FirstRows first_rows_of(Run *run, Slice head, char delimiter, size_t most);

/* The most common number of cells. Comments are not counted. */
size_t first_rows_width(const FirstRows *rows);

Cell first_row_cell(const FirstRow *row, size_t index);
bool starts_with_number(const FirstRow *row);

/* Whether two of its first few hundred cells are the same. */
bool has_twins(const Strings *cells);

void first_rows_release(Run *run, FirstRows *rows);

typedef struct {
    Strings names;           /* distinct and not empty */
    Strings written;         /* its first row, with a cell for each column */
    const Heading *headings; /* per column under a header that pandas stacked; else NULL */
    size_t first, last;      /* its rows in the rows; last > first for pandas' stacked headers */
    bool is_data;            /* that row holds numbers, and the columns are named 0, 1, 2 */
} Header;

/* The row that names the columns, after any comments and titles; the row count if none does. */
size_t header_locate(const FirstRows *rows);

/* Whether the rows have one field more than the header: their names, as in R, or an empty one. */
bool header_is_short(const FirstRows *rows, size_t header, char delimiter);

/* With `is_matrix`, a first row of numbers is data unless it counts 0, 1, 2. */
Header header_read(Run *run, const char *file, const FirstRows *rows, char delimiter,
                   bool is_matrix);

/* A step of header_read: joins the names of any further rows on, as acc_mean. */
void header_stack(Run *run, const FirstRows *rows, Header *header);

typedef struct {
    char delimiter;
    Alignment alignment; /* of a file whose spaces stand for that delimiter */
    Strings names;
    const Heading *headings; /* per column, or NULL */
    DecimalMark mark;
    Strings header;    /* its first row as written, which joined files repeat */
    Strings tokens;    /* the columns whose spaces count; none if it pads its fields */
    bool lacks_header; /* it is a matrix of numbers */
    size_t data_offset, data_line;
} Dialect;

/* `text` is the file's head, and ends with a whole line. If it is aligned, it is rewritten. */
Dialect dialect_detect(Run *run, const char *file, char *text, size_t length,
                       const ReadOptions *options);

/* libcsv, fed a line at a time so that each record knows its line. */
typedef struct {
    ARRAY(Slice) fields; /* valid until the next record */
    size_t line;         /* where it starts */
} Record;

typedef void (*RecordHandler)(Run *run, void *context, const Record *record);

typedef struct {
    char delimiter;
    bool keeps_spaces; /* around unquoted fields */
    RecordHandler handle;
    void *context;
} RecordRules;

typedef struct RecordParser RecordParser;

RecordParser *records_open(Run *run, RecordRules rules);
void records_close(RecordParser *parser);

/* Each returns what is wrong with the text, or NULL. `text` is one line with its ending. */
const char *records_feed(RecordParser *parser, Slice text, size_t line);
const char *records_finish(RecordParser *parser);

/* Whether a quoted field is still open, and the line where the latest record began. */
bool records_pending(const RecordParser *parser);
size_t records_line(const RecordParser *parser);

bool record_is_blank(const Record *record);
