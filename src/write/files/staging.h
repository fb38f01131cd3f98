/* Replaces several files as one step. */
#pragma once

#include "base/str.h"

typedef struct {
    const char *name; /* as the user wrote it */
    const char *target;
    Slice bytes;
    Strings folders; /* on the way to the target, outermost first */
    size_t first_made_folder;
    char *temporary, *backup;
    bool is_written, has_backup, is_placed, existed;
} Staging;

typedef ARRAY(Staging) Stagings;

/* Allocates all that committing needs, so that no failure can strand it half way. */
Staging staging_plan(Run *run, const char *name, const char *target, Slice bytes);
void staging_commit(Run *run, const Stagings *files);

/* Returns 0 or an errno. */
int write_all(int descriptor, Slice bytes);
