/* What each column holds, in a few numbers. Guessing reads these rather than the cells. */
#pragma once

#include "table/names.h"
#include "table/table.h"

typedef enum {
    COLUMN_OPEN, /* not yet known */
    COLUMN_AXIS, /* a key that is ordered */
    COLUMN_CONDITION,
    COLUMN_REPLICATE,
    COLUMN_ATTRIBUTE,  /* a line or a replicate settles it */
    COLUMN_OUTCOME,    /* a label that changes along the axis */
    COLUMN_COORDINATE, /* an axis again, or a rank */
    COLUMN_SPREAD,
    COLUMN_MEASURE,
    COLUMN_CONSTANT,
    COLUMN_UNUSED,
} ColumnRole;

/* Where a figure puts a key. */
typedef enum {
    PLACE_NONE,
    PLACE_SERIES,
    PLACE_PANEL,
    PLACE_POOLED,
    PLACE_FIXED, /* at one value, by --where */
    PLACE_X,
    PLACE_FILE, /* a figure for each value */
    PLACE_UNIT,
    PLACE_REDUCED, /* each curve along it becomes one number */
} Place;

typedef struct {
    const Column *column;
    NameKind name;
    ColumnRole role;
    bool is_operand;                /* an option reads it row by row, so it is no key and no y */
    bool is_stacked;                /* it is among the model's `measures` */
    Place given;                    /* by the options */
    size_t numbers, texts, missing; /* cells */
    size_t distinct, singletons;    /* spellings; a plain column counts as all distinct */
    size_t labels, longest;         /* spellings that are text, and the length of the longest */
    double least, most;
    bool numeric; /* mostly: stray text in a column of values is an error, not a category */
    bool whole, constant, holds_lists, holds_sentences;
} Profile;

typedef ARRAY(Profile) Profiles; /* in the order of the table's columns */
typedef ARRAY(Profile *) ProfileList;

/* Whether most of its values stand in several rows. */
static inline bool recurs(const Profile *profile) {
    return 2 * profile->singletons < profile->distinct;
}

Profiles profiles_of(Run *run, const Table *table);

ColumnList profiles_columns(Run *run, const ProfileList *list);

/* Whether its labels say what is measured. Beside a column of AUROC, "loss" and "zlib" are methods.
 */
bool profile_names_metrics(const Profile *profile, NameKind measured);

/* Bands that the file already holds, found by their columns' names. */

/* A column's deviation and its interval. Either may be missing. */
typedef struct {
    const Column *err, *lo, *hi;
    bool prefers_edges;
    const Column *owner; /* whose spread this column is part of, or NULL */
} Spread;

/* One for each profile: test_std goes to test_acc, and ci_lower and ci_upper to the column that
 * they enclose. With `y_is_named`, a deviation comes before an interval, and a bare "std" goes to
 * the nearest column, so that a command which names its columns keeps its band. */
Spread *spreads_find(Run *run, const Profiles *profiles, bool y_is_named);
