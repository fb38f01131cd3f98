/* The first rows of a delimited file, from which its dialect is worked out. */
#pragma once

#include "table/cell.h"

typedef struct {
    Strings cells;
    Slice text;    /* the row's last line, inside the head */
    size_t line;   /* of that line */
    size_t filled; /* cells that are not empty */
    size_t numbers;
    bool is_comment; /* it starts with #, which its first cell leaves out */
    bool follows_blank;
} SampleRow;

typedef ARRAY(SampleRow) Sample;

/* Up to `most` rows that are not blank. It stops quietly at text that does not parse. */
Sample sample_rows(Run *run, Slice head, char delimiter, size_t most);

/* The most common number of cells. Comments are not counted. */
size_t sample_width(const Sample *sample);

bool starts_with_number(const SampleRow *row);

/* Whether two of its first few hundred cells are the same. */
bool has_twins(const Strings *cells);

void sample_release(Run *run, Sample *sample);
