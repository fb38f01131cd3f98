/* Which of an archive's arrays make the table. */
#pragma once

#include "read/numpy/array.h"
#include "spec/settings.h"

typedef struct {
    const char *name; /* without .npy */
    size_t file;      /* its place in the archive */
    Array array;
    Code shape; /* the same for arrays of one shape */
    bool is_read;
} Member;

typedef ARRAY(Member) Members;

/* Marks as read those that --select names, with the labels and spreads of their shape; or else all
 * of the shape that the options ask for, or that looks most like results. Returns one of them. */
const Member *members_choose(Run *run, const char *file, const Members *members,
                             const ReadOptions *options);

/* Whether it holds text, or has a name such as layers, seed or model. */
bool member_labels(const Member *member);

/* "acc (4 by 3)" */
const char *member_summary(Run *run, const Member *member);
