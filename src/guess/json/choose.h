/* Which of its tables a JSON document most likely means. Each is judged by its first few rows. */
#pragma once

#include "guess/json/path.h"

typedef struct {
    TablePath path;
    const char *select;
    const Table *table;
    bool is_whole;   /* those are all its rows */
    size_t order;    /* in which it was tried */
    size_t columns;  /* of numbers that are the rows' own */
    uint64_t digest; /* of those numbers, in whatever order */

    /* Set by trial_judge. */
    ColumnList measures;
    double score;
} Trial;

/* How likely it is to be the table that its author would draw, or that the options ask for. */
void trial_judge(Run *run, Trial *trial, const ReadOptions *options);

/* Whether it takes a mean and its deviation for two samples, a mask for a text, or some fields of a
 * record for layers. */
bool path_is_misread(const TablePath *path);

/* Whether it holds only settings, counts or a lone number. */
bool trial_is_bookkeeping(const Trial *trial);

/* Mostly: a stray word among numbers is an error, not a reason to read something else. */
bool column_holds_numbers(const Column *column);

/* The path that has most of the columns that the options name, and among those the likeliest.
 * The table's `choice` is filled in. Fails if the document holds no numbers. */
const char *json_choose(RowWriter *writer, const cJSON *root);
