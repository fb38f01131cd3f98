/* The bytes of a file or of standard input, with gzip and UTF-16 undone and no byte-order mark. */
#ifndef READ_SOURCE_H
#define READ_SOURCE_H

#include "base/str.h"

typedef struct Source Source;

/* "-" is standard input. Close it with run_release. */
Source *source_open(Run *run, const char *path);
const char *source_name(const Source *source);

/* Appends `count` bytes to `buffer`, or fewer at the end. Returns false once nothing is left. */
bool source_read(Run *run, Source *source, Buffer *buffer, size_t count);

void source_report_progress(const Run *run, const Source *source);

#endif
