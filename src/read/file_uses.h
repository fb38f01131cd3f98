/* Reads each file once, however many parts of a figure use it. */
#pragma once

#include "spec/settings.h"
#include "table/table.h"

/* One part's need of one file. */
typedef struct FileUse {
    const char *path;
    const ReadOptions *options;
    struct FileUse *next; /* of the same path */
    Table *table;
    size_t bytes;   /* that it was read from */
    bool is_shared; /* another use has the same table, which must therefore stay as it is */
} FileUse;

typedef struct {
    Dictionary *paths;
    ARRAY(FileUse *) last; /* per path */
} FileUses;

/* All uses must be added before the first is read. */
FileUse *file_use_add(Run *run, FileUses *uses, const char *path, const ReadOptions *options);

/* Sets the table of this use and of the later ones of its path, unless that was done. */
void file_use_read(Run *run, FileUse *first);
