/* Turns one column's fields in a block into cells. */
#pragma once

#include "read/blocks/block.h"
#include "table/table.h"

/* Which columns a row's fields go to, and how they are read. */
typedef struct {
    Columns columns;
    DecimalMark mark;

    /* Whether the format types that field as a number, whose spelling is lost; or NULL. */
    bool (*is_number)(Slice field, double *value);
} RowForm;

/* A cell that still needs work is NO_CODE or NaN. */
typedef struct {
    ARRAY(Code) codes;
    Numbers numbers;
    bool plain, unfinished;
} Strip;

/* Only reads the column, so threads may call it at once. */
void strip_parse(Run *run, Strip *strip, const Block *block, const RowForm *form, size_t column);

static inline bool strip_is_finished(const Strip *strip, const Column *column) {
    return !strip->unfinished && strip->plain == column->plain;
}

/* Does the rest, and lets the column learn new spellings. Call it in the order of the rows. */
void strip_finish(Run *run, Strip *strip, const Block *block, const RowForm *form, size_t index);

/* Adds the first `rows` cells of a finished strip to its column. */
void strip_append(Run *run, const Strip *strip, Column *column, size_t rows);
