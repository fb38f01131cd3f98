/* Which files an input names. */
#ifndef READ_FILES_H
#define READ_FILES_H

#include "base/str.h"

typedef struct {
    const char *path;
    Strings names, values; /* what the pattern captured */
} InputFile;

typedef ARRAY(InputFile) InputFiles;

/* What a figure was made from, for --depfile and so that no output replaces it. */
typedef struct {
    Strings files, folders; /* "-" among the files is standard input */
} Dependencies;

/* Adds `input` if it is a plain path or a file of that very name exists, or else every match of
 * the pattern, in natural order (seed2 before seed10). */
void files_find(Run *run, const char *input, InputFiles *files, Dependencies *dependencies);

/* Each file's name without folder or extension, with as much folder as tells them apart. */
Strings files_label(Run *run, const InputFiles *files);

#endif
