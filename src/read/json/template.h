/* A program writes its records alike but for their values, and such records give the same rows but
 * for those values. So one that cJSON and the writer have read teaches how to read all of its
 * shape without a tree, whether it gave one row or one for each item of a list. */
#pragma once

#include "read/json/values.h"
#include "read/json/writer.h"

/* Some text and the value after it. Shapes that start alike share their first steps: after
 * `{"a": ` and a number may come `, "b": ` and a string, or else `}` and the record's end. */
typedef struct {
    Slice text;
    ValueKinds kinds;     /* none at the record's end */
    const Column *column; /* where the value is a list in one cell */
    Code next, rival;     /* the step after, and the one to try if this does not fit; 0 if none */
    Code shape;           /* at the record's end */
} TemplateStep;

typedef struct {
    size_t rows, columns;
    size_t gap_lines, lines; /* that end before the record, and in all its steps' text */

    /* For each cell, row by row: n for the record's value n, or ~n for the constant n. */
    const int32_t *sources;
    uint64_t steady_columns; /* a bit for each that has one source in all its rows */
} RecordShape;

typedef struct {
    BlockFormat format;
    ARRAY(TemplateStep) steps; /* the first only leads to the others */
    ARRAY(RecordShape) shapes;
    size_t cells, most_values; /* of all shapes, and of any one */
    Dictionary *constants;     /* such as the places in a list; the first is empty */
    Buffer joint;              /* what stands between two records, from the one's last brace on */
    bool keeps_lists;
} Template;

/* One record, as cJSON read it and as it was spelled, and what parts it from the next. */
typedef struct {
    const cJSON *tree;
    const char *text;
    Slice gap;
    size_t first_row; /* of those that the writer has just made of it */
    bool is_flat;     /* it would be one row whatever the types of its values */
} Example;

/* False if the record cannot teach its shape. */
bool template_learn(Template *template, const RowWriter *writer, Example example);

/* For the table's columns as they are now. A block starts at a gap, and its text must end with a
 * NUL at or after its end. */
const BlockFormat *template_format(Template *template, const Table *table);
