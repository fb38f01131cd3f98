/* Writes a run's files, all or none. */
#pragma once

#include "write/files/file_kinds.h"

typedef struct {
    const char *path; /* "-" is standard output */
    Slice bytes;
    FileKind kind;
} Output;

typedef ARRAY(Output) Outputs;

/* Each file is written beside its place, and all are renamed only once all are written. After
 * any failure or fatal signal the old files are whole and nothing new is left. A link is
 * followed, and a pipe or a device is written through. No file of `inputs` is replaced, nor one
 * of another kind. */
void deliver(Run *run, const Outputs *outputs, const Strings *inputs);
