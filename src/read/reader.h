/* A file format. To add one, define a Reader, declare it here and list it in reader.c. */
#pragma once

#include "read/source.h"
#include "spec/spec.h"
#include "table/names.h"
#include "table/table.h"

struct cJSON;
struct RowWriter;

/* Where a file leaves a choice, its reader asks. */
typedef struct Guesser {
    /* Returns a path as --select takes it, and fills in the `choice` of the writer's table. */
    const char *(*choose_json_table)(struct RowWriter *writer, const struct cJSON *root);
    SpareColumns (*find_spare_columns)(Run *run, const Spec *spec, const Table *head);
} Guesser;

typedef struct {
    const char *name; /* as in "this is a delimited table" */
    bool takes_select;

    /* Whether a file that starts with `head`, which a NUL follows, has this format. */
    bool (*recognises)(Slice head);

    /* Whether both options give the same table, so that one reading can serve two parts. */
    bool (*reads_alike)(const ReadOptions *one, const ReadOptions *other);

    /* Reads `source` to its end. `text` holds what was read of it so far. */
    Table *(*read)(Run *run, Source *source, Buffer *text, const ReadOptions *options);
} Reader;

extern const Reader READER_npy, READER_npz, READER_refusal, READER_json, READER_markdown,
    READER_csv;

/* A reads_alike for formats in which the wanted columns choose what is read. */
bool choices_are_alike(const ReadOptions *one, const ReadOptions *other);

/* Reads the start of `source` into `head`, and returns the first reader that recognises it. */
const Reader *reader_for(Run *run, Source *source, Buffer *head);

/* Whether a column's spaces count, as in " the". */
static inline bool column_holds_tokens(const ReadOptions *options, const char *name) {
    return name_holds_tokens(name) || strings_contain(&options->texts, name);
}

bool have_same_names(const Strings *one, const Strings *other);

typedef ARRAY(size_t) Sizes;

/* "300 by 2 by 33" */
const char *axes_shape(Run *run, const Sizes *sizes);

/* Names that would do for so many axes, as --axes takes them. */
const char *axes_example(Run *run, size_t count);

/* The names that --axes gives; without it, `index`, or `row` and `column`.
 * The caller checks that there is one for each axis. */
Strings axes_names(Run *run, const char *axes, size_t count);

/* Whether `field`, with which a file ends, is only the start of one of the column's numbers. */
bool number_is_cut(const Column *column, Slice field);

void warn_of_cut_line(Run *run, const char *file, size_t line);

/* The columns of `matrix` are named 0, 1, 2. The result has `value` and a column for each of the
 * `axes`: if that is NULL, `row` and `column`, or `index` for a single row or column. */
Table *matrix_cells(Run *run, const Table *matrix, const char *axes);

/* Cells that hold a value and its spread, as 60.1 ± 0.9 does. */
bool is_plus_minus(const char *text);

/* A column acc of such cells becomes acc and acc_err. `decimal` is that of --decimal, or 0. */
void split_plus_minus(Run *run, Table *table, char decimal);
