/* The parts of finding a table's keys, and the tests of a column that need its model. */
#pragma once

#include "guess/model.h"

enum {
    FEW_LABELS = 12,     /* so many values may well be conditions */
    MANY_LABELS = 40,    /* and so many, if each is well filled */
    TRACKED_LABELS = 64, /* a column with more holds ids */
    LARGE_ROWS = 200000, /* a table with more is large */
};

bool is_ordered(const Profile *profile);
bool is_replicate(const Model *model, const Profile *profile);

/* Whether it counts 0, 1, 2 and so on under a name that says nothing, such as "statement". */
bool could_number_samples(const Model *model, const Profile *profile);

/* Whether its values are few, with several of `units` at each. */
bool is_well_filled(const Profile *profile, size_t units);

/* Whether it runs 0, 1, 2 under a name that says nothing, and the first measure jumps about along
 * it, as it does from one sample to the next. */
bool only_counts(const Model *model, const Profile *profile);

/* Whether its values have a few exact counts of rows under the keys, as 450 and 272. An outcome's
 * counts all differ. */
bool looks_designed(const Model *model, const Profile *profile);

/* Whether they are numbers on one stem, as run_1 and run_2 are. */
bool labels_are_numbered(const Profile *profile);

/* Whether that stem ends in a word for a repeat, as in seed0 and base_run_1. */
bool labels_name_seeds(const Profile *profile);

/* Whether something would be left to draw if `except` were a key. */
bool has_other_numbers(const Model *model, const Profile *except);

bool has_position_key(const Model *model);

/* Where no key is an axis: a sweep with a row for each value, or the row number, if the rows are
 * no samples. `has_ids` says that each row has an id or a sentence. */
void find_missing_axis(Model *model, bool has_ids);

/* What a replicate settles, such as an item's class, is a condition if it has a few well-filled
 * values. */
void find_attributes(Model *model);

/* The rows at a few values of a large table's finest key; NULL for a small table. */
const Table *fewer_rows(const Model *model);

/* Gives the columns the roles that they have in those rows. False if they miss some condition. */
bool adopt_roles(Model *model, Model thin);

/* Whether the model of some samples, by the column `ids`, holds for all the rows too. If so, it
 * becomes theirs. */
bool extend_to_all_rows(Model *model, const Table *all, const char *ids);

/* Of a large table, the first column that is named as a sample's id is, and has many values with
 * several rows each. Numbers come before text. NULL if there is none. */
const Column *table_find_sample_ids(const Table *table);

/* The rows of the samples whose ids have the lowest hashes, with dictionaries that hold nothing of
 * the other rows. */
Table *table_pick_samples(Run *run, const Table *table, const Column *ids);
