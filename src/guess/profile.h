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
    PLACE_COUNT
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

/* A measure that is no control, as chance is. */
static inline bool means_main_measure(NameKind kind) {
    return means_measure(kind) && kind != NAME_CONTROL;
}

/* Whether most of its values stand in several rows. */
static inline bool recurs(const Profile *profile) {
    return 2 * profile->singletons < profile->distinct;
}

/* Whether it holds whole numbers with no gap between them. */
static inline bool counts_up(const Profile *profile) {
    return profile->whole && profile->most - profile->least + 1 == (double)profile->distinct;
}

static inline bool is_binary(const Profile *profile) {
    return profile->whole && profile->least == 0 && profile->most == 1 && !profile->texts;
}

static inline bool is_file_column(const Profile *profile) {
    return name_is_file(profile->column->name);
}

/* Whether neither guessing nor an option has a use for it yet. */
static inline bool is_undecided(const Profile *profile) {
    return profile->role == COLUMN_OPEN && !profile->given;
}

static inline bool is_condition(const Profile *profile) {
    return profile->role == COLUMN_AXIS || profile->role == COLUMN_CONDITION;
}

/* Heads and neurons have numbers, but unlike the places of tokens no order. */
static inline bool is_unordered_index(const Profile *profile) {
    return profile->name == NAME_INDEX && profile->numeric &&
           !name_is_token_position(profile->column->name);
}

static inline double number_in(const Profile *profile, size_t row) {
    return column_cell(profile->column, row).number;
}

Profiles profiles_of(Run *run, const Table *table);

ColumnList profiles_columns(Run *run, const ProfileList *list);

/* Whether its labels say what is measured. Beside AUROCs, "loss" and "zlib" are methods. */
bool profile_names_metrics(const Profile *profile, NameKind measured);

/* Numbers in their order. Empty when zeroed. */
typedef struct {
    double count, sum, squares, steps, last;
} Sequence;

void sequence_add(Sequence *sequence, double value); /* unless it is NaN */

/* Its squared steps between neighbours, over what shuffling would give: about 1 for noise. */
double sequence_roughness(const Sequence *sequence);

/* The deviation and the interval that the file holds for a column. Either may be missing. */
typedef struct {
    const Column *err, *lo, *hi;
    bool prefers_edges;
    const Column *owner; /* whose spread this column is part of, or NULL */
} Spread;

/* One for each profile: test_std goes to test_acc, and ci_lower and ci_upper to the column that
 * they enclose. With `y_is_named`, a deviation comes before an interval, and a bare "std" goes to
 * the nearest column, so that a command which names its columns keeps its band. */
Spread *spreads_find(Run *run, const Profiles *profiles, bool y_is_named);
