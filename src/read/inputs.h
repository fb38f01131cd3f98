/* The read stage: all of each part's input as one table. */
#pragma once

#include "spec/spec.h"
#include "table/table.h"

typedef struct {
    const char *path;
    Strings names, values; /* what the pattern captured */
    const char *label;     /* for the column `file` */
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

/* False for standard input and any other pipe. */
bool files_can_be_read_again(const Strings *inputs);

/* Labels each by its name without the extension, with as much folder as tells them apart. */
void files_label(Run *run, InputFiles *files);

/* Those whose captures meet the conditions that are on captures. */
InputFiles files_filter(Run *run, const InputFiles *files, const Conditions *conditions);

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

typedef struct {
    const Table **tables; /* per part; each has at least one row */
    Dependencies read;
} Inputs;

/* For each of `count` parts, stacks `in_memory`, which may be NULL, and its files by column name.
 * Captures and `file` become columns, and the tables of --join come with it. `spec_files` only head
 * the list of what was read. */
Inputs inputs_read(Run *run, const ReadOptions *parts, size_t count, const Table *in_memory,
                   const Strings *spec_files);

enum { SPEC_VERSION = 1 };

/* The spec files that `command` names, in order, with `command` laid over them. */
Request request_assemble(Run *run, const Spec *command);

/* Whether --spec would take that file. */
bool spec_file_is_valid(Run *run, const char *path);
