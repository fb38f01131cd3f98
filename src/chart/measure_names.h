/* What the measures of a chart are called. What a wide table's names share goes to the axis, and
 * what differs to the legend: train_auroc and test_auroc are "Train" and "Test" under "AUROC". */
#pragma once

#include "scene/text/label.h"
#include "table/groups.h"
#include "table/mapping.h"

/* A column whose values are names of columns, or parts of those. */
typedef struct {
    const Column *column; /* or NULL */
    Groups groups;        /* of the points */
    Label *labels;        /* per group */
} NameColumn;

enum { NAMES_VARIABLE, NAMES_QUANTITY, NAMES_VARIANT, NAME_COLUMN_COUNT };

typedef struct {
    NameColumn columns[NAME_COLUMN_COUNT];
    Label axes[2];   /* for the values, and for those of --y2, unless each panel has its own */
    bool is_generic; /* the first says nothing, as "Value" does */
} MeasureNames;

typedef struct {
    const ChartOptions *options;
    bool computes_bands;
} MeasureNaming;

MeasureNames measure_names(Run *run, const Mapping *points, MeasureNaming naming);

/* NULL unless the column holds names of measures. */
const Label *measure_label(const MeasureNames *names, const Column *column, Row point);
