/* The parts of finding a table's keys. */
#ifndef INFER_KEYS_H
#define INFER_KEYS_H

#include "infer/model.h"
#include "table/groups.h"

/* Gives a large table's columns the roles that they have in a part of it. False if it is small, or
 * if that part misses some condition. */
bool roles_from_fewer_rows(Model *model);

/* Where no key is an axis: a sweep with a row for each value, or the row number, if the rows are
 * no samples. */
void find_missing_axis(Model *model, bool has_ids);

/* What a replicate settles, such as an item's class, is a condition if it has a few well-filled
 * values. */
void find_attributes(Model *model);

bool has_other_numbers(const Model *model, const Profile *except);
bool is_file_column(const Profile *profile);
bool is_binary(const Profile *profile);
bool is_ordered(const Profile *profile);
bool is_well_filled(const Profile *profile, size_t units);

/* Whether they are numbers on one stem, as run_1 and run_2 are. */
bool labels_are_numbered(const Profile *profile);

#endif
