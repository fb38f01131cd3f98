/* What is written as text: --columns, --describe, --stats, --dump-spec and --depfile. */
#pragma once

#include "chart/figure/figure.h"

/* A line for each column: its type, distinct values, missing count and role. It works on tables
 * that guessing gives up on, as that is when it is needed. */
const char *columns_report(Run *run, const Spec *spec, const Table *table);

/* A sentence for each way in which the figure's panels are summarised; usually one. */
const char *figure_describe(Run *run, const Figure *figure);

/* Its clause on scores and baselines, or ""; and its sentences on --reduce and --top, or NULL. */
const char *value_words(Run *run, const Chart *chart);
const char *reduction_words(Run *run, const Chart *chart);
const char *ranking_words(Run *run, const Chart *chart);

#define STATS_KEYS "panel,series,x,"

/* A table for each chart, with a blank line between, of the pages for which `wanted` holds. */
Slice stats_csv(Run *run, const Figure *figure, const bool *wanted);

/* The complete spec, guesses included, with paths relative to `path`'s folder. */
Slice spec_dump(Run *run, const Figure *figure, const char *path);

void json_add_string(Run *run, Buffer *json, const char *text);

/* One rule, then an empty rule for each prerequisite so that deleting one is no error. */
Slice depfile_text(Run *run, const Strings *targets, const Strings *prerequisites);

/* Adds it unless it is NULL or already there. */
void add_sentence(Run *run, Strings *sentences, const char *text);

/* "AUROC = 0.830 for A; AUROC = 0.712 for B.", or NULL if that overlay's stat finds nothing. */
const char *chart_findings(Run *run, const Chart *chart, size_t overlay);

/* The same for the points that --peak marks. */
const char *chart_peaks(Run *run, const Chart *chart, AnnotationKind kind);
