/* Which files an input names. */
#pragma once

#include "base/str.h"

typedef struct {
    const char *path;
    Strings names, values; /* what the pattern captured */
    bool is_matched;       /* a pattern found it */
    size_t twin_number;    /* from 1, if another path with other captures leads to it too */
} InputFile;

typedef ARRAY(InputFile) InputFiles;

/* What a figure was made from, for --depfile and so that no output replaces it. */
typedef struct {
    Strings files, folders; /* "-" among the files is standard input */
} Dependencies;

/* Adds `input` if it is a plain path or a file of that very name exists, or else every match of
 * the pattern, in natural order (seed2 before seed10). */
void files_find(Run *run, const char *input, InputFiles *files, Dependencies *dependencies);

/* Reading a file twice would double n and narrow every band. Where a pattern finds it again with
 * the same captures, it is left out; with others it may be meant, and gets a twin_number. */
void files_settle_repeats(Run *run, InputFiles *files);

/* Each file's name without folder or extension, with as much folder as tells them apart. */
Strings files_label(Run *run, const InputFiles *files);
