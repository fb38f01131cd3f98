/* The check stage: looks for what would make a plausible wrong figure. */
#pragma once

#include "base/wording.h"
#include "chart/figure/figure.h"

/* Warns, or refuses a given band that cannot be right. `table` is the one before melting. */
void check_rows(Run *run, const Kind *kind, const StatOptions *options, const Table *table,
                const Transformed *rows);
/* Refuses --labels and --text where they would have to choose among several texts. */
void check_texts(Run *run, const Kind *kind, const ChartOptions *options, const MappedRows *rows);
void check_figure(Run *run, const Figure *figure);
void check_colors(Run *run, const Figure *figure);

/* The checks that have files of their own. */
void check_labels(Run *run, const MappedRows *rows);
void check_pooling(Run *run, const Kind *kind, const StatOptions *options, const MappedRows *rows);
void check_hops(Run *run, const MappedRows *rows);
void check_tokens(Run *run, const MappedRows *rows);
void check_repeats(Run *run, const Kind *kind, const StatOptions *options, const MappedRows *rows,
                   bool are_scores);
void note_pairs(Run *run, const Mapping *mapping, const Condition *condition, const char *option);
void note_crossed_units(Run *run, const MappedRows *rows);
void check_unused_options(Run *run, const Figure *figure);
