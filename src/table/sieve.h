/* Sums up the rows of a large file as they are read, and keeps only those that guessing and the
 * checks could tell from the rest:
 *  - the file's first and last rows, and all rows of the picked samples;
 *  - every row that lacks a value to draw;
 *  - in each stratum, which is the rows that differ only in their sample, the first two with all
 *    their values, and the first with each label of any other column.
 * It is for use in scratch_attempt, and gives that up where it cannot go on, as at a key with
 * countless values. */
#ifndef TABLE_SIEVE_H
#define TABLE_SIEVE_H

#include "numeric/moments.h"
#include "table/samples.h"

/* Columns by their exact names, each list in the table's order. */
typedef struct {
    const char *ids;  /* of the samples */
    Picker picker;    /* which may know some of them already */
    Strings points;   /* the rows that agree in these are summed up together */
    Strings strata;   /* what else tells a point's rows apart */
    Strings measures; /* are summed up */
    Strings skimmed;  /* are not even parsed, but in the rows that are kept */
} SievePlan;

typedef struct Sieve Sieve;

Sieve *sieve_create(Run *run, const SievePlan *plan);

/* Takes in the rows that were added to the table without sieve_sift. Call it before that,
 * with the number of columns that the coming rows have. */
void sieve_catch_up(Run *run, Sieve *sieve, Table *table, size_t width);

bool sieve_skims(const Sieve *sieve, const Column *column);

/* One column's cells in some rows, as it would store them. */
typedef struct {
    const Code *codes;     /* unless it is plain */
    const double *numbers; /* if it is */
    bool is_level;         /* they are known to be all the same */
} Cells;

/* `cells` has an item for each of the table's columns; a skimmed one's is not read. Returns the
 * rows that must be added to the table next, which last until the next call. */
const Rows *sieve_sift(Run *run, Sieve *sieve, const Cells *cells, size_t rows, bool may_be_last);

/* After the last row, and before the decimal marks are settled. */
void sieve_finish(Run *run, Sieve *sieve, Table *table);

/* Whether some sample came twice in a stratum. The second row may not have been kept. */
bool sieve_met_repeats(const Sieve *sieve);

/* Whether those are the cells of a column that it saw being read. */
bool sieve_saw(const Sieve *sieve, const Column *column);

/* Of all rows at the point of that kept row, for that one of the plan's measures. */
const Moments *sieve_moments(const Sieve *sieve, Row row, size_t measure);

#endif
