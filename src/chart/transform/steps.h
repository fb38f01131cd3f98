/* The steps of transform_rows that have files of their own, and the reduction that they share. */
#pragma once

#include "chart/transform/transform.h"

MappedRows with_values(Run *run, Mapping mapping);
MappedRows with_points(Run *run, MappedRows rows);

/* --mink and --score: a row for each sample, scored from its list or from a row per token. */
Mapping score_tokens(Run *run, Mapping mapping, const TransformOptions *options);

/* --baseline: each row less the mean of its partners among the baseline rows. Without a unit, a
 * median loses their median instead, and `*baselines` is set to them, for each row that is left. */
Mapping subtract_baseline(Run *run, Mapping mapping, const TransformOptions *options,
                          const Sample *const **baselines);

Mapping make_x_relative(Run *run, Mapping mapping);

/* Leaves out, with a warning, the rows that a second path to one file adds to the same point. */
Mapping drop_twin_files(Run *run, const Mapping *mapping);

/* --positive: leaves out, with a warning, the rows that have no class. */
Mapping drop_unlabelled(Run *run, const Mapping *mapping, const char *positive);

/* Where each row lies along a column, in the order in which it would be drawn; NaN if nowhere. */
const double *positions_along(Run *run, const Table *table, const Column *column,
                              const TransformOptions *options);

/* The mean of each group's values; NaN for one that has none. */
Numbers group_means(Run *run, const Groups *groups, const double *values);

/* A row for each group, with those values as its y. This releases the groups. */
Mapping row_per_group(Run *run, const Mapping *mapping, Groups *groups, Numbers values);

/* Leaves out, with a warning, the rows that would make one more unit by having none. */
Mapping drop_blank_units(Run *run, const Mapping *mapping);

/* A row for each unit at each point. */
MappedRows average_units(Run *run, const MappedRows *rows);

/* Marks the points that lack over a tenth of what recurs along their line, and says so in a note.
 * NULL if none does. */
const bool *find_partial_points(Run *run, const MappedRows *rows, ColumnList *lacking);

/* For each point, 1 or 100 if every value of its measure is that or 0. NULL if there is none. */
const uint8_t *find_right_or_wrong(Run *run, const Transformed *rows);
